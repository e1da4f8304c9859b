/* The product in the second loop becomes invariant only by PRE.  The motion
   that follows a fast nest leaves it there: unswitched on it, the loop would
   load from LATER in every trip, and GCC would move that ahead of the asm.  */
/* { dg-do run { target { gcc12+ && x86_64 && lp64 && posix } } } */
/* { dg-additional-options "-O3" } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */

#include "test.h"
#include <sys/syscall.h>

struct text
{
  unsigned char *data;
  unsigned long size;
};

long out[64], spare[64];

KEEP void
f (struct text *t, const int *mode, const short *later, int is_live, int n)
{
  for (unsigned long i = 0; i < t->size; i++)
    t->data[i] += 3;
  for (int i = 0; i < n; i++)
    {
      asm volatile ("mov %0, %%eax; syscall"
                    :
                    : "i"(SYS_exit), "D"(0)
                    : "rax", "rcx", "r11");
      if (is_live)
        {
          if (*mode * n > 5)
            out[i] = *later;
        }
      else
        spare[i] = *mode;
    }
}

int
main (void)
{
  static unsigned char bytes[64];
  struct text t = { bytes, 64 };
  int mode = 1;
  f (&t, &mode, 0, 1, 64);
  return 1;
}
