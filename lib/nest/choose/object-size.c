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

#include "lib/nest/choose/cost.h"

/* The fewest trips of LOOP, but up to WANTED if its count allows.  */
static int64_t
trips_of (const lw_analysis *analysis, int loop, int64_t wanted)
{
  lw_interval trips
      = lw_bounds_of (&analysis->guard.bounds, &analysis->count[loop].trips);
  wanted = wanted < trips.high ? wanted : trips.high;
  wanted = wanted > trips.low ? wanted : trips.low;
  return wanted > 1 ? wanted : 1;
}

static bool
overruns (const lw_analysis *analysis, int access, int64_t fewest)
{
  const lw_nest *nest = analysis->nest;
  const lw_poly *address = lw_address_of (analysis, access);
  int base = lw_base_of (analysis, address);
  lw_interval object = base ? nest->node[base - LW_NODE_SYMBOL].object
                            : (lw_interval){ 0, 0 };
  if (object.low == object.high || !lw_varies_from (address, 0))
    return false;

  /* The offsets of the lowest byte, and just past the highest.  */
  lw_poly first = lw_poly_without (address, LW_TRIP, LW_QUOTIENT - 1);
  first = lw_poly_without (&first, base, base);
  lw_poly end = lw_poly_offset (first, nest->access[access].size);
  for (int loop = lw_access_node (nest, access)->loop; loop != LW_NONE;
       loop = nest->loop[loop].parent)
    {
      int64_t trips = trips_of (analysis, loop, fewest);
      fewest = (fewest - 1) / trips + 1;
      lw_poly stride = lw_stride (address, loop);
      lw_poly *far = lw_poly_constant_term (&stride) < 0 ? &first : &end;
      if (lw_poly_is_constant (&stride))
        *far = lw_poly_add_scaled (far, trips - 1, &stride);
    }

  const lw_bounds *bounds = &analysis->guard.bounds;
  lw_poly span = lw_poly_subtract (end, first);
  return lw_bounds_of (bounds, &first).high < object.low
         || lw_bounds_of (bounds, &end).low > object.high
         || lw_bounds_of (bounds, &span).low > object.high - object.low;
}

bool
lw_stores_to_small_object (const lw_analysis *analysis, int leaf, int bytes)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_poly *address = lw_address_of (analysis, a);
      int base = lw_base_of (analysis, address) - LW_NODE_SYMBOL;
      if (base < 0 || !lw_is_store (nest, a)
          || lw_access_node (nest, a)->loop != leaf
          || !lw_varies_from (address, leaf))
        continue;
      lw_interval object = nest->node[base].object;
      if (object.low != object.high && object.high - object.low < bytes)
        return true;
    }
  return false;
}

bool
lw_overruns_an_object (const lw_analysis *analysis, int fewest)
{
  for (int a = 0; a < analysis->nest->accesses; a++)
    if (overruns (analysis, a, fewest))
      return true;
  return false;
}
