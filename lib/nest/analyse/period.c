/* Values that repeat after a few trips: an index such as i % 4, or one that
   goes round by k = (k + 1) & 3, and whatever follows from that alone.

   A load is among them only if no store reaches it, which the plan has to
   show.  */

#include "lib/nest/analyse/analysis.h"
#include "lib/gcd.h"

int
lw_least_common_multiple (int a, int b)
{
  return a / (int) lw_gcd (a, b) * b;
}

int
lw_short_modulus (const lw_nest *nest, int n)
{
  const lw_node *node = &nest->node[n];
  if ((node->function != LW_MASK && node->function != LW_REMAINDER)
      || nest->node[node->operand[1]].operation != LW_LITERAL)
    return 0;
  int64_t constant = nest->node[node->operand[1]].constant;
  if (constant < 1 || constant > LW_MAX_PERIOD
      || (node->function == LW_MASK && (constant & (constant + 1)) != 0))
    return 0;
  return (int) constant + (node->function == LW_MASK);
}

/* The modulus of the header N if each trip adds a little to it and takes the
   remainder; otherwise 0.  */
static int
modulus_of_cycle (const lw_nest *nest, int n)
{
  const lw_node *header = &nest->node[n];
  int modulus = lw_short_modulus (nest, header->operand[1]);
  if (!modulus)
    return 0;
  const lw_node *sum = &nest->node[nest->node[header->operand[1]].operand[0]];
  if (sum->operation != LW_SUM || sum->operand[0] != n
      || nest->node[sum->operand[1]].operation != LW_LITERAL)
    return 0;
  int64_t step = nest->node[sum->operand[1]].constant;
  return step > 0 && step < modulus
                 && 2 * modulus <= lw_scalar_range (header->type).high
             ? modulus
             : 0;
}

/* It stays below its modulus if it starts there.  */
void
lw_demand_cycles (lw_analysis *analysis, const lw_allowed *allowed)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      int modulus = allowed->periods && node->operation == LW_HEADER
                            && !lw_is_recurrence (analysis, n)
                        ? modulus_of_cycle (nest, n)
                        : 0;
      lw_relation starts_inside = { LW_LESS,
                                    { node->type.width, false, false },
                                    lw_poly_constant (0),
                                    lw_poly_constant (modulus) };
      if (modulus)
        starts_inside.left = *lw_poly_of (analysis, node->operand[0]);
      analysis->cycle[n] = modulus && lw_is_invariant (&starts_inside.left)
                                   && lw_demand (&analysis->guard,
                                                 starts_inside, LW_FOR_CYCLE)
                               ? (uint8_t) modulus
                               : 0;
    }
}

/* Whether the recurrence N, which rises by STEP in LEAF, is never negative and
   does not wrap.  No program waits for 2**63 trips.  */
static bool
only_rises (const lw_analysis *analysis, int n, int leaf, int64_t step)
{
  const lw_bounds *bounds = &analysis->guard.bounds;
  const lw_poly *p = lw_poly_of (analysis, n);
  lw_scalar type = analysis->nest->node[n].type;
  if (step < 0 || !lw_proved_nonnegative (bounds, *p))
    return false;
  lw_poly first = lw_poly_without (p, LW_TRIP + leaf, LW_TRIP + leaf);
  lw_poly last = lw_poly_add (
      first,
      lw_poly_scale (lw_poly_offset (analysis->count[leaf].trips, -1), step));
  return analysis->value[n].exact || lw_proved_to_fit (bounds, &last, type)
         || (type.width == 64 && step == 1 && lw_poly_is_constant (&first)
             && lw_poly_constant_term (&first) <= INT32_MAX);
}

/* Whether the short modulus NODE keeps its period where its operand wraps.  */
static bool
ignores_wrap (const lw_node *node, int modulus)
{
  return node->function == LW_MASK
         || (!node->type.is_signed && !(modulus & (modulus - 1)));
}

/* The period of N if it is a short modulus of a recurrence; otherwise 0.  */
static int
own_period (const lw_analysis *analysis, int n, int leaf)
{
  const lw_node *node = &analysis->nest->node[n];
  int modulus = lw_short_modulus (analysis->nest, n);
  if (!modulus)
    return 0;
  lw_poly stride = lw_stride (lw_poly_of (analysis, node->operand[0]), leaf);
  int64_t step = lw_poly_constant_term (&stride);
  if (!lw_poly_is_constant (&stride)
      || !(ignores_wrap (node, modulus)
           || only_rises (analysis, node->operand[0], leaf, step)))
    return 0;
  int rest = (int) (step % modulus);
  return modulus / (int) lw_gcd (modulus, rest < 0 ? -rest : rest);
}

/* Whether the kept node N is made from periodic values and invariants alone,
   and may be computed ahead of LEAF.  */
static bool
follows_period (const lw_analysis *analysis, int n, int leaf)
{
  const lw_node *node = &analysis->nest->node[n];
  bool is_load = node->operation == LW_LOAD && !lw_cell_of (analysis, n)
                 && analysis->nest->access[node->access].kind;
  if (!is_load && (!lw_is_pure (node) || node->may_trap))
    return false;
  bool found = false;
  unsigned needed = lw_needed_operands (analysis, n);
  for (int i = 0; needed >> i; i++)
    {
      int operand = node->operand[i];
      if (!(needed >> i & 1))
        continue;
      found |= analysis->periodic[operand];
      if (!analysis->periodic[operand]
          && (!lw_is_recurrence (analysis, operand)
              || analysis->varies[operand] >> leaf & 1))
        return false;
    }
  return found;
}

int
lw_find_period (lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  int period = 1;
  for (int n = 0; n < nest->nodes && period <= LW_MAX_PERIOD; n++)
    if (nest->node[n].loop == leaf && analysis->kept[n])
      {
        int own = analysis->cycle[n] ? analysis->cycle[n]
                                     : own_period (analysis, n, leaf);
        analysis->periodic[n] = own > 1 || follows_period (analysis, n, leaf);
        period = own > 1 ? lw_least_common_multiple (period, own) : period;
      }
  return period > 1 && period <= LW_MAX_PERIOD ? period : 0;
}

/* Whether the recurrence N goes on from row to row of the loops from TOP to
   LEAF as a number, and not merely modulo its width.  */
static bool
rises_across_rows (const lw_analysis *analysis, int n, int top, int leaf)
{
  for (int loop = top; loop < leaf; loop++)
    {
      lw_poly outer = lw_stride (lw_poly_of (analysis, n), loop);
      lw_poly row
          = lw_poly_multiply (lw_stride (lw_poly_of (analysis, n), loop + 1),
                              analysis->count[loop + 1].trips);
      if (!lw_poly_equal (&outer, &row))
        return false;
    }
  return true;
}

bool
lw_period_spans_rows (const lw_analysis *analysis, int top, int leaf)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].loop == leaf && analysis->kept[n]
        && own_period (analysis, n, leaf) > 1
        && !ignores_wrap (&nest->node[n], lw_short_modulus (nest, n))
        && !rises_across_rows (analysis, nest->node[n].operand[0], top, leaf))
      return false;
  return true;
}

/* Whether the load N is not sure to stay inside the object that it is from. */
static bool
may_leave_its_object (const lw_analysis *analysis, int n)
{
  const lw_footprint *reach
      = &analysis->footprint[analysis->nest->node[n].access];
  return lw_overruns_object (analysis, &reach->start, reach->size);
}

/* In each copy of the body, a periodic index is a constant, and what follows
   from periodic values alone is invariant.  */
bool
lw_period_exposes_a_fault (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  bool fixed[LW_MAX_NODES] = { false };
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      bool follows = lw_is_pure (node) || node->operation == LW_INTRINSIC;
      for (int i = 0; i < node->operands; i++)
        follows = follows && fixed[node->operand[i]];
      fixed[n] = analysis->periodic[n] || !(analysis->varies[n] >> leaf & 1)
                 || (follows && !lw_is_recurrence (analysis, n));
      if (node->loop == leaf && analysis->kept[n] && fixed[n]
          && analysis->varies[n] >> leaf & 1
          && (node->misjudged
              || (node->operation == LW_LOAD
                  && may_leave_its_object (analysis, n))))
        return true;
    }
  return false;
}
