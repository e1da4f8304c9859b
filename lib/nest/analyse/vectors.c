/* Foretells what GCC's vectoriser and its library idioms will make of the
   innermost loop.  A wrong forecast costs speed or size, never correctness. */

#include "lib/nest/analyse/overlap.h"
#include "lib/nest/propose/plan.h"

enum
{
  MAX_INTERLEAVE = 4,

  /* Smaller elements need a byte shuffle to be reversed or taken in threes. */
  EASY_SHUFFLE = 4
};

static bool
is_in_body (const lw_plan *plan, int n)
{
  int innermost = lw_innermost (plan->analysis.nest);
  return plan->kept[n] && plan->analysis.nest->node[n].loop == innermost
         && plan->varies[n] >> innermost;
}

static bool
is_stream (const lw_plan *plan, int access)
{
  return is_in_body (plan, plan->analysis.nest->access[access].node)
         && plan->analysis.cell_of[access] == LW_NONE;
}

/* The elements by which ACCESS advances in a trip, if that is constant.  */
static bool
element_step (const lw_plan *plan, int access, int64_t *step)
{
  const lw_nest *nest = plan->analysis.nest;
  lw_poly stride = lw_stride (lw_address_of (&plan->analysis, access),
                              lw_innermost (nest));
  if (!lw_has_range (&plan->analysis, access)
      || !lw_poly_is_constant (&stride))
    return false;
  *step = lw_poly_constant_term (&stride) / nest->access[access].size;
  return lw_poly_constant_term (&stride) % nest->access[access].size == 0;
}

static bool
has_vector_form (const lw_plan *plan, int access)
{
  const lw_nest *nest = plan->analysis.nest;
  int64_t step, size = nest->access[access].size;
  if (!nest->access[access].kind || !lw_access_node (nest, access)->always
      || !element_step (plan, access, &step))
    return false;
  if (step == 0)
    return !lw_is_store (nest, access);
  if (step < -1 || step > MAX_INTERLEAVE
      || ((step == -1 || step == 3) && size < EASY_SHUFFLE))
    return false;

  int fields = 0;
  for (int a = 0; a < nest->accesses; a++)
    {
      int64_t offset;
      fields += is_stream (plan, a)
                && lw_is_store (nest, a) == lw_is_store (nest, access)
                && lw_fixed_offset (&plan->analysis, a, access, &offset)
                && offset < step * size && -offset < step * size;
    }
  return fields >= step;
}

/* Whether all that the body does with START, a value from the last trip, is to
   combine it with others by one operation that may be regrouped.  */
static bool
is_reduction (const lw_plan *plan, int start)
{
  const lw_nest *nest = plan->analysis.nest;
  bool partial[LW_MAX_NODES] = { false };
  int kind = 0;
  partial[start] = true;
  for (int n = start + 1; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      int uses = 0;
      for (int i = 0; i < node->operands && is_in_body (plan, n); i++)
        uses += partial[node->operand[i]];
      if (uses == 0 || node->operation == LW_HEADER)
        continue;
      partial[n] = true;
      if (node->operation == LW_CONVERT || node->operation == LW_MERGE
          || (node->operation == LW_STORE && lw_cell_of (&plan->analysis, n)))
        continue;
      if (uses > 1 || !node->reduction || (kind && kind != node->reduction))
        return false;
      kind = node->reduction;
    }
  return kind != 0;
}

static bool
is_carried_in_body (const lw_plan *plan, int n)
{
  const lw_node *node = &plan->analysis.nest->node[n];
  return is_in_body (plan, n)
         && (node->operation == LW_HEADER
             || (node->operation == LW_LOAD
                 && !is_stream (plan, node->access)));
}

bool
lw_has_reduction (const lw_plan *plan)
{
  for (int n = 0; n < plan->analysis.nest->nodes; n++)
    if (is_carried_in_body (plan, n))
      return true;
  return false;
}

bool
lw_is_interleaved (const lw_plan *plan)
{
  for (int a = 0; a < plan->analysis.nest->accesses; a++)
    {
      int64_t step;
      if (is_stream (plan, a) && element_step (plan, a, &step) && step > 1)
        return true;
    }
  return false;
}

bool
lw_is_known_misaligned (const lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      const lw_poly *address = lw_address_of (&plan->analysis, a);
      int base = lw_base_of (&plan->analysis, address) - LW_NODE_SYMBOL;
      int64_t step;
      if (is_stream (plan, a) && base >= 0 && nest->node[base].placed
          && element_step (plan, a, &step) && step != 0
          && (step < 0
              || lw_poly_constant_term (address) % policy->vector_bytes != 0))
        return true;
    }
  return false;
}

bool
lw_descends_in_leaps (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      int64_t step;
      if (is_stream (plan, a) && !lw_is_store (nest, a)
          && element_step (plan, a, &step) && nest->overreads (step))
        return true;
    }
  return false;
}

bool
lw_rows_share_stores (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int row = LW_TRIP + lw_innermost (nest) - 1, stores = 0;
  for (int a = 0; a < nest->accesses && nest->loops > 1; a++)
    if (is_stream (plan, a) && lw_is_store (nest, a))
      {
        stores++;
        if (lw_poly_mentions (lw_address_of (&plan->analysis, a), row, row))
          return false;
        int64_t offset;
        for (int b = 0; b < nest->accesses; b++)
          if (lw_conflict (nest, a, b)
              && !(lw_fixed_offset (&plan->analysis, a, b, &offset)
                   && offset == 0))
            return false;
      }
  return stores > 0;
}

int
lw_vector_lanes (const lw_plan *plan, const lw_policy *policy)
{
  const lw_nest *nest = plan->analysis.nest;
  int smallest = policy->vector_bytes, largest = 0, streams = 0;
  if (!smallest || !nest->loop[lw_innermost (nest)].exits_at_latch)
    return 0;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!is_in_body (plan, n))
        continue;
      bool memory = node->operation == LW_LOAD || node->operation == LW_STORE;
      bool stream = memory && is_stream (plan, node->access);
      if (node->scalar_only
          || (stream && !has_vector_form (plan, node->access)))
        return 0;
      if (is_carried_in_body (plan, n) && !is_reduction (plan, n))
        return 0;
      streams += stream;
      if (node->bytes && node->bytes < smallest)
        smallest = node->bytes;
      largest = node->bytes > largest ? node->bytes : largest;
    }
  return streams && largest < policy->vector_bytes
             ? policy->vector_bytes / smallest
             : 0;
}

static bool
is_fill_or_copy (const lw_plan *plan, int store)
{
  const lw_nest *nest = plan->analysis.nest;
  const lw_node *node = lw_access_node (nest, store);
  int64_t step;
  if (node->operands <= LW_STORED_OPERAND || !element_step (plan, store, &step)
      || (step != 1 && step != -1))
    return false;
  int n = node->operand[LW_STORED_OPERAND];
  const lw_node *value = &nest->node[n];
  if (!(plan->varies[n] >> lw_innermost (nest)))
    return value->fills || nest->access[store].size == 1;

  int64_t source_step, offset;
  return value->operation == LW_LOAD
         && element_step (plan, value->access, &source_step)
         && source_step == step
         && (!lw_conflict (nest, store, value->access)
             || lw_fixed_offset (&plan->analysis, store, value->access,
                                 &offset));
}

bool
lw_is_library_loop (const lw_plan *plan)
{
  const lw_nest *nest = plan->analysis.nest;
  int stores = 0;
  for (int a = 0; a < nest->accesses; a++)
    if (is_stream (plan, a) && lw_is_store (nest, a))
      {
        if (!is_fill_or_copy (plan, a))
          return false;
        stores++;
      }
  return stores > 0;
}
