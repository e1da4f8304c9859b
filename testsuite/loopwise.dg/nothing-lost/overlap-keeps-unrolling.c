/* When the arrays overlap, the loop that runs is unrolled as the user asked.  */
/* { dg-do run } */
/* { dg-additional-options "-ftree-vectorize -fvect-cost-model=very-cheap" { target gcc11 } } */

__attribute__ ((noipa)) void
f (unsigned char *y, const unsigned char *x, int n)
{
#pragma GCC unroll 4
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" "" { target vect } } */
    y[i] ^= x[i];
}

int
main (void)
{
  static unsigned char a[4097] = { 1 };
  f (a + 1, a, 4096);
  return a[4096] != 1;
}
/* The first copy, or its epilogue, and the copy that runs on an overlap.  */
/* { dg-final { scan-remarks-times "loop unrolled 3 times" 2 { target { x86_64 && ! gcc15 } } } } */
/* GCC 15 unrolls all three.  */
/* { dg-final { scan-remarks-times "loop unrolled 3 times" 3 { target { x86_64 && gcc15 } } } } */
