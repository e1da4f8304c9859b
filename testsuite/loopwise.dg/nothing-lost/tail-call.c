/* Loop distribution would drop the end of 'local', and so the tail call.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

void show (const void *, unsigned long);
unsigned long last (unsigned long);
extern unsigned shared[1024];
struct s { int from; unsigned char *p; };
unsigned long
f (struct s *s, int key)
{
  unsigned char *q = s->p;
  int from = s->from, to = shared[504];
  for (int j = from; j < to; j += 8) /* { dg-optimized "versioned to keep" } */
    {
      unsigned char local[2048];
      local[0] = (unsigned) key * 3;
      if (key > 5)
        show (local, 2);
      *q = local[j & 1];
      shared[504] ^= 1;
    }
  return last (0);
}

/* { dg-final { scan-dump {last \(0\); \[tail call\]} "optimized" } } */
