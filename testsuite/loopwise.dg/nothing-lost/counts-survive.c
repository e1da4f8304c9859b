/* Under -fchecking the pass checks that these loops can still be counted.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-fchecking=2 -fplugin-arg-loopwise-cost-model=off" } */

struct row { int *p; int n; };

void
up_to (struct row *r, const int *b, int h)
{
  for (int y = 0; y <= h; y++)
    for (int i = 0; i < r[y].n; i++)
      r[y].p[i] += b[i];
}

void
each_row (struct row *r, struct row *end, const int *b)
{
  for (; r != end; r++)
    for (int i = 0; i < r->n; i++)
      r->p[i] += b[i];
}

void
after (int *a, int *b, unsigned k, unsigned lag)
{
  unsigned i = 0;
  do
    a[i] = b[i + lag];
  while (++i <= k);
  for (unsigned j = 0; j <= k; j++)
    b[j] = j;
}

struct S { int x; };

void
beside (int *a, int *b, struct S *s, int m, int h, unsigned n)
{
  for (int y = 0; y < m; y++)
    for (unsigned k = 0; k < n; k++)
      {
        for (int i = 0; i < h; i++)
          s->x += b[i];
        for (unsigned j = 0; j <= (m & ~3); j++)
          a[y] += b[j];
      }
}

/* { dg-final { scan-remarks-times "loopwise: versioned to keep" 4 } } */
