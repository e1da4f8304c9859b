/* A loop that shifts its way through one word is too short to be worth a copy.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

struct bits { unsigned word; int used; unsigned char *at; };

void flush_low (struct bits *b) {
  while (b->used >= 8) /* { dg-missed "not versioned: the loop runs too few times" } */
    *b->at++ = b->word, b->word >>= 8, b->used -= 8;
}

void flush_high (struct bits *b) {
  while (b->used >= 8) /* { dg-missed "not versioned: the loop runs too few times" } */
    b->used -= 8, *b->at++ = b->word >> b->used;
}

void put_bytes (struct bits *b, unsigned word, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop runs too few times" } */
    *b->at++ = word, word >>= 8;
}

/* This word takes in new bits, so it says nothing of the count.  */
void scramble (struct bits *b, const unsigned char *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned to keep" } */
    *b->at++ = b->word, b->word = b->word >> 8 ^ in[i] << 20;
}

void fixed_distance (struct bits *b, const unsigned *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned to keep" } */
    *b->at++ = in[i] >> b->used;
}
