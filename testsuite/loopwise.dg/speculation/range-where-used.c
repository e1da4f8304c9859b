/* GCC records that k is at least 100, which holds only under flag[i].  The
   guard must neither conclude from that nor be folded with it.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
/* GCC 13 keeps the assumption as a branch, and widening then does not pay.  */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off -fplugin-arg-loopwise-disable=borders" { target gcc13 } } */

int tab[1024], out[1024], flag[256];

__attribute__ ((noipa)) void
f (const int *flag, unsigned char k, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "widened .* n <= 166" } */
    {
      int v = 1;
      if (flag[i])
        {
          if (k < 100)
            __builtin_unreachable ();
          v = tab[(unsigned char) (i + k)];
        }
      out[(unsigned char) (i + 90)] += v;
    }
}

int
main (void)
{
  f (flag, 0, 200); /* No flag is set, so k is never looked at.  */
  for (int i = 256; i < 1024; i++)
    if (out[i])
      return 1;
  return out[0] != 1;
}

/* The fast loop gets k through an asm, which GCC's range does not pass.  */
/* { dg-final { scan-dump "__asm__.\"\" : " "lw-nest" { target gcc12 } } } */
