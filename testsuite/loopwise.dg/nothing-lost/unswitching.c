/* Unswitching gives this loop a constant stride, and with it vectors.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

struct s { unsigned key; };
__attribute__ ((noipa)) void
f (struct s *s, unsigned char *__restrict p, unsigned rows, unsigned n)
{
  unsigned char *q = p;
  while (rows-- > 0) /* { dg-missed "not flattened: it would save too little" } */
    for (unsigned j = n; j != 0; j--)
      {
        *q = *q * 2 + 1;
        q++;
        if (s->key > 3)
          *q++ = 5;
      }
}
