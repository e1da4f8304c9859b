/* In one mode the load is from outside a variable, which GCC takes to be safe
   and would move ahead of the test for that mode.  */
/* { dg-do run { target posix } } */

struct head { int kind; } small;
struct big { struct head h; char pad[1 << 26]; int far; };

__attribute__ ((noipa)) void
k (float *o, const float *a, int w, int h, const char *m, struct big *b)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      {
        struct big *p = m[y] ? (struct big *) &small : b;
        o[y * 256 + x] = a[x] + p->far;
      }
}

float o[1000], a[100];
char m[4];

int
main (void)
{
  struct big *b = __builtin_calloc (1, sizeof *b);
  if (b)
    k (o, a, 64, 2, m, b);
  return 0;
}
