#include <string.h>

#include "testsuite/core/nest-fast.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

enum
{
  MAX_ROWS = 8
};

/* Rows that run at once have one each, and share the trace.  */
typedef struct run
{
  ahead *a;
  const program *p;
  const lw_plan *plan;
  trace *t;
  int trip[MAX_LOOPS];
  int64_t cell[MAX_ACCESSES], cell_address[MAX_ACCESSES];
  int64_t value[MAX_NODES];
  int late_stores;
  event late_store[MAX_ACCESSES];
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
      return r->value[n];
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

/* Whether a store that still waits will write a byte of the TYPE at ADDRESS.
 */
static bool
is_pending (const run *r, int64_t address, lw_scalar type)
{
  for (const event *e = r->late_store; e < r->late_store + r->late_stores; e++)
    {
      int64_t gap = wrap (e->address - address,
                          signed_type (r->p->nest.address_width));
      if (gap < size_of (type) && -gap < size_of (r->p->node[e->node].type))
        return true;
    }
  return false;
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
  CHECK (stores || !is_pending (r, address, node->type));
  if (!stores)
    return read_memory (r->p, r->t->last.memory, address, node->type);
  if (r->plan->action[node->loop].group)
    r->late_store[r->late_stores++]
        = (event){ .node = n, .value = stored, .address = address };
  else
    write_memory (r->p, r->t->last.memory, address, node->type, stored);
  return stored;
}

static void
make_late_stores (run *r)
{
  for (const event *e = r->late_store; e < r->late_store + r->late_stores; e++)
    {
      /* The emitter takes a store out of its block.  */
      CHECK (r->p->node[e->node].always);
      write_memory (r->p, r->t->last.memory, e->address,
                    r->p->node[e->node].type, e->value);
    }
  r->late_stores = 0;
}

static int64_t
execute (run *r, int n)
{
  const lw_node *node = &r->p->node[n];
  if (lw_is_access (node))
    return access_memory (r, n);
  if (node->operation == LW_MERGE)
    return value (r, node->operand[!r->value[node->chooser]], node->loop);
  int64_t operands[LW_MAX_OPERANDS] = { 0 };
  for (int i = 0; i < node->operands; i++)
    operands[i] = value (r, node->operand[i], node->loop);
  return operate (r->p, n, operands);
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
    r->value[n] = next[n];
}

static void run_loop (run *r, int loop);

/* Returns whether the trip reaches the latch.  */
static bool
run_trip (run *r, int loop)
{
  const program *p = r->p;
  int64_t *values = r->value;
  for (int n = p->begin[loop] + 1; n < p->end[loop]; n++)
    if (p->node[n].operation == LW_BEGIN)
      {
        run_loop (r, p->node[n].loop);
        n = p->end[p->node[n].loop];
      }
    else if (n == r->plan->analysis->count[loop].test)
      {
        make_late_stores (r);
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

/* Runs each node from FIRST to LAST - 1 in all ROWS before the next.  Like
   plugin/nest/emit/jam.cc, it takes no notice of branches.  */
static void
run_in_rows (run *row, int rows, int first, int last)
{
  for (int n = first; n < last; n++)
    {
      const lw_node *node = &row->p->node[n];
      if (row->plan->analysis->kept[n] && node->operation != LW_HEADER)
        for (run *r = row; r < row + rows; r++)
          r->value[n] = execute (r, n);
    }
}

/* Runs the group of rows that starts at the current trip of OUTER.  What they
   have in registers is then lost.  */
static void
run_rows (const run *shared, int outer, int rows)
{
  static run row[MAX_ROWS];
  const program *p = shared->p;
  int leaf = outer + 1;
  CHECK (rows <= MAX_ROWS);
  for (int i = 0; i < rows; i++)
    {
      row[i] = *shared;
      row[i].trip[outer] += i;
    }
  run_in_rows (row, rows, p->begin[outer] + 1, p->begin[leaf]);
  for (run *r = row; r < row + rows; r++)
    {
      load_cells (r, leaf);
      set_headers (r, leaf, 0);
    }
  for (int trip = 1;; trip++)
    {
      run_in_rows (row, rows, p->begin[leaf] + 1, p->end[leaf]);
      if (!wrap (trip - shared->a->trips[leaf],
                 unsigned_type (p->nest.address_width)))
        break;
      for (run *r = row; r < row + rows; r++)
        {
          set_headers (r, leaf, 1);
          r->trip[leaf] = trip;
        }
    }
  for (run *r = row; r < row + rows; r++)
    store_cells (r, leaf);
  run_in_rows (row, rows, p->end[leaf] + 1, p->end[outer]);
}

/* Runs the whole groups of rows of LOOP, if it has such an action.  Returns
   whether any trip is left.  */
static bool
run_groups (run *r, int loop)
{
  int rows
      = lw_is_leaf (&r->p->nest, loop) ? 0 : r->plan->action[loop + 1].rows;
  if (!rows)
    return true;
  for (; r->trip[loop] + rows <= r->a->trips[loop]; r->trip[loop] += rows)
    run_rows (r, loop, rows);
  if (r->trip[loop] < r->a->trips[loop])
    return true;
  r->trip[loop]--;
  return false;
}

static void
run_loop (run *r, int loop)
{
  for (int k = loop; k < MAX_LOOPS; k++)
    r->trip[k] = 0;
  load_cells (r, loop);
  set_headers (r, loop, 0);
  if (run_groups (r, loop))
    for (; run_trip (r, loop); r->trip[loop]++)
      set_headers (r, loop, 1);
  store_cells (r, loop);
}

/* Gives the headers their values for the trip after a stretch.  */
static void
resume (run *r)
{
  int trip[MAX_LOOPS] = { (int) r->a->trips[0] };
  for (int n = r->p->begin[0] + 1; r->p->node[n].operation == LW_HEADER; n++)
    r->t->last.value[n] = r->plan->analysis->kept[n]
                              ? value (r, r->p->node[n].operand[1], 0)
                              : recurrence (r, n, trip);
}

void
run_fast (ahead *a, trace *t)
{
  run r = { .a = a, .p = a->p, .plan = a->plan, .t = t };
  t->last = *a->start;
  t->events = 0;
  memcpy (r.value, a->start->value, sizeof r.value);
  run_loop (&r, 0);
  if (r.p->nest.in_stretches)
    resume (&r);
  for (int n = r.p->end[0] + 1; n < r.p->nest.nodes; n++)
    if (r.plan->analysis->kept[n])
      t->last.value[n] = r.value[n] = execute (&r, n);
}
