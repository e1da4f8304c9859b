#include "testsuite/core/nest-fast.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

typedef struct run
{
  ahead *a;
  const program *p;
  const lw_plan *plan;
  trace *t;
  int trip[MAX_LEVELS];
  int64_t cell[MAX_ACCESSES], cell_address[MAX_ACCESSES];
} run;

static int64_t
recurrence (run *r, int n, const int *trip)
{
  return wrap (evaluate (r->a, lw_poly_of (&r->plan->analysis, n), trip),
               r->p->node[n].type);
}

/* N as a node of LEVEL sees it.  */
static int64_t
value (run *r, int n, int level)
{
  const lw_analysis *analysis = &r->plan->analysis;
  int innermost = lw_innermost (&r->p->nest), trip[MAX_LEVELS];
  if (r->p->node[n].operation == LW_PARTS)
    return value (r, r->p->node[n].operand[0], level);
  if (!lw_is_recurrence (analysis, n))
    {
      CHECK (r->plan->kept[n]);
      return r->t->last.value[n];
    }

  /* Between joined levels, a value is that of the last row.  */
  for (int k = 0; k <= innermost; k++)
    trip[k] = level < innermost && k >= r->plan->merged && k < innermost
                  ? (int) evaluate (r->a, &analysis->count[k].trips, 0) - 1
                  : r->trip[k];
  return recurrence (r, n, trip);
}

static void
load_cells (run *r, int level)
{
  const lw_analysis *analysis = &r->plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].scope == level)
      {
        const lw_node *first
            = lw_access_node (&r->p->nest, analysis->cell[c].first);
        r->cell_address[c] = recurrence (r, first->operand[0], r->trip);
        r->cell[c] = lw_needs_load (r->plan, c)
                         ? read_memory (r->p, r->t->last.memory,
                                        r->cell_address[c], first->type)
                         : wrap (between (0, 15), first->type);
      }
}

static void
store_cells (run *r, int level)
{
  const lw_analysis *analysis = &r->plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].scope == level && analysis->cell[c].store != LW_NONE)
      write_memory (
          r->p, r->t->last.memory, r->cell_address[c],
          lw_access_node (&r->p->nest, analysis->cell[c].store)->type,
          r->cell[c]);
}

static int64_t
access_memory (run *r, int n)
{
  const lw_node *node = &r->p->node[n];
  int cell = r->plan->analysis.cell_of[node->access];
  bool stores = node->operation == LW_STORE;
  int64_t stored
      = stores ? value (r, node->operand[LW_STORED_OPERAND], node->loop) : 0;
  if (cell != LW_NONE)
    return stores ? r->cell[cell] = stored : r->cell[cell];

  int64_t address = value (r, node->operand[LW_ADDRESS_OPERAND], node->loop);
  CHECK (r->t->events < MAX_EVENTS);
  if (node->loop == lw_innermost (&r->p->nest))
    r->t->event[r->t->events++] = (event){ .node = n, .address = address };
  if (stores)
    write_memory (r->p, r->t->last.memory, address, node->type, stored);
  return read_memory (r->p, r->t->last.memory, address, node->type);
}

static int64_t
execute (run *r, int n)
{
  const lw_node *node = &r->p->node[n];
  if (is_access (node))
    return access_memory (r, n);
  if (node->operation == LW_MERGE)
    return value (r, node->operand[!r->t->last.value[node->chooser]],
                  node->loop);
  int64_t a = value (r, node->operand[0], node->loop);
  int64_t b = node->operands > 1 ? value (r, node->operand[1], node->loop) : 0;
  return operate (r->p, n, a, b);
}

/* Gives the kept headers of LEVEL their operand WHICH, all at once.  */
static void
set_headers (run *r, int level, int which)
{
  int64_t next[MAX_NODES];
  int first = r->p->begin[level] + 1, n = first;
  for (; r->p->node[n].operation == LW_HEADER; n++)
    next[n] = r->plan->kept[n] ? value (r, r->p->node[n].operand[which],
                                        which ? level : level - 1)
                               : 0;
  while (n-- > first)
    r->t->last.value[n] = next[n];
}

static void run_loop (run *r, int level);

/* Returns whether the trip reaches the latch.  */
static bool
run_trip (run *r, int level)
{
  const program *p = r->p;
  int64_t *values = r->t->last.value;
  for (int n = p->begin[level] + 1; n < p->end[level]; n++)
    if (p->node[n].operation == LW_BEGIN)
      {
        run_loop (r, level + 1);
        n = p->end[level + 1];
      }
    else if (n == r->plan->analysis.count[level].test)
      {
        if (!wrap (r->trip[level] + 1 - r->a->trips[level],
                   unsigned_type (p->nest.address_width)))
          return false;
      }
    else if (r->plan->kept[n] && p->node[n].operation != LW_HEADER
             && (p->condition[n] == LW_NONE || values[p->condition[n]]))
      {
        values[n] = execute (r, n);
        if (p->node[n].operation == LW_EXIT_TEST && !values[n])
          return false;
      }
  return true;
}

static void
run_loop (run *r, int level)
{
  for (int k = level; k < MAX_LEVELS; k++)
    r->trip[k] = 0;
  load_cells (r, level);
  for (set_headers (r, level, 0); run_trip (r, level); r->trip[level]++)
    set_headers (r, level, 1);
  store_cells (r, level);
}

void
run_fast (ahead *a, trace *t)
{
  run r = { .a = a, .p = a->p, .plan = a->plan, .t = t };
  t->last = *a->start;
  t->events = 0;
  run_loop (&r, 0);
  for (int n = r.p->end[0] + 1; n < r.p->nest.nodes; n++)
    if (r.plan->kept[n])
      t->last.value[n] = execute (&r, n);
}
