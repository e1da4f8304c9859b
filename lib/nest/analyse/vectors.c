/* Whether the body of a leaf is worth offering to the vectoriser, and with how
   many lanes.  The target says which operations have vectors, and the
   vectoriser has the last word; so a wrong answer makes no wrong code.  */

#include "lib/nest/analyse/overlap.h"

enum
{
  /* Pixels and complex numbers have no more fields, and the shuffles for
     larger records cost more than vectors save.  */
  MAX_INTERLEAVE = 4
};

typedef struct body
{
  const lw_analysis *analysis;
  const lw_nest *nest;
  int leaf;
} body;

static bool
is_in_body (const body *b, int n)
{
  return b->analysis->kept[n] && b->nest->node[n].loop == b->leaf
         && b->analysis->varies[n] >> b->leaf && !b->analysis->periodic[n];
}

/* Whether each trip makes ACCESS afresh, in memory.  */
static bool
is_stream (const body *b, int access)
{
  return is_in_body (b, b->nest->access[access].node)
         && b->analysis->cell_of[access] == LW_NONE;
}

/* The elements by which ACCESS advances in a trip, if that is constant.  */
static bool
element_step (const body *b, int access, int64_t *step)
{
  lw_poly stride = lw_stride (lw_address_of (b->analysis, access), b->leaf);
  if (!lw_has_range (b->analysis, access) || !lw_poly_is_constant (&stride))
    return false;
  *step = lw_poly_constant_term (&stride) / b->nest->access[access].size;
  return lw_poly_constant_term (&stride) % b->nest->access[access].size == 0;
}

/* Whether the stream ACCESS, with its neighbours, fills whole vectors.  */
static bool
fills_vectors (const body *b, int access)
{
  const lw_nest *nest = b->nest;
  int64_t step, size = nest->access[access].size;
  if (!nest->access[access].kind || !element_step (b, access, &step))
    return false;
  if (!lw_access_node (nest, access)->always)
    return step == 1;
  if (step == 0)
    return !lw_is_store (nest, access);

  /* Every target can part odd elements from even ones, and fields that are
   * treated alike need not be parted.  */
  if (step < -1 || step > MAX_INTERLEAVE
      || ((step & (step - 1)) != 0 && !nest->access[access].shuffles
          && (step < 0
              || !lw_treats_fields_alike (b->analysis, b->leaf, (int) step))))
    return false;

  /* A load may skip fields.  */
  if (!lw_is_store (nest, access) && (step & (step - 1)) == 0)
    return true;

  int fields = 0;
  for (int a = 0; a < nest->accesses; a++)
    {
      int64_t offset;
      fields += is_stream (b, a)
                && lw_is_store (nest, a) == lw_is_store (nest, access)
                && lw_fixed_offset (b->analysis, a, access, &offset)
                && offset < step * size && -offset < step * size;
    }
  return fields >= step;
}

/* Whether all that the body does with START, a value from the last trip, is to
   combine it with others by one operation.  Sets *IN_ORDER if that may
   not be regrouped.  */
static bool
is_reduction (const body *b, int start, bool *in_order)
{
  bool partial[LW_MAX_NODES] = { false };
  int kind = 0;
  partial[start] = true;
  for (int n = start + 1; n < b->nest->nodes; n++)
    {
      const lw_node *node = &b->nest->node[n];
      int uses = 0;
      for (int i = 0; i < node->operands && is_in_body (b, n); i++)
        uses += partial[node->operand[i]];
      if (uses == 0 || node->operation == LW_HEADER)
        continue;
      partial[n] = true;
      if (node->operation == LW_CONVERT || node->operation == LW_MERGE
          || (node->operation == LW_STORE && lw_cell_of (b->analysis, n)))
        continue;
      if (uses > 1 || !node->reduction || (kind && kind != node->reduction))
        return false;
      kind = node->reduction;
      *in_order = node->in_order;
    }
  return kind != 0;
}

static bool
is_carried (const body *b, int n)
{
  const lw_node *node = &b->nest->node[n];
  return is_in_body (b, n)
         && (node->operation == LW_HEADER
             || (node->operation == LW_LOAD && !is_stream (b, node->access)));
}

/* Whether the carried value START passes through several ordered additions. */
static bool
starts_chain (const body *b, int start)
{
  int additions[LW_MAX_NODES] = { 0 };
  additions[start] = 1;
  for (int n = start + 1; n < b->nest->nodes; n++)
    {
      const lw_node *node = &b->nest->node[n];
      for (int i = 0; i < node->operands && node->loop == b->leaf; i++)
        if (additions[node->operand[i]] > additions[n]
            && node->operation != LW_HEADER)
          additions[n] = additions[node->operand[i]];
      additions[n] += additions[n] && node->reduction && node->in_order;
      if (additions[n] > 2)
        return true;
    }
  return false;
}

/* Whether the header START only repeats what the last trip has computed from
   its own streams, as a delay of one sample does.  */
static bool
is_delay (const body *b, int start)
{
  const lw_nest *nest = b->nest;
  bool carried[LW_MAX_NODES] = { false };
  if (!nest->shifts_lanes || nest->node[start].operation != LW_HEADER)
    return false;
  for (int n = 0; n < nest->nodes; n++)
    {
      carried[n] = is_carried (b, n);
      for (int i = 0; i < nest->node[n].operands && is_in_body (b, n); i++)
        carried[n] |= carried[nest->node[n].operand[i]];
    }
  return !carried[nest->node[start].operand[1]];
}

/* Sets *LANES, or says why the body has none.  */
static lw_verdict
count_lanes (const body *b, int *lanes)
{
  const lw_nest *nest = b->nest;
  const lw_body *so_far = &b->analysis->body[b->leaf];
  int smallest = nest->vector_bytes, streams = 0;
  if (!smallest)
    return lw_verdict_on (LW_VECTOR_OFF, LW_NONE);
  if (!nest->loop[b->leaf].exits_at_latch)
    return lw_verdict_on (LW_VECTOR_EARLY_EXIT, LW_NONE);
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (!is_in_body (b, n))
        continue;
      bool stream = lw_is_access (node) && is_stream (b, node->access);
      if (stream && !fills_vectors (b, node->access))
        return lw_verdict_on (LW_VECTOR_SCATTERED, n);
      if (node->scalar_only || node->differs_in_vectors
          || node->bytes >= nest->vector_bytes)
        return lw_verdict_on (LW_VECTOR_OPERATION, n);

      /* The lanes of an ordered sum are added one by one, which repays the
         vectors of the other work only once.  */
      bool in_order = false;
      if (is_carried (b, n) && !is_delay (b, n)
          && (!is_reduction (b, n, &in_order)
              || (in_order
                  && (so_far->ordered_sums > 1 || so_far->has_chain))))
        return lw_verdict_on (LW_VECTOR_CARRIED, n);
      streams += stream;
      if (node->bytes && node->bytes < smallest)
        smallest = node->bytes;
    }
  if (!streams)
    return lw_verdict_on (LW_VECTOR_NO_STREAM, LW_NONE);
  *lanes = nest->vector_bytes / smallest;
  return lw_verdict_on (LW_ACCEPTED, LW_NONE);
}

/* Whether the compiler sees ACCESS, which advances by STEP elements, start
   inside a vector.  */
static bool
is_misaligned (const body *b, int access, int64_t step)
{
  const lw_poly *address = lw_address_of (b->analysis, access);
  int base = lw_base_of (b->analysis, address) - LW_NODE_SYMBOL;
  int bytes = b->nest->vector_bytes;
  return bytes && base >= 0 && b->nest->node[base].placed && step != 0
         && (step < 0 || lw_poly_constant_term (address) % bytes != 0);
}

/* Whether STORE is at the same place in every row, and nothing that may meet
   it is anywhere else.  */
static bool
is_shared_by_rows (const body *b, int store)
{
  int row = LW_TRIP + b->nest->loop[b->leaf].parent;
  if (!lw_is_only_child (b->nest, b->leaf)
      || lw_poly_mentions (lw_address_of (b->analysis, store), row, row))
    return false;
  int64_t offset;
  for (int a = 0; a < b->nest->accesses; a++)
    if (lw_conflict (b->nest, store, a)
        && !(lw_fixed_offset (b->analysis, store, a, &offset) && offset == 0))
      return false;
  return true;
}

static bool
is_fill_or_copy (const body *b, int store)
{
  const lw_nest *nest = b->nest;
  const lw_node *node = lw_access_node (nest, store);
  int64_t step;
  if (node->operands <= LW_STORED_OPERAND || !node->always
      || !element_step (b, store, &step) || (step != 1 && step != -1))
    return false;
  int n = node->operand[LW_STORED_OPERAND];
  const lw_node *value = &nest->node[n];
  if (!(b->analysis->varies[n] >> b->leaf))
    return value->fills || nest->access[store].size == 1;

  int64_t source_step, offset;
  return value->operation == LW_LOAD
         && element_step (b, value->access, &source_step)
         && source_step == step
         && (!lw_conflict (nest, store, value->access)
             || lw_fixed_offset (b->analysis, store, value->access, &offset));
}

/* Whether the stream ACCESS has a neighbour that is less than a step away.  */
static bool
is_grouped (const body *b, int access)
{
  int64_t offset, step;
  bool constant = element_step (b, access, &step);
  int64_t reach = constant ? step * b->nest->access[access].size : 0;
  reach = reach < 0 ? -reach : reach;
  for (int a = 0; a < b->nest->accesses; a++)
    if (is_stream (b, a)
        && lw_is_store (b->nest, a) == lw_is_store (b->nest, access)
        && lw_fixed_offset (b->analysis, a, access, &offset) && offset != 0
        && (!reach || (offset < reach && -offset < reach)))
      return true;
  return false;
}

/* Whether a store may meet a later access of its trip at a distance that is
   not known, and one of them would move with its group.  */
static bool
has_grouped_conflict (const body *b)
{
  int64_t offset;
  for (int s = 0; s < b->nest->accesses; s++)
    for (int a = s + 1; a < b->nest->accesses; a++)
      if (is_stream (b, s) && is_stream (b, a) && lw_is_store (b->nest, s)
          && lw_conflict (b->nest, s, a)
          && !lw_fixed_offset (b->analysis, s, a, &offset)
          && (is_grouped (b, s) || is_grouped (b, a)))
        return true;
  return false;
}

static void
describe (lw_analysis *analysis, int leaf)
{
  const body b = { analysis, analysis->nest, leaf };
  lw_body *result = &analysis->body[leaf];
  *result = (lw_body){ 0 };
  for (int n = 0; n < b.nest->nodes; n++)
    {
      bool in_order = false;
      result->reduces |= is_carried (&b, n);
      bool ordered
          = is_carried (&b, n) && is_reduction (&b, n, &in_order) && in_order;
      if (b.nest->node[n].loop == leaf)
        analysis->is_ordered_sum[n] = ordered;
      result->ordered_sums += ordered;
      result->has_chain |= b.nest->misorders_chains && is_carried (&b, n)
                           && starts_chain (&b, n);
      result->stays_scalar
          |= is_in_body (&b, n) && b.nest->node[n].differs_in_vectors;
    }

  result->scalar = count_lanes (&b, &result->lanes);
  result->side_by_side = result->lanes;

  int stores = 0, library_stores = 0, shared_stores = 0;
  for (int a = 0; a < b.nest->accesses; a++)
    {
      if (!is_stream (&b, a))
        continue;
      bool store = lw_is_store (b.nest, a);
      stores += store;
      library_stores += store && is_fill_or_copy (&b, a);
      shared_stores += store && is_shared_by_rows (&b, a);
      int64_t step;
      if (!element_step (&b, a, &step))
        continue;
      if (step > result->interleave && step <= MAX_INTERLEAVE)
        result->interleave = (int) step;
      result->misaligned |= is_misaligned (&b, a, step);
      result->overreads |= !store && b.nest->overreads (step);
    }
  result->stays_scalar |= result->overreads;
  result->is_library_call = stores && library_stores == stores;
  result->rows_share_stores = stores && shared_stores == stores;
  result->keeps_ivdep
      = b.nest->loop[leaf].independent && !has_grouped_conflict (&b);
  result->group = lw_count_group (analysis, leaf);
}

static void
forget_period (lw_analysis *analysis, int leaf)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    if (analysis->nest->node[n].loop == leaf)
      analysis->periodic[n] = false;
}

/* Describes LEAF as it is when unrolled by its period, if that gives it lanes.
   The copies of an ordered sum would form a chain.  */
static bool
describe_unrolled (lw_analysis *analysis, int leaf)
{
  lw_body *result = &analysis->body[leaf];
  if (analysis->nest->loop[leaf].unroll || !lw_is_straight (analysis, leaf))
    return false;
  int period = lw_find_period (analysis, leaf);
  if (!period || lw_period_exposes_a_fault (analysis, leaf))
    return false;
  describe (analysis, leaf);
  if (!result->lanes || result->interleave != 1 || result->ordered_sums
      || result->stays_scalar)
    return false;

  result->side_by_side = result->lanes * period;
  result->lanes = lw_least_common_multiple (result->lanes, period);
  result->period = period;
  result->group = 0;
  result->is_library_call = result->keeps_ivdep = false;
  return true;
}

void
lw_describe_body (lw_analysis *analysis, int leaf, const lw_allowed *allowed)
{
  describe (analysis, leaf);
  lw_body as_it_is = analysis->body[leaf];
  if (as_it_is.lanes || !allowed->periods
      || describe_unrolled (analysis, leaf))
    return;
  forget_period (analysis, leaf);
  analysis->body[leaf] = as_it_is;
}
