/* Bound and base are reloaded, since a byte store may change them.  */
#include "kernel.h"

struct image
{
  uint8_t *data;
  size_t size;
};

KERNEL void
brighten (struct image *im, uint8_t by)
{
#ifndef BY_HAND
  for (size_t i = 0; i < im->size; i++)
    im->data[i] += by;
#else
  size_t n = im->size;
  uint8_t *p = im->data;
  if (DISJOINT (p, n, im, sizeof *im))
    for (size_t i = 0; i < n; i++)
      p[i] += by;
  else
    for (size_t i = 0; i < im->size; i++)
      im->data[i] += by;
#endif
}

void
run (void)
{
  struct image im = { buffer[0], (size_t) opaque (1000) };
  brighten (&im, 9);
}
