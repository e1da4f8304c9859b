/* A ring is split with default arguments, but not one that is known to be
   short.  */
/* { dg-do compile { target { vect && gcc12+ && lp64 } } } */

int long_ring (int *ring, const int *in, int n, int at) {
  for (int i = 0; i < n; i++) { /* { dg-optimized "split at each wrap of" } */
    ring[at] += in[i];
    if (++at == 1000)
      at = 0;
  }
  return at;
}

int short_ring (int *ring, const int *in, int n, int at) {
  for (int i = 0; i < n; i++) { /* { dg-bogus "each wrap" } */ /* { dg-missed "not versioned: .* needs its value from the iteration before" } */
    ring[at] += in[i];
    if (++at == 10)
      at = 0;
  }
  return at;
}
