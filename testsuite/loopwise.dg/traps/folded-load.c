/* A load outside its variable, to which a fold would give a constant index,
   stays behind its test.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "not folded: without .*, GCC might run a load or a division too early" } } */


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
__attribute__ ((noipa)) void
f (int *restrict out, const int *on, int n, int m)
{
  struct head *s = &small;
  for (int i = 0; i < n; i++)
    if (on[i])
      out[i] = ((struct large *) s)->tab[i / n].v * m;
}
int
main ()
{
  int on[4] = { 0 }, out[4];
  f (out, on, 4, 3);
  return 0;
}
