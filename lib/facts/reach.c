#include "lib/facts/reach.h"

#include <stdlib.h>

#include "lib/facts/state.h"

enum
{
  MAX_LENGTH = 16,
  MAX_WALK = 24,
  SMALL_RANGE = 1
};

static bool
is_opaque (const lw_ssa_value *v)
{
  return (v->op == LW_SSA_UNKNOWN || v->op == LW_SSA_PRODUCT)
         && v->high - v->low > SMALL_RANGE;
}

/* Whether VALUE is computed within LOOP from its PHIs and invariants alone. */
static bool
self_contained (const lw_ssa *ssa, int loop, int value, int *fuel)
{
  const lw_ssa_value *v = &ssa->values[value];
  if (lw_ssa_invariant (ssa, value, loop) || lw_ssa_is_comparison (v)
      || lw_ssa_carrier (ssa, value) != LW_SSA_NONE)
    return true;
  if (--*fuel < 0 || is_opaque (v))
    return false;
  for (int i = v->op == LW_SSA_SELECT; i < lw_ssa_input_count (ssa, value);
       i++)
    if (!self_contained (ssa, loop, lw_ssa_input (ssa, value, i), fuel))
      return false;
  return true;
}

/* Whether the test just before the latch compares PHI or its next value.  */
static bool
ends_loop (const lw_prover *prover, int loop, int phi)
{
  const lw_ssa *ssa = prover->ssa;
  int block = prover->guarded[ssa->loops[loop].latch];
  if (block <= ssa->loops[loop].header)
    return false;
  bool holds;
  const int *sides = ssa->values[lw_guard_of (ssa, block, &holds)].operand;
  int next = lw_ssa_next (ssa, phi);
  return sides[0] == phi || sides[1] == phi || sides[0] == next
         || sides[1] == next;
}

static lw_reach
reach_of_carried (const lw_prover *prover, int loop, int phi)
{
  const lw_ssa *ssa = prover->ssa;
  int fuel = MAX_WALK, next = lw_ssa_next (ssa, phi);
  if (lw_counter_of (prover, phi)->is_affine
      || self_contained (ssa, loop, next, &fuel)
      || (ssa->values[next].op != LW_SSA_UNKNOWN
          && ends_loop (prover, loop, phi)))
    return (lw_reach){ loop, 0, 0, 0 };
  return (lw_reach){ LW_SSA_NONE, 0, 0, ssa->values[phi].block };
}

static lw_reach
reach_of_computed (const lw_ssa *ssa, const lw_reach *reach, const int *depth,
                   int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  lw_reach best = { LW_SSA_NONE, 0, 0, 0 };
  int opaque = 0;
  for (int i = v->op == LW_SSA_SELECT; i < lw_ssa_input_count (ssa, value);
       i++)
    {
      int input = lw_ssa_input (ssa, value, i);
      bool merges = v->op == LW_SSA_PHI;
      int from = merges ? lw_ssa_predecessor (ssa, v->block, i) : v->block;
      if (merges && from >= v->block)
        return (lw_reach){ LW_SSA_NONE, 0, 0, v->block };
      lw_reach r = reach[input];
      opaque = r.opaque > opaque ? r.opaque : opaque;
      if (r.loop == LW_SSA_NONE || r.length == MAX_LENGTH)
        continue;
      r.length++;
      if (!lw_ssa_inside (ssa, from, r.loop))
        r.distance += depth[from] - depth[ssa->values[input].block];
      if (!lw_ssa_inside (ssa, v->block, r.loop))
        r.distance += merges;
      /* A loop that has just ended says more than one around the place.  */
      if (best.loop == LW_SSA_NONE
          || ssa->loops[r.loop].header > ssa->loops[best.loop].header
          || (r.loop == best.loop && r.distance < best.distance))
        best = r;
    }
  best.opaque = opaque;
  return best;
}

lw_reach *
lw_find_reach (const lw_prover *prover)
{
  const lw_ssa *ssa = prover->ssa;
  lw_reach *reach = calloc ((size_t) ssa->value_count + 1, sizeof *reach);
  int *depth = calloc ((size_t) ssa->block_count, sizeof *depth);
  if (!reach || !depth)
    {
      free (reach);
      free (depth);
      return NULL;
    }
  for (int block = 1; block < ssa->block_count; block++)
    depth[block] = depth[ssa->blocks[block].dominator] + 1;
  for (int value = 0; value < ssa->value_count; value++)
    {
      const lw_ssa_value *v = &ssa->values[value];
      int loop = lw_ssa_carrier (ssa, value);
      if (loop != LW_SSA_NONE)
        reach[value] = reach_of_carried (prover, loop, value);
      else if (is_opaque (v))
        reach[value] = (lw_reach){ LW_SSA_NONE, 0, 0, v->block };
      else
        reach[value] = reach_of_computed (ssa, reach, depth, value);
    }
  free (depth);
  return reach;
}
