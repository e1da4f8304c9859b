/* Helium takes subnormals for zero, so floating point gets no vectors from
   loopwise there.  Integers do.  */
/* { dg-do compile { target arm-none-* } } */
/* { dg-options "-mcpu=cortex-m55 -mthumb -mfloat-abi=hard -mfpu=auto -fplugin-arg-loopwise-cost-model=off" } */

void floats (float *v, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "the target has no vector form of" } */
    v[i] += v[i];
}

void integers (int *v, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "split into" } */
    v[i] += 3;
}

/* { dg-final { scan-assembler-not {f32\s+q} } } */
