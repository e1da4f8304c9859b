/* With n == 0 the loop makes 2**32 trips, which a 32-bit count takes for none,
   so it gets no remainder.  */
/* { dg-do compile { target { x86_64 || ilp32 } } } */
/* { dg-additional-options "-m32" { target x86_64 } } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */

unsigned stir (unsigned v, unsigned n) {
  unsigned i = 0;
#pragma GCC unroll 4
  do
    v = v * v + 1;
  while (++i != n);
  return v;
}

/* { dg-final { scan-remarks "not split: the product of the trip counts may overflow" } } */
/* { dg-final { scan-remarks-not "loopwise: split" } } */
