/* Whether one trip of a leaf has work enough for a vector: like statements on
   adjacent addresses, or ordered sums side by side.  The vectoriser has the
   last word, so a wrong answer makes no wrong code.  */

#include "lib/nest/analyse/overlap.h"

enum
{
  SMALLEST_VECTOR = 8 /* In bytes.  */
};

/* Whether each trip of LEAF makes ACCESS in memory, at a known address.  */
static bool
is_member (const lw_analysis *analysis, int leaf, int access)
{
  const lw_node *node = lw_access_node (analysis->nest, access);
  return lw_is_in_memory (analysis, access, leaf) && !node->scalar_only
         && analysis->nest->access[access].kind
         && lw_has_range (analysis, access);
}

/* Whether A and B are two loads, or store the results of one operation.  */
static bool
are_alike (const lw_nest *nest, int a, int b)
{
  const lw_node *x = lw_access_node (nest, a), *y = lw_access_node (nest, b);
  if (x->operation != y->operation || x->operands != y->operands
      || nest->access[a].size != nest->access[b].size)
    return false;
  return x->operands <= LW_STORED_OPERAND
         || nest->node[x->operand[LW_STORED_OPERAND]].operation
                == nest->node[y->operand[LW_STORED_OPERAND]].operation;
}

/* How many accesses like FIRST lie side by side from it upwards.  */
static int
run_from (const lw_analysis *analysis, int leaf, int first)
{
  const lw_nest *nest = analysis->nest;
  int64_t size = nest->access[first].size, offset;
  uint32_t taken = 1;
  for (int a = 0; a < nest->accesses; a++)
    if (is_member (analysis, leaf, a) && are_alike (nest, a, first)
        && lw_fixed_offset (analysis, a, first, &offset) && offset > 0
        && offset % size == 0 && offset / size < 31)
      taken |= 1u << offset / size;
  return __builtin_ctz (~taken);
}

/* The lanes of the widest vector that adjacent stores, or loads, fill; or 0.
 */
static int
widest_run (const lw_analysis *analysis, int leaf, bool stores)
{
  const lw_nest *nest = analysis->nest;
  int widest = 0;
  for (int a = 0; a < nest->accesses; a++)
    if (lw_is_store (nest, a) == stores && is_member (analysis, leaf, a))
      {
        int64_t full = nest->vector_bytes / nest->access[a].size;
        int run = run_from (analysis, leaf, a);
        run = run < full ? run : (int) full;
        if (run > 1 && run > widest
            && run * nest->access[a].size >= SMALLEST_VECTOR)
          widest = run;
      }
  return widest;
}

bool
lw_treats_fields_alike (const lw_analysis *analysis, int leaf, int fields)
{
  bool loads = false, stores = false;
  for (int a = 0; a < analysis->nest->accesses; a++)
    if (is_member (analysis, leaf, a)
        && run_from (analysis, leaf, a) >= fields)
      *(lw_is_store (analysis->nest, a) ? &stores : &loads) = true;
  return loads && stores;
}

int
lw_count_streams (const lw_analysis *analysis, int leaf)
{
  int first[LW_MAX_ACCESSES], streams = 0;
  for (int a = 0; a < analysis->nest->accesses; a++)
    if (lw_is_in_memory (analysis, a, leaf) && lw_has_range (analysis, a))
      {
        int64_t offset;
        int s = 0;
        while (s < streams
               && !lw_fixed_offset (analysis, a, first[s], &offset))
          s++;
        if (s == streams)
          first[streams++] = a;
      }
  return streams;
}

static bool
stores_to_memory (const lw_analysis *analysis, int access, int leaf)
{
  return lw_is_in_memory (analysis, access, leaf)
         && lw_is_store (analysis->nest, access);
}

int
lw_count_store_pairs (const lw_analysis *analysis, int leaf)
{
  int pairs = 0;
  int64_t offset;
  for (int a = 0; a < analysis->nest->accesses; a++)
    for (int b = 0; b < a && stores_to_memory (analysis, a, leaf); b++)
      pairs += stores_to_memory (analysis, b, leaf)
               && lw_conflict (analysis->nest, a, b)
               && !lw_fixed_offset (analysis, a, b, &offset);
  return pairs;
}

bool
lw_is_straight (const lw_analysis *analysis, int loop)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].loop == loop && analysis->kept[n]
        && !lw_is_pure (&nest->node[n]) && !lw_is_access (&nest->node[n])
        && nest->node[n].operation != LW_HEADER
        && nest->node[n].operation != LW_LEAVE)
      return false;
  return nest->loop[loop].exits_at_latch;
}

static bool
is_power_of_two (const lw_node *node)
{
  return node->operation == LW_LITERAL
         && __builtin_popcountll ((uint64_t) node->constant) == 1;
}

bool
lw_has_wide_product (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].operation == LW_PRODUCT && nest->node[n].type.width > 32
        && analysis->kept[n] && analysis->varies[n] >> leaf & 1
        && !is_power_of_two (&nest->node[nest->node[n].operand[1]]))
      return true;
  return false;
}

int
lw_count_group (const lw_analysis *analysis, int leaf)
{
  const lw_body *body = &analysis->body[leaf];
  if (!analysis->nest->vector_bytes || body->stays_scalar
      || analysis->nest->loop[leaf].open_ended
      || !lw_is_straight (analysis, leaf)
      || lw_has_wide_product (analysis, leaf))
    return 0;
  int loads = widest_run (analysis, leaf, false);
  if (!loads)
    return 0;
  int stores = widest_run (analysis, leaf, true);
  if (stores)
    return stores;
  return body->ordered_sums < 2       ? 0
         : body->ordered_sums < loads ? body->ordered_sums
                                      : loads;
}
