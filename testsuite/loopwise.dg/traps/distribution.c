/* Once the indices are widened, GCC could distribute the loop, and its overlap
   test would leave out the last trip of the conditional access.  */
/* { dg-do run } */
/* { dg-options "-O3" } */

#define LOOP                                                                  \
  for (unsigned k = 0; k < n; k++)                                               \
    {                                                                         \
      a[k] = b[k] + 5;                                                        \
      if (a[k + 8] & 1)                                                       \
        c[k + 1] += c[k] + a[k + lag];                                        \
    }

__attribute__ ((noipa)) void
f (unsigned *a, const unsigned *b, unsigned *c, unsigned n, unsigned lag)
{
  LOOP
}

static void
reference (volatile unsigned *a, const unsigned *b, volatile unsigned *c,
           unsigned n, unsigned lag)
{
  LOOP
}

int
main (void)
{
  static unsigned got[200], wanted[200], b[200];
  for (int i = 0; i < 200; i++)
    got[i] = wanted[i] = i * 14 + 1, b[i] = i * 10 + 1;

  /* Only the last store to c meets a, at a[0].  */
  f (got + 50, b, got + 30, 20, 20);
  reference (wanted + 50, b, wanted + 30, 20, 20);
  return __builtin_memcmp (got, wanted, sizeof got) != 0;
}
/* { dg-final { scan-remarks "widened .k" { target lp64 } } } */
/* { dg-final { scan-remarks-not "distributed" { target lp64 } } } */
