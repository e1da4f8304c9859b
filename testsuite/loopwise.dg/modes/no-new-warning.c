/* The original is left only for the largest count, which GCC then knows.  */
/* { dg-options "-O2 -fplugin-arg-loopwise-cost-model=off" } */

unsigned char
copy_ring (short *out, short *ring, unsigned n, unsigned key,
           unsigned char size, unsigned char at)
{
  for (unsigned i = 1; i < n; i++) /* { dg-optimized "for one mode" } */
    {
      out[i] = ring[at];
      if (++at > size)
        at = 0;
      if (key == 3)
        i++;
    }
  return at;
}
