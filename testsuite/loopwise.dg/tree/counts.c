/* A count is niter's where it has one, and the core's where the bound is
   reloaded.  The dump shows both, with the candidates and their costs.  */
/* { dg-do compile } */
/* { dg-options "-O3 -fdump-tree-all-details" } */

struct buffer { int n; unsigned char *data; };

void fixed (struct buffer *b, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned to keep" } */
    b->data[i] += 3;
}

void reloaded (struct buffer *b) {
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned to keep" } */
    b->data[i] += 3;
}

/* { dg-final { scan-dump-times "loop 0 runs n\\d+ trips, by niter" 1 "lw-nest" } } */
/* { dg-final { scan-dump-times "loop 0 runs n\\d+ trips, by its counter" 1 "lw-nest" } } */
/* { dg-final { scan-dump "stores within 1 bytes of n\\d+ \\+ t0" "lw-nest" } } */
/* { dg-final { scan-dump "guard for overlap" "lw-nest" } } */
/* { dg-final { scan-dump {Candidate for leaf 0[^\n]*\n    saved \d+, gain \d+, growth \d+: pays} "lw-nest" } } */
