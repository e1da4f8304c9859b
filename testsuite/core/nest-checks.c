#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "testsuite/core/nest-checks.h"
#include "testsuite/core/nest-fast.h"
#include "testsuite/core/nest-model.h"

/* Each check returns what is wrong, or null.  */
typedef const char *fault;

static lw_plan plan;
static trace original, fast;

static const lw_node *
node_of (const event *e)
{
  return &plan.analysis.nest->node[e->node];
}

static const event *
end_of (const trace *t)
{
  return t->event + t->events;
}

/* Whether the SIZE bytes at ADDRESS share one with the access E.  */
static bool
meets (int64_t address, int size, const event *e)
{
  const lw_nest *nest = plan.analysis.nest;
  int64_t gap = wrap (e->address - address, signed_type (nest->address_width));
  return gap < size && -gap < size_of (node_of (e)->type);
}

/* Whether E goes to memory from the innermost loop of the fast nest.  */
static bool
is_stream (const event *e)
{
  const lw_node *node = node_of (e);
  return is_access (node) && plan.kept[e->node]
         && node->loop == lw_innermost (plan.analysis.nest)
         && !lw_cell_of (&plan.analysis, e->node);
}

static fault
check_value (ahead *a, int n, const int *trip, int64_t value)
{
  const lw_value *v = &plan.analysis.value[n];
  if (!lw_poly_known (&v->poly))
    return 0;
  int64_t planned = evaluate (a, &v->poly, trip);
  if (wrap (planned, a->p->node[n].type) != value)
    return "a recurrence has the wrong value";
  return v->exact && planned != value ? "an exact recurrence wraps" : 0;
}

static fault
check_count (ahead *a, const event *e)
{
  int level = node_of (e)->loop;
  const lw_count *count = &plan.analysis.count[level];
  int64_t trips = evaluate (a, &count->trips, 0);
  if (e->value != (e->trip[level] + 1 != trips))
    return "a trip count is wrong";
  if (lw_poly_known (&count->modular)
      && wrap (evaluate (a, &count->modular, 0) - trips,
               unsigned_type (count->width)))
    return "a modular trip count is wrong";
  return 0;
}

static fault
check_recurrences (ahead *a)
{
  fault f = 0;
  for (int n = 0; n < a->p->end[0] && !f; n++)
    if (a->p->node[n].loop == LW_NONE)
      f = check_value (a, n, 0, a->start->value[n]);
  for (const event *e = original.event; e < end_of (&original) && !f; e++)
    f = node_of (e)->operation == LW_EXIT_TEST
                && plan.analysis.count[node_of (e)->loop].test == e->node
            ? check_count (a, e)
            : check_value (a, e->node, e->trip, e->value);
  return f;
}

/* The run of C's loop that starts at BEGIN.  */
static fault
check_cell (ahead *a, int c, const event *begin)
{
  const lw_cell *cell = &plan.analysis.cell[c];
  const lw_node *first = lw_access_node (&a->p->nest, cell->first);
  int64_t address = wrap (
      evaluate (a, lw_address_of (&plan.analysis, cell->first), begin->trip),
      unsigned_type (a->p->nest.address_width));
  bool touched = false, written = false;
  for (const event *e = begin;
       e < end_of (&original) && node_of (e)->loop >= cell->scope; e++)
    {
      if (!is_access (node_of (e)))
        continue;
      bool stores = node_of (e)->operation == LW_STORE;
      bool own = plan.analysis.cell_of[node_of (e)->access] == c;
      if (own && e->address != address)
        return "a cell moves";
      if (!own && (stores || cell->store != LW_NONE)
          && meets (address, size_of (first->type), e))
        return "another access touches a cell";
      touched |= own;
      written |= own && stores;
    }
  if (written != (cell->store != LW_NONE))
    return "the store of a cell is invented or lost";
  return !touched && lw_needs_load (&plan, c) ? "a cell's load is invented"
                                              : 0;
}

static fault
check_cells (ahead *a)
{
  fault f = 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (node_of (e)->operation == LW_BEGIN)
      for (int c = 0; c < plan.analysis.cells && !f; c++)
        if (plan.analysis.cell[c].scope == node_of (e)->loop)
          f = check_cell (a, c, e);
  return f;
}

/* Vector code may run the accesses of so many consecutive trips in any order
   that keeps each trip's own, and a load ahead of a store below it.  */
static fault
check_lanes (ahead *a)
{
  static struct
  {
    const event *e;
    int trip;
  } row[MAX_EVENTS];
  int innermost = lw_innermost (&a->p->nest), count = 0, trip = 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    {
      if (e->node == a->p->begin[a->joined])
        count = 0;
      trip += e->node == plan.analysis.count[innermost].test;
      if (!is_stream (e))
        continue;
      for (int i = count - 1; i >= 0 && trip - row[i].trip < plan.independent;
           i--)
        {
          const event *earlier = row[i].e;
          bool kept_in_order = node_of (earlier)->operation == LW_LOAD
                               && (node_of (e)->operation == LW_LOAD
                                   || earlier->node < e->node);
          if (row[i].trip != trip && !kept_in_order
              && meets (e->address, size_of (node_of (e)->type), earlier))
            return "independent accesses overlap";
        }
      row[count].e = e;
      row[count++].trip = trip;
    }
  return 0;
}

static fault
check_fast_nest (ahead *a)
{
  const program *p = a->p;
  int64_t row = a->trips[lw_innermost (&p->nest)];
  if (row > INT64_C (1) << p->nest.address_width)
    return "the count of the fast loop overflows";
  if (row % lw_known_multiple (&plan))
    return "the count is not the multiple that it is known to be";

  run_fast (a, &fast);
  const event *ours = fast.event;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (is_stream (e))
      {
        if (ours == end_of (&fast) || ours->node != e->node
            || ours->address != e->address)
          return "the fast nest visits other addresses";
        ours++;
      }
  if (ours != end_of (&fast))
    return "the fast nest visits more addresses";
  if (memcmp (fast.last.memory, original.last.memory, MEMORY) != 0)
    return "the fast nest leaves other values in memory";
  for (int n = p->end[0]; n < p->nest.nodes; n++)
    if (p->node[n].operation == LW_RESULT
        && fast.last.value[n] != original.last.value[n])
      return "the fast nest has another result";
  return 0;
}

static fault
check_loads_ahead (const ahead *a)
{
  for (int i = 0; i < a->loads; i++)
    {
      const event *e = original.event;
      while (e < end_of (&original)
             && !(is_access (node_of (e)) && e->address == a->loaded[i]))
        e++;
      if (e == end_of (&original))
        return "a load is made ahead of the nest that the nest does not make";
    }
  return 0;
}

static fault
check_fallback (const ahead *a)
{
  if (!a->loads && !plan.original_is_idle)
    return 0;
  run_original (a->p, a->start, MAX_NODES, &original);
  if (original.ending == UNDEFINED)
    return 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (plan.original_is_idle
        && e->node == a->p->begin[lw_innermost (&a->p->nest)])
      return "an original that is taken to be idle runs";
  return check_loads_ahead (a);
}

static void
record_sightings (const ahead *a, long *seen)
{
  bool widened = false, chose = false;
  for (int n = 0; n < a->p->nest.nodes; n++)
    {
      widened |= plan.analysis.value[n].assumed;
      chose |= lw_is_choice (&plan.analysis, n);
    }
  seen[GUARD_HELD] += !lw_no_tests (plan.guard);
  seen[WIDENED] += widened;
  seen[CHOSE] += chose;
  seen[DROPPED_CHECKS] += lw_checks_from (&plan.analysis, 0) > 0;
  seen[HELD_CELLS] += plan.analysis.cells > 0;
  seen[JOIN_HELD] += a->joined < lw_innermost (&a->p->nest);
  seen[JOIN_FAILED] += a->joined > plan.merged;
  seen[a->gate_open ? GATE_HELD : GATE_FAILED] += !lw_no_tests (plan.gate);
}

/* Whether the trace might not hold the run.  It holds any whose count only
   just overflows an address.  A count below 1 is that of a loop which runs
   until it overflows.  */
static bool
is_too_long (ahead *a)
{
  int64_t total = 1;
  for (int level = 0; level < a->p->nest.loops; level++)
    {
      const lw_count *count = &plan.analysis.count[level];
      int64_t trips = evaluate (a, &count->trips, 0);
      total *= trips > 0 ? trips : INT64_C (1) << count->width;
    }
  return total > MAX_EVENTS / MAX_NODES;
}

static fault
check_input (const program *p, const int64_t *chosen, long *seen)
{
  static state start;
  static ahead a;
  if (!enter_nest (p, chosen, &start))
    return 0;
  seen[INPUTS]++;
  start_ahead (&a, p, &plan, &start);
  if (!passes (&a, plan.guard))
    {
      seen[GUARD_FAILED]++;
      return check_fallback (&a);
    }

  choose_counts (&a);
  if (is_too_long (&a))
    return 0;
  run_original (p, &start, MAX_EVENTS, &original);
  if (original.ending == UNDEFINED)
    return 0;
  if (original.ending != FINISHED)
    return original.ending == TURNED_AWAY ? "an entry test fails"
                                          : "the original does not end";
  record_sightings (&a, seen);
  fault f = check_recurrences (&a);
  f = f ? f : check_cells (&a);
  f = f || !plan.independent || !a.gate_open ? f : check_lanes (&a);
  f = f ? f : check_fast_nest (&a);
  return f ? f : check_loads_ahead (&a);
}

static long
values_of (const variable *v)
{
  return (long) (v->range.high - v->range.low + 1);
}

/* Small values come up more often, as they pass more guards.  */
static int64_t
some_value (const variable *v)
{
  int64_t value = between (0, 3);
  return between (0, 1) && !v->type.is_pointer && value >= v->range.low
                 && value <= v->range.high
             ? value
             : between ((int) v->range.low, (int) v->range.high);
}

bool
check_program (const program *p, const lw_policy *policy, long most,
               long *seen)
{
  lw_plan_nest (&plan, &p->nest, policy);
  seen[NESTS]++;
  if (!plan.pays)
    return true;
  seen[ACCEPTED]++;

  long all = 1;
  for (int v = 0; v < p->variables && all <= most; v++)
    all *= values_of (&p->variable[v]);
  seen[EXHAUSTED] += all <= most;
  for (long i = 0; i < all && i < most; i++)
    {
      int64_t chosen[MAX_VARIABLES];
      long rest = i;
      for (int v = 0; v < p->variables; rest /= values_of (&p->variable[v++]))
        chosen[v] = all > most ? some_value (&p->variable[v])
                               : p->variable[v].range.low
                                     + rest % values_of (&p->variable[v]);
      fault f = check_input (p, chosen, seen);
      if (f)
        {
          printf ("%s, with the inputs", f);
          for (int v = 0; v < p->variables; v++)
            printf (" %" PRId64, chosen[v]);
          printf ("\n");
          return false;
        }
    }
  return true;
}
