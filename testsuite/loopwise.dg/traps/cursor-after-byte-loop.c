/* With 32-bit pointers the count is exactly END - P.  Another cursor keeps
   its own base when that is added to it.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks "loopwise: versioned" } } */


struct key
{
  unsigned char k;
};

__attribute__ ((noipa)) unsigned char *
f (const unsigned char *p, const unsigned char *end, unsigned char *q,
   struct key *s)
{
  while (p < end)
    *q++ = *p++ ^ s->k;
  return q;
}

__attribute__ ((noipa)) unsigned char *
g (unsigned char *q, const unsigned char *p, const unsigned char *end,
   struct key *s)
{
  if (p < end)
    do
      *q++ = *p++ ^ s->k;
    while (p != end);
  return q;
}

unsigned char a[100], b[100];

int
main (void)
{
  struct key s = { 3 };
  return (f (a, a + 100, b, &s) != b + 100)
         + 2 * (g (b, a, a + 100, &s) != b + 100);
}
