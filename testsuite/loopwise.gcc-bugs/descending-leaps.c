/* The vectors for a group of loads that descends and skips elements reach
   above the first element that the loop reads.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    SIGSEGV
   Cured by:  -fno-tree-vectorize
   Versions:  15-16  */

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
