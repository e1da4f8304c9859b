/* A copy for a guessed count would read memory that is never set.  */
/* { dg-do compile { target hosted } } */
/* { dg-additional-options "-Wall -Werror" } */
#include <stdlib.h>
int
b6 (const int *x, int n, int ch)
{
  int r = 0;
  int *t = malloc (8);
  t[0] = x[0];
  for (int i = 0; i < n; i++)
    for (int c = 0; c < ch; c++)
      r += x[i * ch + c] * t[ch - 1 - c];
  free (t);
  return r;
}
int
main ()
{
  int x[4] = { 0 };
  return b6 (x, 4, 1);
}
