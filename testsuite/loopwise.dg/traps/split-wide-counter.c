/* GCC can count the fast copy, and would split it at the test of 'x'.  For a
   loop that ends by a pointer, that makes invalid GIMPLE.  */
/* { dg-do compile { target { x86_64 || ilp32 } } } */
/* { dg-options "-O3 -fchecking -fplugin-arg-loopwise-cost-model=off" } */
/* { dg-additional-options "-m32" { target x86_64 } } */

struct image { long long height, width; unsigned char *from; };

void inset (struct image *s, unsigned char *to, long long left) {
  for (long long y = 0; y < s->height; y++) {
    unsigned char *row = to + y * (s->width - left), *end = row + s->width;
    long long x = left;
    for (unsigned char *q = row + x; q < end; q++, x++) /* { dg-optimized "versioned" } */
      if (x > 0 && x != s->width - 1 && y >= 1 && y < s->height - 1)
        *q = s->from[y * s->width + x - 1];
      else
        *q = 7;
  }
}
