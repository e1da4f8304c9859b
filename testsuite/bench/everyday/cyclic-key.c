/* A key of four bytes that repeats, and a position in it, in a struct.  */
#include "kernel.h"

#include <string.h>

struct masker
{
  unsigned char key[4];
  size_t phase;
};

KERNEL void
kernel (struct masker *m, unsigned char *out, const unsigned char *in,
        size_t n)
{
  size_t i = 0;
#ifdef BY_HAND
  if (n >= 4 && DISJOINT (m, sizeof *m, out, n)
      && DISJOINT (m, sizeof *m, in, n) && DISJOINT (in, n, out, n))
    {
      unsigned char turned[4];
      uint32_t key, word;
      for (int k = 0; k < 4; k++)
        turned[k] = m->key[(m->phase + k) % 4];
      memcpy (&key, turned, 4);
      for (; i < n / 4 * 4; i += 4)
        {
          memcpy (&word, in + i, 4);
          word ^= key;
          memcpy (out + i, &word, 4);
        }
      m->phase += i;
    }
#endif
  for (; i < n; i++)
    {
      out[i] = in[i] ^ m->key[m->phase % 4];
      m->phase++;
    }
}

void
run (void)
{
  kernel (buffer[0], buffer[1], buffer[2], opaque (4099));
}
