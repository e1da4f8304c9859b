/* GCC does not count a read of a string literal as a load.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

#define DIGITS "0123456789abcdef"
#define KEY "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

KEEP void hex (char *out, const unsigned char *in, unsigned h, unsigned w) {
  for (unsigned y = 0; y < h; y++) /* { dg-optimized "flattened 2 loops" } */
    for (unsigned x = 0; x < w; x++)
      out[y * w + x] = DIGITS[in[y * w + x] & 15];
}

KEEP void add_key (char *p, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-optimized "flattened 2 loops" } */
    for (int x = 0; x < w; x++)
      p[y * w + x] ^= KEY[y * w + x];
}

int main (void) {
  unsigned char in[42];
  char out[42];
  for (int i = 0; i < 42; i++)
    in[i] = 7 * i;
  hex (out, in, 6, 7);
  add_key (out, 6, 7);
  for (volatile int i = 0; i < 42; i++)
    CHECK (out[i] == (DIGITS[7 * i & 15] ^ KEY[i]));
}
