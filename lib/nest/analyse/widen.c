/* Widening: an index that may wrap becomes a full-width recurrence.

     for (unsigned i = 0; i < n; i++)        for (size_t t = 0; t < n; t++)
       out[i] = in[i + lag];                   out[t] = in[t + lag];

   The two are equal when every narrow value that is extended fits its own type
   on every trip: here, when n + lag <= 2**32.  */

#include <limits.h>

#include "lib/nest/analyse/analysis.h"

/* Marks the recurrences that N is computed from.  */
static void
mark_sources (const lw_analysis *analysis, int n, bool *marked)
{
  const lw_nest *nest = analysis->nest;
  const lw_node *node = &nest->node[n];
  if (marked[n] || !lw_is_recurrence (analysis, n))
    return;
  marked[n] = true;
  for (int i = 0; i < node->operands; i++)
    mark_sources (analysis, node->operand[i], marked);
  for (int i = 0; i < 2 && lw_is_choice (analysis, n); i++)
    mark_sources (analysis, nest->node[node->chooser].operand[i], marked);
  if (node->operation == LW_LOAD && node->loop != LW_NONE)
    for (int a = 0; a < nest->accesses; a++)
      if (analysis->cell_of[a] == analysis->cell_of[node->access]
          && lw_is_store (nest, a))
        mark_sources (analysis,
                      lw_access_node (nest, a)->operand[LW_STORED_OPERAND],
                      marked);
}

bool
lw_rests_on_guard (const lw_analysis *analysis, int test)
{
  const lw_nest *nest = analysis->nest;
  bool source[LW_MAX_NODES] = { false };
  for (int i = 0; i < nest->node[test].operands; i++)
    mark_sources (analysis, nest->node[test].operand[i], source);
  for (int n = 0; n < nest->nodes; n++)
    if (source[n] && analysis->value[n].assumed)
      return true;
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; source[nest->access[a].node] && b < nest->accesses; b++)
      if (analysis->cell_of[a] != analysis->cell_of[b]
          && lw_conflict (nest, a, b))
        return true;
  return false;
}

/* Whether N extends a byte that may start anywhere, and may have more trips to
   run than it has values.  */
static bool
is_wrapping_byte (const lw_analysis *analysis, int n)
{
  const lw_nest *nest = analysis->nest;
  int width = nest->node[nest->node[n].operand[0]].type.width;
  int loop = nest->node[n].loop;
  lw_poly first = lw_at_start (lw_poly_of (analysis, n));
  if (width > CHAR_BIT || lw_poly_is_constant (&first)
      || !lw_varies_from (lw_poly_of (analysis, n), loop))
    return false;
  uint64_t values = UINT64_C (1) << width, most = nest->loop[loop].most;
  lw_interval trips
      = lw_bounds_of (&analysis->guard.bounds, &analysis->count[loop].trips);
  return trips.high > (int64_t) values && (!most || most > values);
}

/* An extension that feeds no address and no count is often meant to wrap, and
   is not worth a test.  Nor is a byte that indexes a table of its own size. */
bool
lw_keep_useful_extensions (lw_analysis *analysis, const lw_allowed *allowed)
{
  const lw_nest *nest = analysis->nest;
  bool in_address[LW_MAX_NODES] = { false }, tested[LW_MAX_NODES] = { false };
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      if (node->operation == LW_LOAD || node->operation == LW_STORE)
        mark_sources (analysis, node->operand[LW_ADDRESS_OPERAND], in_address);
      else if (node->operation == LW_ENTRY_TEST
               || (node->operation == LW_EXIT_TEST
                   && analysis->count[node->loop].test == n))
        for (int i = 0; i < node->operands; i++)
          mark_sources (analysis, node->operand[i], tested);
    }

  bool kept = true;
  for (int n = 0; n < nest->nodes; n++)
    if (analysis->value[n].assumed && !tested[n]
        && (!in_address[n]
            || (!allowed->unlikely_tests && is_wrapping_byte (analysis, n))))
      {
        analysis->left_narrow[n] = true;
        kept = false;
      }
  return kept;
}

/* The room that an extended value has left at one end of its type.  */
typedef struct margin
{
  lw_poly room;
  int node;
} margin;

enum
{
  MAX_MARGINS = 32
};

/* Adds ROOM to the N MARGINS, so that none implies another.  */
static bool
add_margin (const lw_bounds *bounds, margin *margins, int *n, margin added)
{
  if (lw_proved_nonnegative (bounds, added.room))
    return true;
  int kept = 0;
  for (int i = 0; i < *n; i++)
    if (lw_proved_nonnegative (bounds,
                               lw_poly_subtract (added.room, margins[i].room)))
      return true;
  for (int i = 0; i < *n; i++)
    if (!lw_proved_nonnegative (
            bounds, lw_poly_subtract (margins[i].room, added.room)))
      margins[kept++] = margins[i];
  if (kept == MAX_MARGINS)
    return false;
  margins[kept] = added;
  *n = kept + 1;
  return true;
}

static bool
give_up (lw_analysis *analysis, int n)
{
  analysis->left_narrow[n] = true;
  if (!analysis->widen.why)
    analysis->widen
        = lw_verdict_on (LW_WIDEN_WRAPS, analysis->nest->node[n].operand[0]);
  return false;
}

bool
lw_demand_no_wrap (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  const lw_bounds *bounds = &analysis->guard.bounds;
  margin margins[MAX_MARGINS];
  int count = 0;
  for (int n = 0; n < nest->nodes; n++)
    if (analysis->value[n].assumed)
      {
        lw_interval type
            = lw_scalar_range (nest->node[nest->node[n].operand[0]].type);
        lw_poly least, span;
        if (!lw_extent (analysis, &analysis->guard, lw_poly_of (analysis, n),
                        &least, &span))
          return give_up (analysis, n);
        margin below = { lw_poly_offset (least, -type.low), n };
        margin above = { lw_poly_subtract (lw_poly_constant (type.high),
                                           lw_poly_add (least, span)),
                         n };
        if (!add_margin (bounds, margins, &count, below)
            || !add_margin (bounds, margins, &count, above))
          return give_up (analysis, n);
      }

  for (int i = 0; i < count; i++)
    if (!lw_demand_nonnegative (&analysis->guard, margins[i].room,
                                LW_FOR_WRAP))
      return give_up (analysis, margins[i].node);
  return true;
}
