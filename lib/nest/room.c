/* Whether a nest fits the objects whose sizes the compiler knows.

     char name[20];
     for (i = 0; i < 64; i++)
       {
         if (i >= size)
           return -1;
         name[i] = 0;
       }

   Here only the check keeps the loop inside its array.  A copy without it can
   never run, and GCC would warn of the overflow in that copy.  */

#include "lib/nest/plan.h"

/* The offsets from its base that ACCESS is sure to span, as two polynomials:
   FIRST is that of its lowest byte, and END is just past its highest.  */
static void
find_span (const lw_analysis *analysis, int access, int base, lw_poly *first,
           lw_poly *end)
{
  const lw_poly *address = lw_address_of (analysis, access);
  *first = lw_poly_without (address, LW_TRIP, LW_QUOTIENT - 1);
  *first = lw_poly_without (first, base, base);
  *end = lw_poly_offset (*first, analysis->nest->access[access].size);
  for (int level = 0; level < analysis->nest->depth; level++)
    {
      lw_poly stride = lw_stride (address, level);
      int64_t trips = lw_bounds_of (&analysis->guard.bounds,
                                    &analysis->count[level].trips)
                          .low;
      lw_poly *far = lw_poly_constant_term (&stride) < 0 ? first : end;
      if (lw_poly_is_constant (&stride) && trips > 1)
        *far = lw_poly_add_scaled (far, trips - 1, &stride);
    }
}

lw_refusal
lw_weigh_room (const lw_analysis *analysis, int fewest)
{
  const lw_nest *nest = analysis->nest;
  const lw_bounds *bounds = &analysis->guard.bounds;
  lw_refusal why = LW_ACCEPTED;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_poly *address = lw_address_of (analysis, a);
      int base = lw_base_of (analysis, address);
      lw_interval room = base ? nest->node[base - LW_NODE_SYMBOL].room
                              : (lw_interval){ 0, 0 };
      if (room.low == room.high || !lw_varies_from (address, 0))
        continue;

      lw_poly first, end;
      find_span (analysis, a, base, &first, &end);
      lw_poly span = lw_poly_subtract (end, first);
      if (lw_bounds_of (bounds, &first).high < room.low
          || lw_bounds_of (bounds, &end).low > room.high
          || lw_bounds_of (bounds, &span).low > room.high - room.low)
        return LW_COST_OVERRUN;
      if (lw_varies_from (address, lw_innermost (nest))
          && (room.high - room.low) / fewest < nest->access[a].size
          && nest->depth == 1)
        why = LW_COST_SHORT;
    }
  return why;
}
