#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "testsuite/core/nest-checks.h"
#include "testsuite/core/nest-fast.h"
#include "testsuite/core/nest-model.h"

/* Each check returns what is wrong, or null.  */
typedef const char *fault;

static const lw_plan *plan;
static trace original, fast;

static const lw_node *
node_of (const event *e)
{
  return &plan->analysis->nest->node[e->node];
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
  const lw_nest *nest = plan->analysis->nest;
  int64_t gap = wrap (e->address - address, signed_type (nest->address_width));
  return gap < size && -gap < size_of (node_of (e)->type);
}

/* Whether E goes to memory from a leaf of the fast nest.  */
static bool
is_stream (const event *e)
{
  const lw_node *node = node_of (e);
  return lw_is_access (node) && plan->analysis->kept[e->node]
         && lw_is_leaf (plan->analysis->nest, node->loop)
         && !lw_cell_of (plan->analysis, e->node);
}

static fault
check_value (ahead *a, int n, const int *trip, int64_t value)
{
  const lw_value *v = &plan->analysis->value[n];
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
  int loop = node_of (e)->loop;
  const lw_count *count = &plan->analysis->count[loop];
  int64_t trips = evaluate (a, &count->trips, 0);
  if (a->p->nest.in_stretches)
    return a->p->nest.loop[0].open_ended
                   || !e->value
                          == !wrap (e->trip[0] + 1
                                        - evaluate (a, &count->whole, 0),
                                    unsigned_type (a->p->nest.address_width))
               ? 0
               : "the count of a loop in stretches is wrong";
  if (e->value != (e->trip[loop] + 1 != trips))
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
                && plan->analysis->count[node_of (e)->loop].test == e->node
            ? check_count (a, e)
            : check_value (a, e->node, e->trip, e->value);
  return f;
}

/* The run of C's loop that starts at BEGIN.  */
static fault
check_cell (ahead *a, int c, const event *begin)
{
  const lw_cell *cell = &plan->analysis->cell[c];
  const lw_node *first = lw_access_node (&a->p->nest, cell->first);
  int64_t address = wrap (
      evaluate (a, lw_address_of (plan->analysis, cell->first), begin->trip),
      unsigned_type (a->p->nest.address_width));
  bool touched = false, written = false;
  for (const event *e = begin;
       e < end_of (&original)
       && lw_contains (&a->p->nest, cell->scope, node_of (e)->loop);
       e++)
    {
      if (!lw_is_access (node_of (e)))
        continue;
      bool stores = node_of (e)->operation == LW_STORE;
      bool own = plan->analysis->cell_of[node_of (e)->access] == c;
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
  return !touched && lw_needs_load (plan->analysis, c)
             ? "a cell's load is invented"
             : 0;
}

static fault
check_cells (ahead *a)
{
  fault f = 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (node_of (e)->operation == LW_BEGIN)
      for (int c = 0; c < plan->analysis->cells && !f; c++)
        if (plan->analysis->cell[c].scope == node_of (e)->loop)
          f = check_cell (a, c, e);
  return f;
}

/* Vector code may run the accesses of so many consecutive trips in any order
   that keeps each trip's own, and a load ahead of a store below it.  Where
   a period is unrolled, all of its earlier trips stand above.  */
static fault
check_lanes (ahead *a, int leaf)
{
  static struct
  {
    const event *e;
    int trip;
  } row[MAX_EVENTS];
  int count = 0, trip = 0;
  int period = plan->action[leaf].period ? plan->action[leaf].period : 1;
  for (const event *e = original.event; e < end_of (&original); e++)
    {
      if (e->node == a->p->begin[a->joined[leaf]])
        count = 0;
      trip += e->node == plan->analysis->count[leaf].test;
      if (!is_stream (e) || node_of (e)->loop != leaf)
        continue;
      for (int i = count - 1;
           i >= 0 && trip - row[i].trip < plan->action[leaf].independent; i--)
        {
          const event *earlier = row[i].e;
          bool kept_in_order = node_of (earlier)->operation == LW_LOAD
                               && (node_of (e)->operation == LW_LOAD
                                   || (earlier->node < e->node
                                       && row[i].trip % period <= trip % period
                                       && (node_of (earlier)->always
                                           || node_of (e)->always)));
          if (row[i].trip != trip && !kept_in_order
              && meets (e->address, size_of (node_of (e)->type), earlier))
            return "independent accesses overlap";
        }
      row[count].e = e;
      row[count++].trip = trip;
    }
  return 0;
}

/* The trips of loop 0, a leaf, that run a period at a time.  */
static int64_t
periodic_trips (const ahead *a)
{
  const lw_action *action = &plan->action[0];
  return a->p->nest.loops == 1 && action->period && a->gate_open[0]
             ? a->trips[0] - a->trips[0] % action->chunk
             : 0;
}

/* What repeats is worked out once, ahead of all stores; and the remainder goes
   on from the values that a period starts with.  */
static fault
check_period (const ahead *a)
{
  static int64_t first[MAX_NODES][LW_MAX_PERIOD];
  int period = plan->action[0].period;
  int64_t trips = periodic_trips (a);
  if (!trips)
    return 0;
  if (plan->action[0].chunk % period)
    return "a chunk is no whole number of periods";
  for (const event *e = original.event; e < end_of (&original); e++)
    {
      const lw_node *node = node_of (e);
      if (!plan->analysis->periodic[e->node] || node->loop != 0
          || e->trip[0] >= trips + (node->operation == LW_HEADER))
        continue;
      if (e->trip[0] < period)
        first[e->node][e->trip[0]] = node->operation == LW_LOAD
                                         ? read_memory (a->p, a->start->memory,
                                                        e->address, node->type)
                                         : e->value;
      if (first[e->node][e->trip[0] % period] != e->value)
        return "a periodic value does not repeat";
    }
  return 0;
}

static fault
check_visits_in_order (void)
{
  const event *ours = fast.event;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (is_stream (e))
      {
        if (ours == end_of (&fast) || ours->node != e->node
            || ours->address != e->address)
          return "the fast nest visits other addresses";
        ours++;
      }
  return ours != end_of (&fast) ? "the fast nest visits more addresses" : 0;
}

static fault
check_visits_in_any_order (void)
{
  static int owed[MAX_ACCESSES][MEMORY];
  int total = 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (is_stream (e))
      owed[node_of (e)->access][e->address]++, total++;
  for (const event *e = fast.event; e < end_of (&fast); e++)
    if (owed[node_of (e)->access][e->address]-- == 0)
      return "the fast nest visits other addresses";
  return total != fast.events ? "the fast nest visits fewer addresses" : 0;
}

static bool
needs_slp (void)
{
  LW_FOR_EACH_LEAF (leaf, plan->analysis->nest)
    if (lw_needs_slp (&plan->action[leaf]))
      return true;
  return false;
}

static fault
check_fast_nest (ahead *a)
{
  const program *p = a->p;
  LW_FOR_EACH_LEAF (leaf, &p->nest)
    {
      if (a->trips[leaf] > INT64_C (1) << p->nest.address_width)
        return "the count of the fast loop overflows";
      if (a->trips[leaf] % lw_known_multiple (plan, leaf))
        return "the count is not the multiple that it is known to be";
      const lw_action *action = &plan->action[leaf];
      if (lw_needs_slp (action)
          && (action->lanes || action->chunk || action->merged != leaf
              || (action->group && action->rows)))
        return "a leaf has two actions that exclude each other";
    }

  run_fast (a, &fast);
  fault f
      = needs_slp () ? check_visits_in_any_order () : check_visits_in_order ();
  if (f)
    return f;
  if (memcmp (fast.last.memory, original.last.memory, MEMORY) != 0)
    return "the fast nest leaves other values in memory";
  if (original.ending == PAUSED)
    {
      for (int n = p->begin[0] + 1; p->node[n].operation == LW_HEADER; n++)
        if (fast.last.value[n] != original.last.value[n])
          return "the trip after a stretch starts with another value";
      return 0;
    }
  for (int n = p->end[0]; n < p->nest.nodes; n++)
    if (p->node[n].operation == LW_RESULT
        && fast.last.value[n] != original.last.value[n])
      return "the fast nest has another result";
  return 0;
}

static fault
check_loads_ahead (const ahead *a)
{
  if (a->trapped)
    return "a division ahead of the nest traps";
  for (int i = 0; i < a->loads; i++)
    {
      const event *e = original.event;
      while (e < end_of (&original)
             && !(lw_is_access (node_of (e)) && e->address == a->loaded[i]))
        e++;
      if (e == end_of (&original))
        return "a load is made ahead of the nest that the nest does not make";
    }
  return 0;
}

static fault
check_fallback (const ahead *a)
{
  if (!a->loads && !a->trapped && !plan->original_is_idle)
    return 0;
  run_original (a->p, a->start, MAX_NODES, &original);
  if (original.ending == UNDEFINED)
    return 0;
  for (const event *e = original.event; e < end_of (&original); e++)
    if (plan->original_is_idle && e->node == a->p->begin[a->p->nest.loops - 1])
      return "an original that is taken to be idle runs";
  return check_loads_ahead (a);
}

static void
record_sightings (const ahead *a, long *seen)
{
  bool widened = false, chose = false, cleared = false;
  for (int n = 0; n < a->p->nest.nodes; n++)
    {
      widened |= plan->analysis->value[n].assumed;
      cleared |= lw_is_cleared (plan->analysis, n);
      chose |= lw_is_choice (plan->analysis, n);
    }
  seen[GUARD_HELD] += plan->guard.count > 0;
  seen[WIDENED] += widened;
  seen[CHOSE] += chose;
  seen[CLEARED] += cleared;
  seen[RESUMED] += original.ending == PAUSED;
  seen[IN_RING] += a->p->nest.in_stretches && plan->analysis->stretch.has_ring;
  seen[PERIODIC] += periodic_trips (a) > plan->action[0].period;
  seen[DROPPED_CHECKS] += lw_checks_from (plan->analysis, 0) > 0;
  seen[HELD_CELLS] += plan->analysis->cells > 0;
  seen[UNIT_STEP] += plan->analysis->unit_steps;
  for (int i = 0; i < a->p->nest.accesses && plan->analysis->cells; i++)
    seen[BOUNDED] += plan->analysis->footprint[i].size > a->p->access[i].size;
  LW_FOR_EACH_LEAF (leaf, &a->p->nest)
    {
      const lw_action *action = &plan->action[leaf];
      seen[BY_NITER] += plan->analysis->count[leaf].by_niter;
      seen[SHARED] += plan->guard.count && leaf < a->p->nest.loops - 1;
      seen[GROUPED] += action->group > 0;
      if (action->rows)
        seen[a->trips[leaf - 1] < action->rows   ? FEW_ROWS
             : a->trips[leaf - 1] % action->rows ? ODD_ROWS
                                                 : WHOLE_ROWS]++;
      seen[JOIN_HELD] += a->joined[leaf] < leaf;
      seen[JOIN_FAILED] += a->joined[leaf] > action->merged;
      seen[a->gate_open[leaf] ? GATE_HELD : GATE_FAILED]
          += action->gate.count > 0;
    }
}

/* Whether the trace might not hold the run.  It holds any whose count only
   just overflows an address.  A count below 1 is that of a loop which runs
   until it overflows.  */
static bool
is_too_long (ahead *a)
{
  int64_t total = 1;
  for (int loop = 0; loop < a->p->nest.loops; loop++)
    {
      const lw_count *count = &plan->analysis->count[loop];
      int64_t trips = evaluate (a, &count->trips, 0);
      total *= trips > 0 ? trips : INT64_C (1) << count->width;
    }
  return total > MAX_EVENTS / MAX_NODES;
}

/* Holds the fast nest, whose guard has passed, against the original.

   Of a loop in stretches that is one stretch.  It has to leave what the
   original has after as many trips.  The steps and the fallback are the
   original, and each later stretch is the first of another input.  */
static fault
check_fast_side (ahead *a, long *seen)
{
  const program *p = a->p;
  run_first_trips (p, a->start, p->nest.in_stretches ? (int) a->trips[0] : 0,
                   &original);
  if (original.ending == UNDEFINED)
    return 0;
  if (original.ending != FINISHED && original.ending != PAUSED)
    return original.ending == TURNED_AWAY ? "an entry test fails"
                                          : "the original does not end";
  record_sightings (a, seen);
  fault f = check_recurrences (a);
  f = f ? f : check_cells (a);
  LW_FOR_EACH_LEAF (leaf, &p->nest)
    if (!f && plan->action[leaf].independent && a->gate_open[leaf])
      f = check_lanes (a, leaf);
  f = f ? f : check_period (a);
  f = f ? f : check_fast_nest (a);
  return f ? f : check_loads_ahead (a);
}

static fault
check_input (const program *p, const int64_t *chosen, long *seen)
{
  static state start;
  static ahead a;
  if (!enter_nest (p, chosen, &start))
    return 0;
  seen[INPUTS]++;
  start_ahead (&a, p, plan, &start);
  if (!passes (&a, &plan->guard))
    {
      seen[GUARD_FAILED]++;
      seen[SLP_FAILED] += needs_slp ();
      return check_fallback (&a);
    }

  choose_counts (&a);
  fault f = is_too_long (&a) ? 0 : check_fast_side (&a, seen);
  if (!f || !p->nest.in_stretches)
    return f;

  /* A count may rest on an overflow in some later stretch being undefined.  */
  run_original (p, &start, MAX_EVENTS, &original);
  return original.ending == UNDEFINED ? 0 : f;
}

/* Whether the verifier turns the plan down once a test of the analysis has
   been left out, or any has been moved ahead of one that protects it.  */
static bool
is_refused_when_spoilt (long *seen)
{
  static lw_plan spoilt;
  for (int i = 0; i < plan->guard.count; i++)
    {
      const lw_test *test = lw_test_in (plan, &plan->guard, i);
      lw_copy_plan (&spoilt, plan);
      spoilt.guard.index[i] = spoilt.guard.index[--spoilt.guard.count];
      if (plan->guard.index[i] < plan->analysis->guard.tests
          && test->purpose != LW_FOR_LENGTH && lw_verify (&spoilt))
        return false;
      if (lw_test_in (plan, &plan->guard, 0)->protects > test->needs)
        continue;
      spoilt.guard = plan->guard;
      spoilt.guard.index[0] = plan->guard.index[i];
      spoilt.guard.index[i] = plan->guard.index[0];
      seen[SPOILT]++;
      if (lw_verify (&spoilt))
        return false;
    }
  return true;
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
  static lw_planner planner;
  const lw_choice *choice = lw_plan_nest (&planner, &p->nest, policy, 0);
  plan = &choice->plan;
  seen[NESTS]++;
  if (choice->cost.why == LW_NEST_UNVERIFIED)
    {
      printf ("the plan fails its own checks\n");
      return false;
    }
  if (!choice->pays)
    return true;
  seen[ACCEPTED]++;
  seen[WEIGHED] += policy->use_cost_model;
  seen[policy->use_cost_model ? WEIGHED_SLP : UNWEIGHED_SLP] += needs_slp ();
  if (!is_refused_when_spoilt (seen))
    {
      printf ("the verifier accepts a spoilt plan\n");
      return false;
    }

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
