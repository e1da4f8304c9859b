/* Every innermost loop that stays scalar says why, and no other does.  */
/* { dg-do compile { target x86_64 } } */
/* { dg-options "-O3" } */

void filter (float *a, int n, float state) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: 'state'.* needs its value from the iteration before" } */
    a[i] = state = state * 0.5f + a[i];
}

void scatter (int *restrict a, const int *at, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: .* does not walk over adjacent elements in every iteration" } */
    a[at[i]]++;
}

void divide (int *restrict a, const int *b, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the target has no vector form of" } */
    a[i] /= b[i];
}

unsigned long cubes (int n) {
  unsigned long bits = 0;
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the loop walks over no array" } */
    bits ^= (unsigned long) i * i * i;
  return bits;
}

__attribute__ ((optimize ("no-tree-vectorize"))) void off (int *a, int n) {
#pragma loopwise trip_count avg(64) multiple(16)
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: the flags or the target give loops no vectors" } */
    a[i] += 1;
}

void plain (int *a, int n) {
  for (int i = 0; i < n; i++)
    a[i] += 1;
}

int length (const float *a, int n) {
  int i;
  for (i = 0; i < n; i++) /* { dg-missed "not versioned: the loop can be left in mid-iteration" "" { target gcc13- } } */
    if (a[i] < 0)
      break;
  return i;
}

/* { dg-final { scan-remarks-not {:34:[0-9]+: missed: loopwise} } } */
