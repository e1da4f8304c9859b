#include <string.h>

#include "testsuite/core/nest-ahead.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

void
start_ahead (ahead *a, const program *p, const lw_plan *plan,
             const state *start)
{
  a->p = p;
  a->plan = plan;
  a->start = start;
  a->loads = 0;
  a->trapped = false;
  memset (a->known, 0, sizeof a->known);
}

/* Runs the operation N on what VALUE gives for its operands.  */
static int64_t
run (ahead *a, int n, int64_t (*value) (ahead *, int))
{
  int64_t operands[LW_MAX_OPERANDS] = { 0 };
  for (int i = 0; i < a->p->node[n].operands; i++)
    operands[i] = value (a, a->p->node[n].operand[i]);
  a->trapped |= traps (a->p, n, operands);
  return operate (a->p, n, operands);
}

/* What the program gives N in its first iteration.  */
static int64_t
first_value (ahead *a, int n)
{
  const lw_node *node = &a->p->node[n];
  CHECK (node->operation != LW_MERGE && node->operation != LW_LEAVE);
  if (node->loop == LW_NONE)
    return a->start->value[n];
  if (node->operation != LW_HEADER && node->operation != LW_LOAD)
    return run (a, n, first_value);
  int64_t x = first_value (a, node->operand[0]);
  if (node->operation == LW_HEADER)
    return x;
  CHECK (a->loads < MAX_NODES);
  a->loaded[a->loads++] = x;
  return read_memory (a->p, a->start->memory, x, node->type);
}

static int64_t
start_value (ahead *a, int n)
{
  lw_poly first = lw_at_start (lw_poly_of (a->plan->analysis, n));
  return wrap (evaluate (a, &first, 0), a->p->node[n].type);
}

static int64_t
stretch_length (ahead *a)
{
  const lw_analysis *analysis = a->plan->analysis;
  const lw_stretch *stretch = &analysis->stretch;
  int64_t least = wrap (a->p->nest.loop[0].open_ended
                            ? -1
                            : evaluate (a, &analysis->count[0].whole, 0) - 1,
                        unsigned_type (a->p->nest.address_width));
  for (const lw_limit *limit = stretch->limit;
       limit < stretch->limit + stretch->limits; limit++)
    {
      int64_t trips = wrap (evaluate (a, &limit->distance, 0),
                            unsigned_type (limit->width))
                      / limit->step;
      least = trips < least ? trips : least;
    }
  return least;
}

static int64_t
compute_symbol (ahead *a, int symbol)
{
  const lw_analysis *analysis = a->plan->analysis;
  if (symbol == LW_STRETCH)
    return stretch_length (a);
  if (symbol < LW_NODE_SYMBOL)
    {
      const lw_count *count = &analysis->count[symbol - LW_QUOTIENT];
      return wrap (evaluate (a, &count->distance, 0),
                   unsigned_type (count->width))
             / count->step;
    }

  int n = symbol - LW_NODE_SYMBOL;
  const lw_node *node = &a->p->node[n];
  if (node->operation == LW_CONVERT)
    return analysis->foreseeable[node->operand[0]]
               ? first_value (a, node->operand[0])
               : start_value (a, node->operand[0]);
  if (analysis->foreseeable[n] || node->operation == LW_LOAD)
    return first_value (a, n);
  return run (a, n, start_value);
}

static void
compute_symbols (ahead *a, const lw_poly *p, const int *trip)
{
  CHECK (lw_poly_known (p));
  for (int i = 0; i < p->terms; i++)
    for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
      {
        int symbol = lw_first_symbol (m);
        if (symbol < LW_QUOTIENT)
          {
            CHECK (trip);
            a->symbol[symbol] = trip[symbol - LW_TRIP];
          }
        else if (!a->known[symbol])
          {
            a->symbol[symbol] = compute_symbol (a, symbol);
            a->known[symbol] = true;
          }
      }
}

int64_t
evaluate (ahead *a, const lw_poly *p, const int *trip)
{
  compute_symbols (a, p, trip);
  return residue (p, a->symbol);
}

bool
passes (ahead *a, const lw_tests *tests)
{
  for (int i = 0; i < tests->count; i++)
    {
      const lw_relation *relation = &lw_test_in (a->plan, tests, i)->relation;
      compute_symbols (a, &relation->left, 0);
      compute_symbols (a, &relation->right, 0);
      if (!relation_holds (relation, a->symbol))
        return false;
    }
  return true;
}

void
choose_counts (ahead *a)
{
  const lw_plan *plan = a->plan;
  for (int loop = 0; loop < a->p->nest.loops; loop++)
    a->trips[loop] = evaluate (a, &plan->analysis->count[loop].trips, 0);
  LW_FOR_EACH_LEAF (leaf, &a->p->nest)
    {
      const lw_action *action = &plan->action[leaf];
      int joined = leaf;
      while (joined > action->merged && passes (a, &action->join[joined - 1]))
        {
          a->trips[leaf] *= a->trips[--joined];
          a->trips[joined] = 1;
        }
      a->joined[leaf] = joined;
      a->gate_open[leaf] = passes (a, &action->gate);
    }
}
