/* A guard cannot take the address of a number in a named register.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

register _Complex int z asm ("r12");

void inside (int *p, int n) {
  for (int i = 0; i < n; i++) { /* { dg-missed "or of a complex number with no plain address" } */
    __real__ z += p[i];
    p[i] = i;
  }
}

void ahead (int *p, unsigned h) {
  unsigned w = __imag__ z;
  for (unsigned y = 0; y < h; y++) /* { dg-optimized "flattened" } */
    for (unsigned x = 0; x < w; x++)
      p[y * w + x] += 1;
}
