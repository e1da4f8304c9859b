#include "testsuite/core/nest-fast.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

typedef struct run
{
  ahead *a;
  const program *p;
  const lw_plan *plan;
  trace *t;
  int trip[MAX_LOOPS];
  int64_t cell[MAX_ACCESSES], cell_address[MAX_ACCESSES];
} run;

static int64_t
recurrence (run *r, int n, const int *trip)
{
  return wrap (evaluate (r->a, lw_poly_of (r->plan->analysis, n), trip),
               r->p->node[n].type);
}

/* N as a node of LOOP sees it.  */
static int64_t
value (run *r, int n, int loop)
{
  const lw_analysis *analysis = r->plan->analysis;
  const lw_nest *nest = &r->p->nest;
  int trip[MAX_LOOPS];
  if (r->p->node[n].operation == LW_PARTS)
    return value (r, r->p->node[n].operand[0], loop);
  if (!lw_is_recurrence (analysis, n))
    {
      CHECK (r->plan->analysis->kept[n]);
      return r->t->last.value[n];
    }

  /* Between joined loops, a value is that of the last row.  */
  for (int k = 0; k < nest->loops; k++)
    trip[k] = (loop == LW_NONE || !lw_is_leaf (nest, loop))
                      && lw_is_joined (r->plan, k) && !lw_is_leaf (nest, k)
                  ? (int) evaluate (r->a, &analysis->count[k].trips, 0) - 1
                  : r->trip[k];
  return recurrence (r, n, trip);
}

static void
load_cells (run *r, int loop)
{
  const lw_analysis *analysis = r->plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].scope == loop)
      {
        const lw_node *first
            = lw_access_node (&r->p->nest, analysis->cell[c].first);
        r->cell_address[c] = recurrence (r, first->operand[0], r->trip);
        r->cell[c] = lw_needs_load (analysis, c)
                         ? read_memory (r->p, r->t->last.memory,
                                        r->cell_address[c], first->type)
                         : wrap (between (0, 15), first->type);
      }
}

static void
store_cells (run *r, int loop)
{
  const lw_analysis *analysis = r->plan->analysis;
  for (int c = 0; c < analysis->cells; c++)
    if (analysis->cell[c].scope == loop && analysis->cell[c].store != LW_NONE)
      write_memory (
          r->p, r->t->last.memory, r->cell_address[c],
          lw_access_node (&r->p->nest, analysis->cell[c].store)->type,
          r->cell[c]);
}

static int64_t
access_memory (run *r, int n)
{
  const lw_node *node = &r->p->node[n];
  int cell = r->plan->analysis->cell_of[node->access];
  bool stores = node->operation == LW_STORE;
  int64_t stored
      = stores ? value (r, node->operand[LW_STORED_OPERAND], node->loop) : 0;
  if (cell != LW_NONE)
    return stores ? r->cell[cell] = stored : r->cell[cell];

  int64_t address = value (r, node->operand[LW_ADDRESS_OPERAND], node->loop);
  CHECK (r->t->events < MAX_EVENTS);
  if (lw_is_leaf (&r->p->nest, node->loop))
    r->t->event[r->t->events++] = (event){ .node = n, .address = address };
  if (stores)
    write_memory (r->p, r->t->last.memory, address, node->type, stored);
  return read_memory (r->p, r->t->last.memory, address, node->type);
}

static int64_t
execute (run *r, int n)
{
  const lw_node *node = &r->p->node[n];
  if (lw_is_access (node))
    return access_memory (r, n);
  if (node->operation == LW_MERGE)
    return value (r, node->operand[!r->t->last.value[node->chooser]],
                  node->loop);
  int64_t a = value (r, node->operand[0], node->loop);
  int64_t b = node->operands > 1 ? value (r, node->operand[1], node->loop) : 0;
  return operate (r->p, n, a, b);
}

/* Gives the kept headers of LOOP their operand WHICH, all at once.  */
static void
set_headers (run *r, int loop, int which)
{
  int64_t next[MAX_NODES];
  int first = r->p->begin[loop] + 1, n = first;
  for (; r->p->node[n].operation == LW_HEADER; n++)
    next[n] = r->plan->analysis->kept[n]
                  ? value (r, r->p->node[n].operand[which],
                           which ? loop : r->p->nest.loop[loop].parent)
                  : 0;
  while (n-- > first)
    r->t->last.value[n] = next[n];
}

static void run_loop (run *r, int loop);

/* Returns whether the trip reaches the latch.  */
static bool
run_trip (run *r, int loop)
{
  const program *p = r->p;
  int64_t *values = r->t->last.value;
  for (int n = p->begin[loop] + 1; n < p->end[loop]; n++)
    if (p->node[n].operation == LW_BEGIN)
      {
        run_loop (r, p->node[n].loop);
        n = p->end[p->node[n].loop];
      }
    else if (n == r->plan->analysis->count[loop].test)
      {
        if (!wrap (r->trip[loop] + 1 - r->a->trips[loop],
                   unsigned_type (p->nest.address_width)))
          return false;
      }
    else if (r->plan->analysis->kept[n] && p->node[n].operation != LW_HEADER
             && (p->condition[n] == LW_NONE || values[p->condition[n]]))
      {
        values[n] = execute (r, n);
        if (p->node[n].operation == LW_EXIT_TEST && !values[n])
          return false;
      }
  return true;
}

static void
run_loop (run *r, int loop)
{
  for (int k = loop; k < MAX_LOOPS; k++)
    r->trip[k] = 0;
  load_cells (r, loop);
  for (set_headers (r, loop, 0); run_trip (r, loop); r->trip[loop]++)
    set_headers (r, loop, 1);
  store_cells (r, loop);
}

void
run_fast (ahead *a, trace *t)
{
  run r = { .a = a, .p = a->p, .plan = a->plan, .t = t };
  t->last = *a->start;
  t->events = 0;
  run_loop (&r, 0);
  for (int n = r.p->end[0] + 1; n < r.p->nest.nodes; n++)
    if (r.plan->analysis->kept[n])
      t->last.value[n] = execute (&r, n);
}
