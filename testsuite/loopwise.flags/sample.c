/* One loop for each transformation, called so that each guard goes both ways.
   Prints a checksum.  Given an argument, it reads past the end of an array. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "test.h"

enum
{
  WORDS = 1024
};

struct image
{
  uint8_t *data;
  size_t size;
};

KEEP void
promised (uint32_t *restrict out, const uint32_t *restrict in, int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++)
    out[i] += in[i];
}

KEEP void
unrolled (uint32_t *restrict out, const uint32_t *restrict in, int n)
{
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    out[i] += 3 * in[i];
}

KEEP unsigned
searched (const uint32_t *in, unsigned n, uint32_t key)
{
  for (unsigned i = 0; i < n; i++)
    if (in[i] % 16 == key)
      return i % n;
  return 0;
}

KEEP void
offset (uint32_t *out, const uint32_t *in, unsigned by, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    out[i] += in[i + by];
}

KEEP void
reloaded (struct image *image)
{
  for (size_t i = 0; i < image->size; i++)
    image->data[i] /= 2;
}

KEEP void
pitched (uint32_t *out, int rows, int columns, int pitch)
{
  for (int y = 0; y < rows; y++)
    for (int x = 0; x < columns; x++)
      out[y * pitch + x] ^= 5;
}

KEEP void
threaded (uint32_t *out, int rows, int columns)
{
#pragma omp parallel for num_threads(2)
  for (int band = 0; band < 2; band++)
    for (int y = 0; y < rows; y++)
      for (int x = 0; x < columns; x++)
        out[(band * rows + y) * columns + x] += 7;
}

int
main (int argc, char **argv)
{
  (void) argv;
  uint32_t *words = malloc (WORDS * sizeof *words), sum = 0;
  CHECK (words);
  for (uint32_t i = 0; i < WORDS; i++)
    words[i] = i * 2654435761u;
  if (argc > 1)
    offset (words, words + WORDS - 100, 1, 100);

  for (int n = 0; n < 200; n++)
    {
      struct image image = { (uint8_t *) (words + 700), n };
      struct image itself = { (uint8_t *) &itself.size, 1 };
      promised (words, words + 512, 8 + n / 8 * 8);
      unrolled (words + 512, words, n);
      sum += searched (words, n, n % 16);
      offset (words + n % 3, words + n % 2 * 300, 1, n);
      reloaded (&image);
      reloaded (&itself);
      sum += itself.size;
      pitched (words, n % 20, n % 7, n % 7 + n % 2);
      threaded (words, n % 11, n % 5);
    }
  for (int i = 0; i < WORDS; i++)
    sum = sum * 31 + words[i];
  printf ("%lu\n", (unsigned long) sum);
  free (words);
  return 0;
}
