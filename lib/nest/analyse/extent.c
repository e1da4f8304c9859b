/* The range of values that a recurrence takes.  */

#include "lib/nest/analyse/analysis.h"

/* Asks that SIZE is not negative.  A product of sizes is tested factor by
   factor, which takes no multiplication and so no test that one is exact.  */
static bool
demand_size (lw_guard *guard, lw_poly size)
{
  bool by_factors = size.terms == 1 && size.term[0].factor > 0
                    && !lw_proved_nonnegative (&guard->bounds, size);
  lw_monomial factors = by_factors ? size.term[0].monomial : 0;
  for (lw_monomial m = factors; m; m = lw_other_symbols (m))
    by_factors &= guard->bounds.symbol[lw_first_symbol (m)].range.high > 0;
  /* Backstop: the product is demanded below, and these only prove it.  */
  for (lw_monomial m = factors; m && by_factors; m = lw_other_symbols (m))
    if (!lw_demand_nonnegative (guard, lw_poly_symbol (lw_first_symbol (m)),
                                LW_FOR_ARITHMETIC))
      return false;
  return lw_demand_nonnegative (guard, size, LW_FOR_ARITHMETIC);
}

bool
lw_extent_at (const lw_analysis *analysis, lw_guard *guard, int node,
              const lw_poly *p, lw_poly *least, lw_poly *span)
{
  *least = lw_poly_without (p, LW_TRIP, LW_QUOTIENT - 1);
  *span = lw_poly_constant (0);
  for (int loop = 0; loop < analysis->nest->loops; loop++)
    {
      lw_poly stride = lw_stride (p, loop);
      if (stride.terms == 0)
        continue;

      /* Symbols are mostly sizes, so a stride has the sign of its factors.  */
      lw_poly opposite = lw_poly_scale (stride, -1);
      bool down = lw_proved_nonnegative (&guard->bounds, opposite)
                  || (lw_poly_positive_part (&stride).terms == 0
                      && !lw_proved_nonnegative (&guard->bounds, stride));
      lw_poly size = down ? opposite : stride;
      if (!demand_size (guard, size))
        return false;
      const lw_count *count = &analysis->count[loop];
      lw_poly reach = lw_poly_multiply (
          size, lw_poly_offset (count->trips, node > count->test ? -2 : -1));
      *span = lw_poly_add (*span, reach);
      if (down)
        *least = lw_poly_subtract (*least, reach);
    }
  return lw_poly_known (least) && lw_poly_known (span);
}

bool
lw_extent (const lw_analysis *analysis, lw_guard *guard, const lw_poly *p,
           lw_poly *least, lw_poly *span)
{
  return lw_extent_at (analysis, guard, LW_NONE, p, least, span);
}
