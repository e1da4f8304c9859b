/* Code that sets something up gets no vectors, and code that it shares does.  */
/* { dg-do compile { target { vect && gcc12+ } } } */

static __attribute__ ((noinline)) void fill (int *out, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "nothing shows that the loop runs long enough" } */
    out[i] += in[i];
}

static __attribute__ ((noinline)) void shared (int *out, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    out[i] -= in[i];
}

int *create (int *a, int *b, int n) {
  fill (a, b, n);
  shared (b, a, n);
  return __builtin_malloc (n);
}

void process (int *a, int *b, int n) {
  shared (a, b, n);
}

void checked (int *out, const int *in, int n) {
  if (!in)
    __builtin_printf ("no input for %d\n", n);
  for (int i = 0; i < n; i++) /* { dg-optimized "versioned for vectors" } */
    out[i] ^= in[i];
}
