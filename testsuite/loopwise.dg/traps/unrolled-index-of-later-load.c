/* A load outside its variable, whose index an earlier short loop computes,
   stays behind its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "by unrolling" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")


struct head
{
  long kind;
} small;
struct large
{
  struct head head;
  char padding[1 << 26];
  struct
  {
    int v, pad[4];
  } tab[4];
};
static const int key[8] = { 1, 2, 3, 4, 5, 6, 7, 9 };
__attribute__ ((noipa)) void
f (int *restrict out, const int *on, int n, int m)
{
  struct head *s = &small;
  unsigned t = 0;
  for (int k = 0; k < 8; k++)
    t = t * 3 + key[k], out[k] = t * m;
  for (int i = 0; i < n; i++)
    if (on[i])
      out[i] = ((struct large *) s)->tab[t & 3].v * m;
}
int
main ()
{
  int on[4] = { 0 }, out[8];
  f (out, on, 4, 3);
  return 0;
}
