/* A copy for a guessed count would leave unset what is read after it.  */
/* { dg-do compile { target hosted } } */
/* { dg-additional-options "-Wall -Werror" } */
#include <stdlib.h>
int
last (const int *x, int n, int ch)
{
  int *t = malloc (8);
  for (int i = 0; i < n; i++)
    for (int c = 0; c < ch; c++)
      t[c] = x[i * ch + c] * 3;
  int r = t[0];
  free (t);
  return r;
}
int
main ()
{
  int x[4] = { 0 };
  return last (x, 4, 1);
}
