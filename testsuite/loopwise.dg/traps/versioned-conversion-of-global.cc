/* GCC leaves the load of "gain" and its conversion behind their test here.  So
   does the invariant motion that follows the fast nest, with no pass off.  */
/* { dg-do run { target { gcc12+ && x86_64 && hosted } } } */
/* { dg-final { scan-remarks "optimized: loopwise: versioned" } } */

#include "test.h"
#include <fenv.h>

struct samples
{
  _Complex float *first;
  _Complex float &
  operator[] (unsigned long i)
  {
    return first[i];
  }
};

struct mixer
{
  int rows, skip;
  samples to, from;
};

/* Were it local to an LTO link, GCC itself would move the conversion.  */
__attribute__ ((used)) float gain;

KEEP void
f (mixer *m, int width, int taps, int is_ramp, int trigger)
{
  for (int y = m->rows; y > 0; y--)
    for (int x = width; x-- != 0;)
      {
        if (is_ramp)
          __real__ m->to[0] += y;
        if ((x & 15) == trigger)
          __imag__ m->to[0] = (int) gain;
        else
          m->to[0] += m->from[y * width + x];
        for (int k = taps + x; k > m->skip + x; k -= 2)
          m->to[0] += m->from[k];
      }
}

_Complex float to[1], from[64];

int
main ()
{
  mixer m = { 1, 1, { to }, { from } };
  from[11] = 5;
  gain = __builtin_nanf ("");
  feclearexcept (FE_ALL_EXCEPT);
  f (&m, 2, 11, 0, 99);
#ifndef __OPTIMIZE_SIZE__ /* There GCC itself moves it.  */
  CHECK (!fetestexcept (FE_INVALID));
#endif
  CHECK (to[0] == 5);

  gain = 2.5f;
  f (&m, 2, 11, 0, 0);
  CHECK (__real__ to[0] == 10 && __imag__ to[0] == 2);
}
