/* What replaces a user calls no function that the program did not.  */
/* { dg-do compile } */
/* { dg-options "-O2 -ftrapv" } */

void
rotate (int *a, int n)
{
  for (int i = 1; i <= n; i++) /* { dg-optimized "folded 'i % n'.* to a conditional subtraction" } */
    a[i] = a[i % n];
}

/* { dg-final { scan-assembler-not "__subv" } } */
