/* The product of two counts may overflow, or be positive when both are
   negative.  A timer stops the long runs, as a call would refuse the nest.  */
/* { dg-do run { target *-linux-* } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"

#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <sys/time.h>

#define GRID(name, type)                                                      \
  KEEP unsigned name (unsigned s, type h, type w)                             \
  {                                                                           \
    for (type y = 0; y < h; y++)                                              \
      for (type x = 0; x < w; x++)                                            \
        s = s * s + 1;                                                        \
    return s;                                                                 \
  }

GRID (narrow, int) /* { dg-optimized "flattened 2 loops into 1" } */
GRID (wide, uintptr_t) /* { dg-optimized "flattened 2 loops into 1, when" } */

static sigjmp_buf out;

static void
stop (int signal)
{
  siglongjmp (out, 1);
}

#define RUNS_LONG(call)                                                       \
  if (!sigsetjmp (out, 1))                                                    \
    {                                                                         \
      setitimer (ITIMER_VIRTUAL, &(struct itimerval){ { 0 }, { 0, 20000 } }, 0); \
      call;                                                                   \
      CHECK (!#call);                                                         \
    }

int
main (void)
{
  signal (SIGVTALRM, stop);
  CHECK (narrow (0, 2, 2) == 26 && narrow (0, -3, -4) == 0);

  /* In the counters' own type these products are 0, negative, 4 and 4.  */
  RUNS_LONG (narrow (0, 65536, 65536));
  RUNS_LONG (narrow (0, 50000, 50000));
  RUNS_LONG (narrow (0, 4, (1 << 30) + 1));
  RUNS_LONG (wide (0, 4, UINTPTR_MAX / 4 + 2));
}
