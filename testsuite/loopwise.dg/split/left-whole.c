/* Loops under '#pragma GCC unroll' that get no remainder.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

void known_multiple (int *restrict a, const int *b, unsigned short n) {
#pragma GCC unroll 4
  for (int i = 0; i < 16 * n; i++)
    a[i] += b[i];
}

int search (const int *a, int n) {
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    if (a[i] == 7)
      return i;
  return -1;
}

/* { dg-missed "not split: a loop of the nest can be left early" "" 0 } */
/* { dg-final { scan-remarks-not "and a remainder" } } */
