/* The directives in their passing form.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
/* { dg-additional-options "-DFROM_OPTIONS=3" { target { lp64 || ilp32 } } } */
/* { dg-additional-sources "aux/twice.c" } */
#include "test.h"

#warning expected /* { dg-warning "2: expected" } */

int twice (int);

KEEP void
scale (int *restrict out, const int *restrict in)
{
  /* { dg-optimized "loop vectorized" "" { target vect } .+1 } */
  for (int i = 0; i < 1024; i++) /* { dg-bogus "no such remark" } */
    out[i] = in[i] + 12345;
}

int
main (void)
{
  CHECK (twice (FROM_OPTIONS) == 6);
  __builtin_puts ("done");
}

/* { dg-output "^done\n" } */
/* { dg-final { scan-dump-times ";; Function scale" 1 "optimized" } } */
/* { dg-final { scan-dump "vectorized 1 loops" "vect" { target vect } } } */
/* { dg-final { scan-assembler "scale" } } */
/* { dg-final { scan-remarks-not "no such remark" } } */
