/* A call of a few trips takes the original loop, though nothing overlaps.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-count-guards=guards" } */
#include "test.h"

__attribute__ ((used)) unsigned long guards[2];
struct text { char *data; unsigned long length; };

KEEP void append (struct text *t, const char *word, unsigned long n) {
  for (unsigned long i = 0; i < n; i++) /* { dg-optimized "versioned to keep" } */
    t->data[t->length++] = word[i] | 0x20;
}

int main (void) {
  static const char word[64] = "AB";
  char buffer[66];
  struct text t = { buffer, 0 };
  volatile unsigned long *taken = guards;
  append (&t, word, 2);
  unsigned long skipped = taken[1]; /* 0 at the levels that make no copy.  */
  CHECK (taken[0] == 0);
  append (&t, word, 64);
  CHECK (taken[1] == skipped && !taken[0] == !skipped);
  CHECK (t.length == 66 && buffer[1] == 'b' && buffer[2] == 'a' && buffer[65] == ' ');
}
