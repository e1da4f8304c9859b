/* GCC's cost model stays on for a stream that it could peel for, so no warning comes
   from an epilogue that the loop does not need.  */
/* { dg-do compile { target { vect && gcc12+ } } } */

struct { int a; unsigned char b[36]; int c; } s;

void add (const unsigned char *restrict in, int n) {
  n &= -16;
  for (int i = 0; i < n; i++)
    s.b[i + 1] += in[i]; /* { dg-bogus "writing" } */
}

char state[40];
struct source { unsigned char *data; int n; };

void mix (struct source *in) {
  for (int i = 0; i < in->n; i++) /* { dg-optimized "versioned to keep" } */
    state[i + 3] ^= in->data[i]; /* { dg-bogus "writing" } */
}
