/* Each loop gets a counter of its own, and a marker at each exit.

     while (condition)              trips = 0;
       body;                        while (condition)
                                      trips++, body;
                                    tally (slot, trips);

   The counter is one more induction variable, which GCC mostly replaces by its
   final value.  */

#include "plugin/observe/trips.h"
#include "plugin/nest/read/description.h"
#include "plugin/observe/slots.h"
#include "plugin/observe/source-loops.h"
#include "plugin/options.h"

extern "C"
{
#include "lib/nest/choose/choice.h"
#include "lib/record/slot.h"
}

namespace loopwise
{

namespace
{

/* The edges on which the body of LOOP starts.  The front ends put a condition
   behind its body, and jump there first; blocks still have that order.  Any
   other loop starts with its body.  */
std::vector<edge>
body_starts (class loop *loop)
{
  std::vector<edge> starts;
  int header = loop->header->index;
  std::vector<basic_block> condition = { loop->header };
  for (size_t i = 0; i < condition.size (); i++)
    for (edge e : *condition[i]->succs)
      if (flow_bb_inside_loop_p (loop, e->dest)
          && !std::count (condition.begin (), condition.end (), e->dest))
        {
          if (e->dest->index < header)
            starts.push_back (e);
          else
            condition.push_back (e->dest);
        }
  if (starts.empty ())
    starts.assign (loop->header->preds->begin (), loop->header->preds->end ());
  return starts;
}

unsigned
own_statements (class loop *loop)
{
  unsigned size = 0;
  for (gimple *stmt : statements_of (loop))
    size += gimple_bb (stmt)->loop_father == loop
            && gimple_code (stmt) != GIMPLE_LABEL;
  return size;
}

/* Queues the code for LOOP on its edges.  A marker ahead of a call that does
   not return would hide that from the passes that look for checks.  */
void
count_trips (class loop *loop, tree slot)
{
  tree trips = create_tmp_reg (sizetype, "trips");
  for (edge e : *loop->header->preds)
    if (!flow_bb_inside_loop_p (loop, e->src))
      gsi_insert_on_edge (e, gimple_build_assign (trips, size_zero_node));
  for (edge e : body_starts (loop))
    if (!(e->flags & EDGE_COMPLEX))
      gsi_insert_on_edge (
          e, gimple_build_assign (trips, PLUS_EXPR, trips, size_one_node));
  std::vector<edge> exits;
  for (edge e : get_loop_exit_edges (loop))
    if (!(e->flags & EDGE_COMPLEX) && !may_be_outlined (loop, e))
      exits.push_back (e);
  bool never_returns = std::all_of (exits.begin (), exits.end (), is_fatal);
  for (edge e : exits)
    if (never_returns || is_end_of (loop, e) || !is_fatal (e))
      gsi_insert_on_edge (e, build_tally (slot, trips));
}

unsigned
observe_trips (function *fn)
{
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  std::vector<class loop *> loops = source_loops (fn);
  for (size_t i = 0; i < loops.size (); i++)
    count_trips (loops[i],
                 new_slot ("loop", written_place (loops[i]),
                           { qualified_name (fn->decl), std::to_string (i),
                             std::to_string (loops.size ()),
                             std::to_string (own_statements (loops[i])) },
                           LW_TALLY_COUNTERS));
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);
  gsi_commit_edge_inserts ();
  return 0;
}

/* Tallies the strides of the innermost LOOP that are set ahead of it.  */
void
tally_strides (class loop *loop, const definedness_map &definedness)
{
  description d;
  d.definedness = &definedness;
  expanded_location at = written_place (loop);
  if (!at.file || describe (d, loop).why)
    return;
  static lw_analysis analysis;
  lw_nest nest = d.nest ();
  lw_allowed allowed = {};
  allowed.tests = allowed.widen = allowed.alias = true;
  lw_refusal why = lw_analyse (&analysis, &nest, &allowed).why;
  std::array<int, LW_LIKELY_VALUES> symbols = {};
  if (!why || why == LW_NEST_UNCOUNTED)
    lw_find_strides (&analysis, 0, symbols.data ());
  for (int i = 0; i < LW_LIKELY_VALUES && symbols[i]; i++)
    {
      int n = symbols[i] - LW_NODE_SYMBOL;
      n = d.nodes[n].operation == LW_CONVERT ? d.nodes[n].operand[0] : n;
      tree value = d.sources[n].value;
      if (d.nodes[n].loop != LW_NONE || !value
          || d.nodes[n].definedness == LW_MAYBE_UNSET)
        continue;
      tree slot
          = new_slot ("stride", at, { user_name (value), std::to_string (i) },
                      LW_TALLY_COUNTERS);
      gimple_seq seq = nullptr;
      value = gimple_convert (&seq, sizetype, value);
      gimple_seq_add_stmt (&seq, build_tally (slot, value));
      gsi_insert_seq_on_edge_immediate (loop_preheader_edge (loop), seq);
    }
}

unsigned
observe_strides (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  definedness_map definedness (fn);
  for (class loop *loop : loops_of (fn, LI_ONLY_INNERMOST))
    tally_strides (loop, definedness);
  return 0;
}

bool
is_to_be_observed (function *fn)
{
  return options.observe && number_of_loops (fn) > 1;
}

}

const step observe_trips_step
    = { "lw-observe", PASS_POS_INSERT_AFTER, "tree-cfg", is_to_be_observed,
        observe_trips };
const step observe_strides_step
    = { "lw-strides", PASS_POS_INSERT_BEFORE, "tree-unswitch", is_observed,
        observe_strides };

}
