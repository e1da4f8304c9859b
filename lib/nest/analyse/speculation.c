/* What a guard may compute with, and from which of its tests on.

     for (y = 0; y < h; y++)
       for (x = 0; x < w; x++)
         out[x + s->left] = flag[x] ? out[x + s->right] : 0;

   The program reads s->left only if h and w are positive, so a test that uses
   it has to follow those two.  It may never use s->right, which may hold
   anything or nothing: no test may use that.

   A symbol is ready once it can be evaluated and is sure to be initialised.
   It can be evaluated if every load and partial operation behind it is then
   certain to run.  It is initialised if it is made of values that are, or if
   the program is then certain to branch on it, to make an address of it or to
   wrap a ring with it.  */

#include "lib/nest/analyse/analysis.h"

static int
later (int a, int b)
{
  return a > b ? a : b;
}

static bool
is_branch (const lw_node *node)
{
  return node->operation == LW_BRANCH || node->operation == LW_EXIT_TEST
         || node->operation == LW_ENTRY_TEST || node->operation == LW_GIVEN;
}

/* Whether the program cannot use NODE without using its operand INDEX.  */
static bool
is_strict (const lw_nest *nest, const lw_node *node, int index)
{
  if (node->operation == LW_HEADER)
    return index == 0 || nest->node[node->operand[1]].loop != LW_NONE;
  return node->operation == LW_LEAVE
         || (lw_is_pure (node) && !node->may_ignore_operand);
}

/* The stage at which the program is certain to reach each node, if at any. */
static void
find_stages (const lw_analysis *analysis, int *stage)
{
  const lw_nest *nest = analysis->nest;
  for (int n = 0, reached = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      stage[n] = node->loop == LW_NONE     ? 0
                 : node->certain_from == 0 ? reached
                                           : LW_NEVER;
      if (node->operation == LW_ENTRY_TEST || lw_is_cleared (analysis, n))
        reached = lw_stage_after (n);
    }
}

/* Notes that N is used from STAGE on.  Returns whether that is news.  */
static bool
note_use (lw_analysis *analysis, const int *reached, int n, int stage)
{
  stage = later (stage, reached[n]);
  if (stage >= analysis->used_from[n])
    return false;
  analysis->used_from[n] = stage;
  return true;
}

void
lw_find_certain_uses (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  int *reached = analysis->reached_from;
  find_stages (analysis, reached);
  for (int n = 0; n < nest->nodes; n++)
    analysis->used_from[n] = LW_NEVER;

  /* Only a header has an operand that follows it.  */
  for (bool again = true; again;)
    {
      again = false;
      for (int n = nest->nodes - 1; n >= 0; n--)
        {
          const lw_node *node = &nest->node[n];
          bool acts = is_branch (node) || node->is_ring
                      || (lw_is_access (node) && node->loop != LW_NONE);
          for (int i = 0; i < node->operands; i++)
            if (acts ? !lw_is_access (node) || i != LW_STORED_OPERAND
                     : is_strict (nest, node, i))
              again |= note_use (analysis, reached, node->operand[i],
                                 acts ? reached[n] : analysis->used_from[n])
                       && node->operand[i] > n;
        }
    }
}

/* The latest of STAGE, which has an element for each node, over the symbols of
   P.  A quotient stands for its dividend.  Only what follows the loop has the
   length of a stretch.  */
static int
latest_in (const lw_analysis *analysis, const lw_poly *p, const int *stage)
{
  int latest = 0;
  for (int i = 0; i < p->terms; i++)
    for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
      {
        int symbol = lw_first_symbol (m);
        if (symbol >= LW_NODE_SYMBOL)
          latest = later (latest, stage[symbol - LW_NODE_SYMBOL]);
        else if (symbol == LW_STRETCH)
          latest = LW_NEVER;
        else if (symbol >= LW_QUOTIENT)
          latest = later (
              latest,
              latest_in (analysis,
                         &analysis->count[symbol - LW_QUOTIENT].distance,
                         stage));
      }
  return latest;
}

/* The same over the operands of NODE, which are invariant if it is a symbol.
 */
static int
latest_operand (const lw_analysis *analysis, const lw_node *node,
                const int *stage)
{
  int latest = 0;
  for (int i = 0; i < node->operands; i++)
    {
      const lw_poly *p = lw_poly_of (analysis, node->operand[i]);
      latest = later (latest, lw_has_symbol_operand (analysis, node, i)
                                  ? latest_in (analysis, p, stage)
                                  : LW_NEVER);
    }
  return latest;
}

/* The stage from which node N can be evaluated, given those of the nodes ahead
   of it.  A load or a foreseeable node is run again with all that it depends
   on, and any other is made from the polynomials of its operands.  */
static int
evaluation_stage (const lw_analysis *analysis, int n, const int *stage)
{
  const lw_nest *nest = analysis->nest;
  const lw_node *node = &nest->node[n];
  if (node->loop == LW_NONE)
    return 0;
  bool load = node->operation == LW_LOAD;
  int own = (load ? !nest->access[node->access].never_faults : node->may_trap)
                ? analysis->reached_from[n]
                : 0;
  if (!load && !analysis->foreseeable[n])
    return later (own, node->operation == LW_CONVERT
                               && analysis->foreseeable[node->operand[0]]
                           ? stage[node->operand[0]]
                           : latest_operand (analysis, node, stage));
  for (int i = 0; i < node->operands; i++)
    if (load ? i == LW_PARTS_OPERAND : node->operation != LW_HEADER || i == 0)
      own = later (own, stage[node->operand[i]]);
  return own;
}

/* Whatever is in the polynomial of a node is used when that node is.  */
static void
note_used_symbols (lw_analysis *analysis)
{
  for (int n = 0; n < analysis->nest->nodes; n++)
    {
      const lw_poly *p = lw_poly_of (analysis, n);
      for (int i = 0; i < p->terms && analysis->used_from[n] != LW_NEVER; i++)
        for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
          {
            int source = lw_first_symbol (m) - LW_NODE_SYMBOL;
            if (source >= 0
                && analysis->used_from[n] < analysis->defined_from[source])
              analysis->defined_from[source] = analysis->used_from[n];
          }
    }
}

void
lw_find_ready_symbols (lw_analysis *analysis, bool first)
{
  const lw_nest *nest = analysis->nest;
  lw_symbol *symbol = analysis->guard.bounds.symbol;
  int *defined = analysis->defined_from, *unset = analysis->unset;
  int evaluable[LW_MAX_NODES], ready[LW_MAX_NODES];
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      unset[n] = node->definedness == LW_MAYBE_UNSET;
      evaluable[n] = LW_NEVER;
      if (first)
        defined[n] = analysis->used_from[n];
    }
  note_used_symbols (analysis);

  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      bool opaque = node->operation == LW_INPUT || node->operation == LW_LOAD;
      int by_operands = latest_operand (analysis, node, defined);
      if (opaque)
        by_operands
            = node->loop == LW_NONE && node->definedness == LW_INITIALISED
                  ? 0
                  : LW_NEVER;
      defined[n] = by_operands < defined[n] ? by_operands : defined[n];
      for (int i = 0; i < node->operands && !opaque; i++)
        unset[n] |= latest_in (analysis,
                               lw_poly_of (analysis, node->operand[i]), unset);
      evaluable[n] = evaluation_stage (analysis, n, evaluable);
      ready[n] = symbol[LW_NODE_SYMBOL + n].ready
          = unset[n] ? LW_NEVER : later (defined[n], evaluable[n]);
    }
  for (int loop = 0; loop < nest->loops; loop++)
    symbol[LW_QUOTIENT + loop].ready
        = analysis->count[loop].test == LW_NONE
              ? LW_NEVER
              : latest_in (analysis, &analysis->count[loop].distance, ready);
}

/* Whether the fast nest could compute the recurrence N from values that it
   prepares ahead of the loop.  A pointer is only ever used in place.  */
static bool
may_be_prepared (const lw_analysis *analysis, int n)
{
  const lw_poly *p = lw_poly_of (analysis, n);
  if (latest_in (analysis, p, analysis->unset))
    return false;
  if (analysis->reached_from[n] != LW_NEVER)
    return true;
  int base
      = analysis->nest->node[n].type.is_pointer ? lw_base_of (analysis, p) : 0;
  lw_poly offset = lw_poly_without (p, base, base);
  return lw_ready_stage (&analysis->guard.bounds, &offset) != LW_NEVER;
}

bool
lw_keep_doubtful_values_in_place (lw_analysis *analysis)
{
  bool kept = true;
  for (int n = 0; n < analysis->nest->nodes; n++)
    if (analysis->nest->node[n].loop != LW_NONE
        && lw_is_recurrence (analysis, n) && !may_be_prepared (analysis, n))
      {
        analysis->left_in_place[n] = true;
        kept = false;
      }
  return kept;
}
