/* How often a loop is likely to be run, judged from the code around it.  Only
   the cost model asks, so a wrong guess makes no wrong code.  */

#ifndef LW_HEAT_H
#define LW_HEAT_H

#include <stdbool.h>

typedef enum lw_heat
{
  LW_SET_UP,  /* Once for an object, a file or the program.  */
  LW_ROUTINE, /* Once for each block of data, for all that is known.  */
  LW_REPEATED /* Many times for each.  */
} lw_heat;

/* What a function does, and who calls it.  */
typedef struct lw_function_traits
{
  bool profiled;      /* Its counts are measured, and cold loops left out.  */
  bool runs_once;     /* As 'main' and static constructors do.  */
  bool allocates;     /* Most calls of it take or free memory, or print.  */
  bool calls_nothing; /* On its usual paths, built-ins aside.  */

  bool has_unknown_callers;
  bool has_callers;
  lw_heat hottest_call; /* Among the callers that are known.  */
} lw_function_traits;

/* The heat of a statement in such a function, IN_LOOP or not.  */
lw_heat lw_heat_in (const lw_function_traits *function, bool in_loop);

#endif
