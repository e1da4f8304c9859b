/* Unrolling makes the outer loop innermost, and its vectors would read past
   the end of the stream.  */
/* { dg-do run { target posix } } */
/* { dg-additional-options "-ftree-vectorize" } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize ("O2")

#include <sys/mman.h>
#include <unistd.h>

__attribute__ ((noipa)) void
pick (unsigned char *restrict out, const unsigned char *restrict last, long n)
{
  for (long i = 0; i < n; i++)
    for (int j = 0; j < 4; j++)
      out[4 * i + j] = last[-2 * (4 * i + j)];
}

unsigned char out[128];

int
main (void)
{
  long page = sysconf (_SC_PAGESIZE);
  unsigned char *p
      = mmap (0, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (p == MAP_FAILED || mprotect (p + page, page, PROT_READ))
    return 2;

  /* Only the middle page can be read.  */
  pick (out, p + 2 * page - 1, 32);
}
