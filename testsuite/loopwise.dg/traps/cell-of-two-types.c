/* A register stands for members of two structs, so either may be read afterwards.  */
/* { dg-do run { target hosted } } */
#include "test.h"

struct a { int x; };
struct b { int x; };

KEEP int retag (void *p, const unsigned char *tag, unsigned char *out, int n, struct b *same) {
  for (int i = 0; i < n; i++) { /* { dg-optimized "versioned to keep" } */
    *(struct a *) p = (struct a) { i };
    out[i] = 1;
    if (tag[i])
      *(struct b *) p = (struct b) { tag[i] };
  }
  int last = same->x;
  *(struct a *) p = (struct a) { 0 };
  return last;
}

int main (void) {
  struct b *p = __builtin_malloc (sizeof *p);
  unsigned char tag[64], out[64];
  *p = (struct b) { -5 };
  for (int i = 0; i < 64; i++)
    tag[i] = i % 3 * 21;
  CHECK (retag (p, tag, out, 63, p) == 42);
}
