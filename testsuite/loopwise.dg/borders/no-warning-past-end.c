/* A loop that resumes after a stretch gets no warning for a trip past its last.  */
/* { dg-do compile } */
/* { dg-options "-O3 -Wall -fplugin-arg-loopwise-cost-model=off" } */

struct codes { unsigned words[288]; unsigned char lens[288]; };
struct coder { unsigned words[259]; unsigned char lens[259]; int rest[40]; };
static const unsigned char slot_of[259] = { 0, 0, 0, 0, 1, 2, 3, [200] = 20, [258] = 28 };
static const unsigned char extra[29] = { 0, 1, 2, 3, [20] = 4 };
static const unsigned base[29] = { 3, 4, 5, 6, [20] = 67, [28] = 258 };

void expand (struct coder *c, const struct codes *codes) {
  for (unsigned n = 3; n <= 258; n++) { /* { dg-optimized "split at the borders" "" { target { gcc12 && x86_64 } } } */
    unsigned slot = slot_of[n], symbol = 257 + slot;
    c->words[n] = codes->words[symbol] | (n - base[slot]) << codes->lens[symbol];
    c->lens[n] = codes->lens[symbol] + extra[slot];
  }
}
