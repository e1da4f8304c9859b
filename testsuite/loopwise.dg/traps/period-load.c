/* A load outside its variable, to which a period would give a constant
   index, stays in its loop.  The last loop has GCC fold the indices early.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "unroll a period" } } */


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
    float v, pad[4];
  } tab[4];
};

int total[8];
float a[64];

__attribute__ ((noipa)) void
f (float *restrict p, int h, int n, int pitch)
{
  struct head *s = &small;
  for (int y = 0; y < h; y++)
    for (int i = 0; i < n; i++)
      p[y * pitch + i] += ((struct large *) s)->tab[i & 3].v;
  for (int k = 0; k < 8; k++)
    total[k] += k;
}

int
main (void)
{
  f (a, 4, 0, 8);
}
