#include "plugin/assume/attach.h"
#include "plugin/annotate/marker.h"
#include "plugin/assume/marker.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* What `#pragma GCC unroll' on LOOP, at PLACE, is trusted to promise.  */
lw_promise
unroll_promise (const class loop *loop, location_t place)
{
  lw_promise promise = lw_promise_empty ();
  if ((options.trust & TRUST_UNROLL) && loop->unroll >= 2
      && loop->unroll != USHRT_MAX && !in_system_header_at (place))
    promise.multiple = loop->unroll;
  return promise;
}

/* Leads the edges that reach LOOP's header from INSIDE it, or else from
   outside, through one new block, and returns that.  */
basic_block
funnel (class loop *loop, bool inside)
{
  std::vector<edge> edges;
  edge e;
  edge_iterator ei;
  FOR_EACH_EDGE (e, ei, loop->header->preds)
    if (flow_bb_inside_loop_p (loop, e->src) == inside)
      edges.push_back (e);

  basic_block bb = split_edge (edges.back ());
  edges.pop_back ();
  for (edge other : edges)
    redirect_edge_and_branch (other, bb);
  if (dom_info_available_p (CDI_DOMINATORS))
    for (basic_block moved : { bb, loop->header })
      set_immediate_dominator (CDI_DOMINATORS, moved,
                               recompute_dominator (CDI_DOMINATORS, moved));
  return bb;
}

/* The rest of BB after the front end's body marker.  Ahead of that may stand
   the side effects of a condition that needs no branch, as in `f (), 1'.  */
basic_block
after_body_marker (basic_block bb)
{
  gimple_stmt_iterator gsi = gsi_last_bb (bb);
  while (!is_gimple_call (gsi_stmt (gsi))
         || marker_kind_of (gimple_call_fndecl (gsi_stmt (gsi))) != MARK_BODY)
    gsi_prev (&gsi);
  return split_block (bb, gsi_stmt (gsi))->dest;
}

/* OpenMP puts code, even loops, between a simd loop and what follows it in the
   source.  It allows no break, so the exit of the header is the condition's.
 */
basic_block
nearest_end (class loop *loop, basic_block condition_end)
{
  edge e;
  edge_iterator ei;
  if (condition_end && (loop->simduid || loop->force_vectorize))
    FOR_EACH_EDGE (e, ei, loop->header->succs)
      if (loop_exit_edge_p (loop, e))
        return split_edge (e);
  return condition_end;
}

/* Where the condition stands that leads to CONDITION_END, or else FALLBACK. */
location_t
condition_place (basic_block condition_end, location_t fallback)
{
  basic_block bb = condition_end;
  while (bb && EDGE_COUNT (bb->preds) > 0)
    {
      bb = EDGE_PRED (bb, 0)->src;
      gimple *last = last_statement (bb);
      if (last && !single_succ_p (bb))
        return gimple_has_location (last) ? gimple_location (last) : fallback;
    }
  return fallback;
}

}

void
attach_promise (class loop *loop, const lw_promise &promise,
                location_t pragma_location, basic_block body_start,
                basic_block condition_end)
{
  lw_promise all
      = lw_promise_combine (unroll_promise (loop, pragma_location), promise);
  if (!lw_promise_satisfiable (all))
    {
      error_at (pragma_location,
                "no trip count keeps %qs and is a multiple of the trusted "
                "unroll factor %u",
                clauses_of (promise).c_str (), unsigned (loop->unroll));
      return;
    }
  if (!lw_promise_binds (all) && !all.avg)
    return;

  body_start = after_body_marker (body_start);
  condition_end = nearest_end (loop, condition_end);
  location_t place = condition_place (condition_end, pragma_location);
  basic_block entry = funnel (loop, false);
  loop->latch = funnel (loop, true);
  place_markers (
      { all, LOCATION_LOCUS (pragma_location), LOCATION_LOCUS (place) },
      { entry, body_start, loop->latch, condition_end });
}

}
