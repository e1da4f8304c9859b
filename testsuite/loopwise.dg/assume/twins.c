/* Functions that differ only in a promise are not folded into one.  */
/* { dg-do run } */
#include "test.h"

#define LENGTH(name, most)                                                    \
  static inline int name##_inline (const char *s)                             \
  {                                                                           \
    int n = 0;                                                                \
    _Pragma (most) while (s[n] > ' ') n++;                                    \
    return n;                                                                 \
  }                                                                           \
  static __attribute__ ((noinline)) int name (const char *s)                  \
  {                                                                           \
    return name##_inline (s);                                                 \
  }

LENGTH (a_short, "loopwise trip_count max(2)")
LENGTH (a_long, "loopwise trip_count max(100)")
LENGTH (b_short, "loopwise trip_count max(2)")

const char *volatile word = "abcdefgh";

int
main (void)
{
  CHECK (a_short (word + 6) == 2 && b_short (word + 7) == 1);
  CHECK (a_long (word) == 8);
}
