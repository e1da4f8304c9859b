/* A promised multiple does not let vectors reorder one trip under ivdep.  */
/* { dg-do run { target { x86_64 && posix && gcc14- } } } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((noipa)) void
f (unsigned char *out, unsigned char *in, long n, long step)
{
#pragma loopwise trip_count multiple(16)
#pragma GCC ivdep
  for (long i = 0; i < n; i++)
    {
      out[i * step] = in[i * step] * 3;
      out[i * step + 1] = in[i * step + 1] * 3;
    }
}

int
main (void)
{
  unsigned char a[200] = { 1 };
  f (a + 1, a, 64, 3);
  if (a[2] != 9)
    __builtin_abort ();
}
