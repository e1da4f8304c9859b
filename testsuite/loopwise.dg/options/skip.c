/* 'skip' leaves alone the function that it names, and no other.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-skip=toggle -fplugin-arg-loopwise-cost-model=off" } */

struct buffer { unsigned char *data; int n; };

void toggle (struct buffer *b) {
  for (int i = 0; i < b->n; i++) /* { dg-missed "not versioned: 'skip' or '#pragma loopwise disable' covers" } */
    b->data[i] ^= 1;
}

void bump (struct buffer *b) {
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned" } */
    b->data[i] += 3;
}
