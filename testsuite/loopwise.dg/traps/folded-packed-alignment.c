/* Nothing is folded where a new address would overstate an alignment.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks "not folded: without .* GCC might miscompile a loop" } } */

struct __attribute__ ((packed, aligned (16))) pixel
{
  unsigned char c[16];
};
struct __attribute__ ((packed)) record
{
  char tag;
  struct pixel pixel;
} to[16], from[16];
__attribute__ ((noipa)) void
f (long n)
{
  for (long i = 0; i < n; i++)
    to[i % n].pixel = from[i % n].pixel;
}
int
main (void)
{
  f (16);
}
