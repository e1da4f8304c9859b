#include "lib/heat.h"

lw_heat
lw_heat_in (const lw_function_traits *function, bool in_loop)
{
  if (in_loop || function->profiled)
    return LW_REPEATED;

  /* Code that is run for each block gets its memory from its caller.  */
  if (function->runs_once || function->allocates)
    return LW_SET_UP;
  if (function->has_callers && !function->has_unknown_callers
      && function->hottest_call == LW_SET_UP)
    return LW_SET_UP;
  return function->calls_nothing
                 || (function->has_callers
                     && function->hottest_call == LW_REPEATED)
             ? LW_REPEATED
             : LW_ROUTINE;
}
