/* Which way a guard went, under -fplugin-arg-loopwise-count-guards=sides.  */

__attribute__ ((used)) unsigned long sides[2];

/* Runs CALL.  If it meets a guard, checks that this holds just when EXPECTED
   does.  At the levels that make no copy, there is none to meet.  */
#define FAST_IF(expected, call)                                               \
  do                                                                          \
    {                                                                         \
      sides[0] = sides[1] = 0;                                                \
      call;                                                                   \
      CHECK ((!sides[0] && !sides[1]) || !!sides[0] == (expected));           \
    }                                                                         \
  while (0)
