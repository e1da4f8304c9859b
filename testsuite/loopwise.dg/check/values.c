/* check=warn evaluates each condition, reports a false one once, and relies on
   none.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-check=warn" } */
#include "test.h"
#include <loopwise.h>

static int calls;

KEEP int
rest (int n, const char *name)
{
  LOOPWISE_ASSUME (n > 0 && n % 16 == 0); /* { dg-bogus "assumed" } */
  LOOPWISE_ASSUME (++calls && name[0] != '"');
  return n % 16;
}

int
main (void)
{
  CHECK (rest (32, "") == 0 && calls == 1);
  CHECK (rest (20, "") == 4 && rest (-1, "\"") == -1 && calls == 3);
}

/* { dg-output "^\[^\n\]*values.c:13: 'n > 0 && n % 16 == 0' is false, but was promised\n" } */
/* { dg-output "\[^\n\]*values.c:14: '..calls && name.0. != '.'' is false, but was promised\n?$" } */
