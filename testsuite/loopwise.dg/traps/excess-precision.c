/* In a register, the sum would not be rounded to a float in each trip.  */
/* { dg-do run { target x86_64 } } */
/* { dg-options "-O3 -mfpmath=387 -ffp-contract=off" } */

struct acc { float sum; };
__attribute__((noipa)) void f (struct acc *s, float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++) { s->sum += in[i]; out[i] = in[i] * 2; } /* { dg-missed "computed with excess precision" } */
}
float a[1000], b[1000];
int main () { struct acc s = { 16777216.f }; for (int i = 0; i < 1000; i++) b[i] = 1; f (&s, a, b, 1000); return s.sum != 16777216.f; }
