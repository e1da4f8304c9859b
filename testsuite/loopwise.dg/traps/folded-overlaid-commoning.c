/* Nothing is folded where GCC would take overlaid structs to be apart.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "not folded: without .* GCC might miscompile a loop" } } */

struct __attribute__ ((may_alias)) pair
{
  unsigned char first, second;
};
__attribute__ ((noipa)) void
f (struct pair *to, const struct pair *from, long n)
{
  for (long i = 0; i < n; i++)
    to[i % n].second = from[i % n].first + from[i % n + 1].first + 1;
}
unsigned char b[200], c[200];
int
main (void)
{
  f ((struct pair *) (b + 1), (struct pair *) b, 64);
  for (volatile int i = 0; i < 64; i++)
    c[2 * i + 2] = c[2 * i] + c[2 * i + 2] + 1;
  return __builtin_memcmp (b, c, 200) != 0;
}
