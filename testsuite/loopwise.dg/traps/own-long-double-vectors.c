/* The sign of an x87 long double is not its top bit.  */
/* { dg-do run { target { x86_64 && lp64 } } } */

typedef long double v2 __attribute__ ((vector_size (32)));
typedef __int128 m2 __attribute__ ((vector_size (32)));
__attribute__ ((noipa)) void
f (v2 *r, v2 *a, v2 *b, float *o, float *x, int n)
{
  for (int i = 0; i < n; i++)
    o[i] = x[i] + 1;
  *r = __builtin_shuffle (*a + *b, *a - *b, (m2){ 0, 3 });
}
int
main ()
{
  v2 a = { 5, 5 }, b = { 2, 2 }, r;
  float o[4], x[4] = { 0 };
  f (&r, &a, &b, o, x, 4);
  return !(r[0] == 7 && r[1] == 3);
}
