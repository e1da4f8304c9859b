/* One of the loads that reach the inner loop is its own, from the last row.  */
/* { dg-do run } */
/* { dg-options "-O3 -fno-tree-sink -fno-tree-pre -fno-code-hoisting -fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

struct row { struct row *next; int use; };

KEEP int spread (struct row *r, int *p, int *out, const int *at, unsigned k, unsigned n) {
  int v = *p;
  do {
    unsigned i = 0;
    if (!r->use)
      out[3] = v, v = *p;
    else
      do
        out[at[i + k]] = v + 1, v = *p;
      while (++i < n); /* { dg-optimized "widened" "" { target lp64 } } */
    r = r->next;
  } while (r);
  return v;
}

int out[4], at[4] = { 0, 1, 0, 2 };

int main (void) {
  struct row last = { 0, 1 }, first = { &last, 1 };
  CHECK (spread (&first, out, out, at, 0, 4) == 4);
}
