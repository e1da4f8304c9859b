/* The range of values that a recurrence takes.  */

#include "lib/nest/analysis.h"

bool
lw_extent (lw_analysis *analysis, const lw_poly *p, lw_poly *least,
           lw_poly *span)
{
  *least = lw_poly_without (p, LW_TRIP, LW_QUOTIENT - 1);
  *span = lw_poly_constant (0);
  for (int level = 0; level < analysis->nest->depth; level++)
    {
      lw_poly stride = lw_stride (p, level);
      if (stride.terms == 0)
        continue;

      /* Symbols are mostly sizes, so a stride has the sign of its factors.  */
      lw_poly opposite = lw_poly_scale (stride, -1);
      bool down
          = lw_proved_nonnegative (&analysis->guard.bounds, opposite)
            || (lw_poly_positive_part (&stride).terms == 0
                && !lw_proved_nonnegative (&analysis->guard.bounds, stride));
      lw_poly size = down ? opposite : stride;
      if (!lw_demand_nonnegative (&analysis->guard, size, LW_FOR_ARITHMETIC))
        return false;
      lw_poly reach = lw_poly_multiply (
          size, lw_poly_offset (analysis->count[level].trips, -1));
      *span = lw_poly_add (*span, reach);
      if (down)
        *least = lw_poly_subtract (*least, reach);
    }
  return lw_poly_known (least) && lw_poly_known (span);
}
