/* The address of a dead array, loaded as a number, does not stand for the
   equal address of a live one.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "keep 's->p'" { target gcc12 } } } */

#include <stdint.h>
struct s
{
  uintptr_t p;
};
__attribute__ ((noipa)) void
start (struct s *s, int *b)
{
  s->p = (uintptr_t) b;
  *b = 1;
}
__attribute__ ((noipa)) int
f (struct s *s, unsigned char *o, int n, int c)
{
  uintptr_t prev;
  int r;
  {
    int a[64];
    uintptr_t at[2] = { (uintptr_t) (a + 2), (uintptr_t) a };
    prev = at[c];
    for (int i = 0; i < 64; i++)
      a[i] = i * n;
    r = *(int *) prev;
  }
  int b[64];
  start (s, b);
  for (int i = 0; i < n; i++)
    {
      unsigned char back = o[i];
      o[i] = 0;
      uintptr_t cur = s->p;
      o[i] = back + (cur != prev);
      *(int *) cur += 2;
      prev = cur;
    }
  return b[0] + r;
}
unsigned char o[100];
int
main ()
{
  struct s s;
  return f (&s, o, 100, 1) != 201;
}
