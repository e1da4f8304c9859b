/* The end of one array does not stand for an equal pointer to the next.  */
/* { dg-do run } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */


struct s
{
  int *p;
};
#define F(name, ARRAYS)                                                       \
  __attribute__ ((noipa)) int name (struct s *s, unsigned char *o, int n,     \
                                    int c)                                    \
  {                                                                           \
    int ARRAYS;                                                               \
    const int *prev = c ? a + 4 : a + 2;                                      \
    start (s, b);                                                             \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        unsigned char back = o[i];                                            \
        o[i] = 0;                                                             \
        int *cur = s->p;                                                      \
        o[i] = back + (cur != prev);                                          \
        *cur += 2;                                                            \
        prev = cur;                                                           \
      }                                                                       \
    return total (s);                                                         \
  }
__attribute__ ((noipa)) void
start (struct s *s, int *b)
{
  s->p = b;
  *b = 1;
}
__attribute__ ((noipa)) int
total (struct s *s)
{
  return *s->p;
}
#define AB a[4], b[4]
#define BA b[4], a[4]
F (f, AB)
F (g, BA)
unsigned char o[100];
int
main (void)
{
  struct s s;
  return (f (&s, o, 100, 4) != 201) + 2 * (g (&s, o, 100, 4) != 201);
}
