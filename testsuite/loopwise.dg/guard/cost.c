/* A copy is made only where it pays.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

struct buffer { unsigned char *data; int size; };

void few_trips (int *sum, const int *in, int n) {
  for (int i = 0; i < (n & 3); i++) /* { dg-missed "not versioned: the loop runs too few times to repay it" } */
    *sum += in[i];
}

#define STIR s = (s ^ s >> 3) * 77 + 1;

void long_body (struct buffer *b, unsigned s, int n) {
  for (int i = 0; i < n; i++) { /* { dg-missed "not versioned: it would save too little" } */
    STIR STIR STIR STIR STIR STIR STIR STIR STIR STIR STIR STIR
    b->data[i] = s;
  }
}
