/* Tests that are meant to fail, or that no guard can answer, stay.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

int edge (int), (*source) (void);
__attribute__ ((noreturn)) void fail (void);

void border (int *restrict out, const int *restrict in, int n, int margin) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: a test of the counter may often lead to its call" } */
    out[i] = i >= margin ? in[i] : edge (i);
}

void by_data (int *out, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop calls 'edge'" } */
    out[i] = in[i] > 0 ? in[i] : edge (i);
}

void indirect (int *out, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop calls the function pointer at line" } */
    out[i] = source ();
}

int shorter (int *out, int n, int m) {
  for (int i = 0; i < n; i++) {
    if (i >= m)
      break;
    out[i] += 1;
  }
  return 0;
}

void squared (int *out, int n, int m) {
  for (int i = 0; i < n; i++) {
    if (i * i >= m)
      fail ();
    out[i] += 1;
  }
}

void late (int *restrict out, const int *in, int n, int size) {
  for (int i = 0, v = 0;;) {
    out[i] = v;
    if (++i >= n)
      break;
    v = in[i];
    if (i >= size) {
      out[0] = v;
      fail ();
    }
  }
}

/* { dg-final { scan-remarks-not "to drop" } } */
/* { dg-final { scan-remarks "not versioned: an iteration starts its work before its check" } } */
