/* A byte that may start anywhere gets no test that it does not wrap, and the
   table that it indexes still has a range.  */
/* { dg-do compile } */

struct cipher { unsigned char table[256], at; };

void encrypt (struct cipher *c, unsigned char *data, long n) {
  for (long i = 0; i < n; i++) { /* { dg-optimized "to keep 'c->at' in registers" } */ /* { dg-bogus "widened" } */
    unsigned char key = c->table[++c->at];
    data[i] ^= key;
  }
}
