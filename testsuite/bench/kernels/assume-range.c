/* A begin/end pair over whole 16-byte blocks.  */
#include "kernel.h"

KERNEL void
whiten (uint8_t *p, uint8_t *end, uint8_t key)
{
#ifndef BY_HAND
#pragma loopwise trip_count min(16) multiple(16)
  while (p != end)
    *p++ ^= key;
#else
  size_t n = (size_t) (end - p) & ~(size_t) 15;
  ASSUME (n != 0);
  for (size_t i = 0; i < n; i++)
    p[i] ^= key;
#endif
}

void
run (void)
{
  int n = opaque (48);
  for (int block = 0; block < 32; block++)
    {
      uint8_t *p = (uint8_t *) buffer[0] + block * n;
      whiten (p, p + n, 0x5a);
    }
}
