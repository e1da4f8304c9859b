/* A local that only some trips read may have no value, and is not loaded ahead
   of the loop, where GCC could come to count the loop with it.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

struct buffer { int n; unsigned char *data; };
void set_if (int *, int);

int look (struct buffer *b, int armed) {
  int offset, sum = 0;
  set_if (&offset, armed);
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned to keep" } */
    if (++b->data[i] == armed)
      sum += offset;
  return sum;
}

/* { dg-final { scan-remarks-not "'offset'( in registers|,)" } } */
