/* The fast nest ends the life of 't' as the original does, or the tail call is
   lost and the stack overflows.  */
/* { dg-do run } */
/* { dg-options "-O2" } */

struct buf { unsigned char *data; int n; };
#ifdef __OPTIMIZE__
long steps = 1000000;
#else
long steps = 10;
#endif
int f (struct buf *, const unsigned char *, int);
volatile unsigned char *seen;
__attribute__ ((noipa)) void dump (unsigned char *t) { seen = t; }

__attribute__ ((noipa)) int
next (struct buf *b, const unsigned char *in, int verbose)
{
  return --steps ? f (b, in, verbose) : 0;
}

__attribute__ ((noipa)) int
f (struct buf *b, const unsigned char *in, int verbose)
{
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned" } */
    {
      unsigned char t[2] = { in[i], in[i] + 1 };
      if (verbose)
        dump (t);
      b->data[i] = t[i & 1];
    }
  return next (b, in, verbose);
}

unsigned char a[8], c[8];
int
main (void)
{
  struct buf b = { a, 8 };
  return f (&b, c, 0);
}
/* { dg-final { scan-dump-times "next \[^\\n\]*tail call" 1 optimized } } */
