/* A descending stream that a fold lays bare is not read past its ends.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-options "-O3" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

#include <sys/mman.h>
__attribute__ ((noipa)) void
pick (unsigned char *restrict out, const unsigned char *restrict last, long n)
{
  for (long i = 0; i < n; i++)
    for (int j = 0; j < 4; j++)
      out[4 * i + j] = last[-2 * (4 * (i % n) + j)];
}
unsigned char out[128];
int
main ()
{
  unsigned char *p = mmap (0, 3 * 4096, 0, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  mprotect (p + 4096, 4096, 1);
  pick (out, p + 8191, 32);
}
