/* The guard fails only for a count beyond any array.  GCC must not warn of the
   index that the original loop then starts with.  */
/* { dg-do compile { target { x86_64 && gcc12 } } } */
/* { dg-options "-O3 -m32 -Wall -Wextra" } */

struct state { unsigned long long n, key; };
void use (unsigned char *);

void mark (struct state *s, unsigned char *q) {
  unsigned char table[6] = { 0 };
  use (table);
  for (unsigned long long i = s->n; i-- != 0;) { /* { dg-optimized "versioned" } */
    table[i] = 3;
    q++;
    if (s->key > 3)
      *q++ = 5;
  }
  use (table);
}
