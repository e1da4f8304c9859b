#include "plugin/observe/source-loops.h"
#include "plugin/remark/place.h"

namespace loopwise
{

namespace
{

bool
ends_in_directive (basic_block bb)
{
  gimple *last = last_statement (bb);
  return last && is_gimple_omp (last);
}

/* Whether code can be put on the edges that enter LOOP.  The loop of an OpenMP
   directive is not built yet.  */
bool
can_be_counted (class loop *loop)
{
  for (edge e : *loop->header->preds)
    if (e->flags & EDGE_COMPLEX || ends_in_directive (e->src))
      return false;
  return true;
}

/* A counter would not last across a suspension, nor be there on a device.
   A transaction may hold no marker.  */
bool
can_be_observed (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (ends_in_directive (bb)
        && gimple_code (last_statement (bb)) == GIMPLE_OMP_TARGET)
      return false;
  return !flag_tm && !fn->coroutine_component && !DECL_IGNORED_P (fn->decl)
         && !lookup_attribute ("omp declare target",
                               DECL_ATTRIBUTES (fn->decl));
}

}

std::string
full_path (const char *file)
{
  std::unique_ptr<char, void (*) (void *)> path (lrealpath (file), free);
  return path ? path.get () : file;
}

std::string
qualified_name (tree function)
{
  const size_t longest = 200;
  return std::string (lang_hooks.decl_printable_name (function, 1))
      .substr (0, longest);
}

/* The front ends put the condition last, and its other edge leads back.  */
bool
is_end_of (class loop *loop, edge exit)
{
  for (edge e : *exit->src->succs)
    if (e != exit && e->dest->index <= exit->src->index
        && e->dest->index <= loop->header->index
        && flow_bb_inside_loop_p (loop, e->dest)
        && !(exit->flags & EDGE_COMPLEX))
      return true;
  return false;
}

/* Control leaves a region only at its end, so such a path is a dead end.  */
bool
may_be_outlined (class loop *loop, edge exit)
{
  std::vector<gimple *> all = statements_of (loop);
  if (is_end_of (loop, exit)
      || std::none_of (all.begin (), all.end (),
                       [] (gimple *stmt) { return is_gimple_omp (stmt); }))
    return false;
  std::set<basic_block> seen = { exit->dest };
  for (std::vector<basic_block> pending = { exit->dest }; !pending.empty ();)
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      for (edge e : *bb->succs)
        if (seen.insert (e->dest).second)
          pending.push_back (e->dest);
    }
  return !seen.count (EXIT_BLOCK_PTR_FOR_FN (cfun));
}

expanded_location
written_place (class loop *loop)
{
  remark_place place = loop_place (loop);
  if (!gimple_in_ssa_p (cfun))
    for (edge e : get_loop_exit_edges (loop))
      if (is_end_of (loop, e) && gimple_has_location (last_statement (e->src)))
        place = last_statement (e->src);
  return expand_location (place.in_library != UNKNOWN_LOCATION
                              ? place.in_library
                              : place.get_location_t ());
}

std::vector<class loop *>
source_loops (function *fn)
{
  std::vector<std::pair<std::array<int, 3>, class loop *>> placed;
  if (can_be_observed (fn))
    for (class loop *loop : loops_of (fn))
      {
        expanded_location at = written_place (loop);
        if (at.file && can_be_counted (loop))
          placed.push_back (
              { { at.line, at.column, loop->header->index }, loop });
      }
  std::sort (placed.begin (), placed.end ());
  std::vector<class loop *> loops;
  loops.reserve (placed.size ());
  for (const auto &item : placed)
    loops.push_back (item.second);
  return loops;
}

}
