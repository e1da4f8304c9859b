/* A library written for other compilers builds unedited and without a warning,
   gives the right results, and has its promises used.  */
/* { dg-do run } */
/* { dg-options "-Wall -Wextra -fplugin-arg-loopwise-trust=intel,tacle" } */
/* { dg-additional-sources "aux/filters.c" } */
#include "aux/filters.h"
#include "test.h"

enum { SAMPLES = 3 * BLOCK, TAPS = 24 };
static q15 x[SAMPLES + TAPS], h[TAPS], y[SAMPLES + 1];

static void
test_fir (int taps, int samples)
{
  y[samples] = 77;
  fir (x, h, y, taps, samples);
  for (int j = 0; j < samples; j++)
    {
      volatile int sum = 0;
      for (int i = 0; i < taps; i++)
        sum += x[i + j] * h[i];
      CHECK (y[j] == sum >> 15);
    }
  CHECK (y[samples] == 77);
}

int
main (void)
{
  for (int i = 0; i < SAMPLES + TAPS; i++)
    x[i] = i * 997 % 4001 - 2000;
  for (int i = 0; i < TAPS; i++)
    h[i] = 3000 - 211 * i;
  test_fir (8, BLOCK);
  test_fir (TAPS, SAMPLES);

  gain (x, y, 1 << 14, SAMPLES);
  for (int i = 0; i < SAMPLES; i++)
    CHECK (y[i] == x[i] >> 1);

  /* Each section delays by one sample.  */
  const biquad delay = { { 0, 1 << 14, 0 }, { 0, 0 }, { 0, 0 } };
  cascade c = { 3, { delay, delay, delay, delay } };
  iir (&c, x, y, SAMPLES);
  for (int i = 0; i < SAMPLES; i++)
    CHECK (y[i] == (i < 3 ? 0 : x[i - 3]));

  CHECK (decimate (x, x + 18, y) == 9 && y[8] == (x[16] + x[17]) >> 1);
  CHECK (first_above (x, BLOCK, 500) == 3);
  CHECK (first_above (x, BLOCK, 2000) == BLOCK);

  unsigned char image[16] = { 0 };
  invert (image, 3, 5);
  CHECK (image[0] == 255 && image[14] == 255 && image[15] == 0);

#ifdef BREAK_A_PROMISE
  test_fir (12, BLOCK);
#endif
}

/* { dg-final { scan-remarks "assumed min.8. max.64. multiple.8." { target hosted } } } */
/* { dg-final { scan-remarks "assumed min.1. max.4." { target hosted } } } */
/* { dg-final { scan-remarks "assumed min.16. max.4096." { target hosted } } } */
