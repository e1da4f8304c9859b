/* The end of one array does not stand for an equal address in the next,
   though both are held as numbers.  */
/* { dg-do run { target { x86_64 && posix } } } */


unsigned char q[4];
struct s
{
  unsigned long p;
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
        unsigned long cur = s->p;                                             \
        o[i] = back + q[prev & 3];                                            \
        *(int *) cur += 2;                                                    \
        prev = cur;                                                           \
      }                                                                       \
    return total (s);                                                         \
  }
__attribute__ ((noipa)) void
start (struct s *s, int *b)
{
  s->p = (unsigned long) b;
  *b = 1;
}
__attribute__ ((noipa)) int
total (struct s *s)
{
  return *(int *) s->p;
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
