/* Only the fast copy of the first nest can be interchanged.  The motion after
   that leaves the load from LATER, which unswitching has made unconditional,
   behind the asm.  */
/* { dg-do run { target { gcc12+ && x86_64 && lp64 && posix } } } */
/* { dg-additional-options "-O3 -fopt-info-loop-optimized" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */
/* { dg-final { scan-remarks "optimized: loops interchanged" } } */

#include "test.h"
#include <sys/syscall.h>

int grid[256][256];
long out[64], spare[64];

KEEP void
f (const int *bias, const short *later, int is_live)
{
  for (int x = 0; x < 256; x++)
    for (int y = 0; y < 256; y++) /* { dg-optimized "loop vectorized" "" { target gcc15- } } */
      grid[y][x] += *bias;
  for (int i = 0; i < 6; i++)
    {
      asm volatile ("mov %0, %%eax; syscall"
                    :
                    : "i"(SYS_exit), "D"(0)
                    : "rax", "rcx", "r11");
      if (is_live)
        out[i] = *later;
      else
        spare[i] = i;
    }
}

int
main (void)
{
  int bias = 200;
  f (&bias, 0, 1);
  return 1;
}
