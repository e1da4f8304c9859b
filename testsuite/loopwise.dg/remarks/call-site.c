/* A loop in a library header is reported at the user's call, with a note at
   the loop itself.  GCC 11 knows an inlined call only under -g.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */
/* { dg-additional-options "-g" { target gcc11 } } */

#include "aux/library.h"
#include "aux/helper.h"

void
inlined (int *total, const char *text, long n)
{
  *total = 0;
  add_each (total, text, text + n); /* { dg-optimized {keep '\*total' in registers, when '\*total' is clear of 'text\[\.\.\.\]'} } */
}


int
called (const int *values, int n)
{
  emit_each (values, n); /* { dg-missed "the loop calls 'emit';" } */
  return n;
}

void
library_in_loop (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "the loop calls 'emit' at line 29;" } */
    emit (i);
}

void
own_header_in_loop (int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "the loop calls 'report' at line 6 of helper.h;" } */
    helper (i);
}

/* { dg-final { scan-remarks {library.h:14:\d+: note: loopwise: the loop is here} } } */
/* { dg-final { scan-remarks {library.h:27:\d+: note: loopwise: the loop is here} } } */
/* { dg-final { scan-remarks-not {library.h:[\d:]+ (optimized|missed): loopwise} } } */
