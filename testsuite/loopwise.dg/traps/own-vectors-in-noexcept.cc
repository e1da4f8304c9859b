/* A statement that must not throw leaves the table of regions when it is
   replaced.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-fnon-call-exceptions" } */

typedef float v4 __attribute__ ((vector_size (16)));
typedef int m4 __attribute__ ((vector_size (16)));
__attribute__ ((noipa)) void g (float *o, float *x, int n);
static inline void
h (v4 *r, v4 a, v4 b) noexcept
{
  *r = __builtin_shuffle (a + b, a - b, (m4){ 0, 5, 2, 7 });
}
__attribute__ ((noipa)) int
f (v4 *r, v4 a, v4 b, unsigned s)
{
  h (r, a, b);
  for (int k = 0; k < 6; k++)
    s = s * s + (s >> k);
  return s;
}
int
main ()
{
  v4 r, a = { 1, 2, 3, 4 };
  f (&r, a, a, 1);
  return r[1] != 0;
}
