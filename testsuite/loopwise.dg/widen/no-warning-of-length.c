/* The fast loop becomes a call of memcpy, which gets no warning for the length
   that a negative argument would give it.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O2 -fplugin-arg-loopwise-cost-model=off" } */

void use (unsigned *);

void set_key (const unsigned *key, int bytes) {
  unsigned i, words[8];
  for (i = 0; i < bytes / sizeof *key; i++) /* { dg-optimized "widened" "" { target { gcc12 && x86_64 } } } */
    words[i] = key[i];
  for (; i < 8; i++)
    words[i] = 0;
  use (words);
}
