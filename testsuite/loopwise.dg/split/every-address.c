/* With n == 0 this runs 2**32 times, which a 32-bit count cannot hold.  */
/* { dg-do compile { target ilp32 } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

unsigned stir (unsigned s, unsigned n) {
#pragma GCC unroll 4
  do
    s = s * s + 1;
  while (--n);
  return s;
}

/* { dg-final { scan-remarks "not split" } } */
