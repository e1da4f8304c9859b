#include "lib/nest/choose/forks.h"
#include "lib/nest/choose/cost.h"

int
lw_usual_way (const lw_fork *fork)
{
  int busier = fork->work[0] == fork->work[1] ? LW_NONE
                                              : fork->work[1] > fork->work[0];
  if (!fork->has_counter)
    return busier;
  if (fork->comparison == LW_SAME || fork->comparison == LW_DIFFERENT)
    return fork->comparison == LW_SAME;

  int below
      = fork->comparison == LW_GREATER || fork->comparison == LW_AT_LEAST;
  if (fork->bound_is_constant)
    return fork->bound <= LW_WIDEST_BORDER ? !below : below;
  return fork->is_ring || fork->bound_ends_loop || busier == LW_NONE ? below
                                                                     : busier;
}
