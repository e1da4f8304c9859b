/* The end of one array does not stand for an equal address in the next, where
   that number becomes a pointer only by way of memory.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */
/* { dg-final { scan-remarks "keep 's->p', 's->last'" { target gcc12 } } } */

unsigned char q[4];
struct s
{
  unsigned long p, last;
};
#define F(name, ARRAYS)                                                       \
  __attribute__ ((noipa)) int name (struct s *s, unsigned char *o, int n,     \
                                    int c)                                    \
  {                                                                           \
    int ARRAYS;                                                               \
    unsigned long prev = (unsigned long) (c ? a + 4 : a + 2);                 \
    start (s, b);                                                             \
    for (int i = 0; i < n; i++)                                               \
      {                                                                       \
        unsigned char back = o[i];                                            \
        o[i] = 0;                                                             \
        unsigned long cur = s->last = s->p;                                   \
        o[i] = back + q[prev & 3];                                            \
        *(int *) s->last += 2;                                                \
        prev = cur;                                                           \
      }                                                                       \
    return b[0];                                                              \
  }
__attribute__ ((noipa)) void
start (struct s *s, int *b)
{
  s->p = (unsigned long) b;
  *b = 1;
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
