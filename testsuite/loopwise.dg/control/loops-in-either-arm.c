/* Each row runs one of two loops, and no branch alone decides which.  A nest
   runs all its loops in turn, so these are two nests, with a guard each.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off -fdump-tree-all-details" } */
#include "test.h"

struct buffer { unsigned char *data; };

KEEP void rows (struct buffer *b, int top, int add_above, int triple_below, int h, int w) {
  for (int y = 0; y < h; y++) {
    int x = 0;
    if (top > y) {
      if (add_above) goto add; else goto triple;
    } else {
      if (triple_below) goto triple; else goto add;
    }
  add:
    do b->data[x] += 1; while (++x < w);
    continue;
  triple:
    do b->data[x] *= 3; while (++x < w);
  }
}

int main (void) {
  for (int above = 0; above < 2; above++)
    for (int below = 0; below < 2; below++) {
      unsigned char data[41] = { 0 }, wanted = 0;
      struct buffer b = { data };
      rows (&b, 2, above, below, 5, 40);
      for (int y = 0; y < 5; y++)
        wanted = (y < 2 ? above : !below) ? wanted + 1 : wanted * 3;
      for (int x = 0; x < 41; x++)
        CHECK (data[x] == (x < 40 ? wanted : 0));
    }
}

/* { dg-final { scan-remarks "loopwise: versioned" } } */
/* { dg-final { scan-dump-not "loop 2 is GCC's" "lw-nest" } } */
