/* Three loops that GCC leaves slow for want of a fact.  For each, prints its
   name, a checksum of its result and its best time in nanoseconds.  */

#include <stdint.h>
#include <stdio.h>
#include <time.h>

struct image
{
  uint8_t *data;
  size_t size;
};

/* As far as GCC knows, each store may change im->data or im->size.  */
__attribute__ ((noipa)) void
brighten (struct image *im, uint8_t by)
{
  for (size_t i = 0; i < im->size; i++)
    im->data[i] += by;
}

/* The rows are too short for vectors, but they follow each other.  */
__attribute__ ((noipa)) void
invert (uint8_t *restrict out, const uint8_t *in, int pixels, int channels)
{
  for (int p = 0; p < pixels; p++)
    for (int c = 0; c < channels; c++)
      out[p * channels + c] = 255 - in[p * channels + c];
}

/* Only the programmer knows that the length comes in whole blocks.  */
__attribute__ ((noipa)) void
mix (uint8_t *restrict out, const uint8_t *restrict in, int n)
{
#pragma loopwise trip_count min(16) multiple(16)
  for (int i = 0; i < n; i++)
    out[i] = (out[i] + in[i] + 1) / 2;
}

enum
{
  SIZE = 3 * 1024,
  CALLS = 100,
  ROUNDS = 100
};

static uint8_t source[SIZE], target[SIZE];

static void
call_brighten (void)
{
  brighten (&(struct image){ target, SIZE }, 9);
}

static void
call_invert (void)
{
  invert (target, source, SIZE / 3, 3);
}

static void
call_mix (void)
{
  mix (target, source, SIZE);
}

static double
now (void)
{
  struct timespec t;
  clock_gettime (CLOCK_MONOTONIC, &t);
  return t.tv_sec * 1e9 + t.tv_nsec;
}

static void
report (const char *name, void (*call) (void))
{
  for (unsigned i = 0; i < SIZE; i++)
    {
      source[i] = i * 7;
      target[i] = i * i;
    }
  call ();
  unsigned checksum = 0;
  for (unsigned i = 0; i < SIZE; i++)
    checksum = checksum * 31 + target[i];

  double best = 1e18;
  for (int round = 0; round < ROUNDS; round++)
    {
      double start = now ();
      for (int i = 0; i < CALLS; i++)
        call ();
      double time = (now () - start) / CALLS;
      if (time < best)
        best = time;
    }
  printf ("%s %08x %.1f\n", name, checksum, best);
}

int
main (void)
{
  report ("brighten", call_brighten);
  report ("invert", call_invert);
  report ("mix", call_mix);
  return 0;
}
