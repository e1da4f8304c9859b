/* A short loop after another is not always a remainder.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */

void use (int);

void constant_count (const int *s) {
  int i = 0;
  while (s[i]) i++;
  for (int k = i; k < i + 12; k++) use (k);
}

void promised (const int *s, int n) {
  int i = 0;
  while (s[i]) i++;
#pragma loopwise trip_count max(4)
  for (; i < n; i++) { use (i); }
}

/* { dg-final { scan-remarks-not "bound of a remainder" } } */
