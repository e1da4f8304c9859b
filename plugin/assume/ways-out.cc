/* The ways out of a loop, those that its CFG does not show included.  */

#include "plugin/assume/obstacle.h"
#include "plugin/calls.h"

namespace loopwise
{

namespace
{

/* -ffinite-loops is no proof: GCC applies it to loops that poll, too.  */
class loop *
unbounded_inner_loop (class loop *loop)
{
  widest_int bound;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    {
      if (!max_loop_iterations (inner, &bound))
        return inner;
      if (class loop *deeper = unbounded_inner_loop (inner))
        return deeper;
    }
  return nullptr;
}

std::string
at_line (location_t place)
{
  return "at line " + std::to_string (LOCATION_LINE (place));
}

obstacle
other_exit (edge exit)
{
  gimple *last = last_statement (exit->src);
  if (is_gimple_call (last))
    return { LW_PROMISE_MAY_NOT_RETURN, culprit (last) };
  return { LW_PROMISE_OTHER_EXIT,
           "the branch " + at_line (gimple_location (last)) };
}

}

std::vector<gimple *>
statements_of (const class loop *loop)
{
  std::vector<gimple *> all;
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_nondebug_bb (blocks[i]); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      all.push_back (gsi_stmt (gsi));
  free (blocks);
  return all;
}

obstacle
other_way_out (const loop_shape &shape)
{
  if (!shape.other_exits.empty ())
    return other_exit (shape.other_exits[0]);
  if (shape.ends.size () > 1)
    return other_exit (shape.ends[1]);

  completion judge;
  for (gimple *stmt : statements_of (shape.loop))
    {
      if (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP)
        return { LW_PROMISE_MAY_NOT_FINISH, at_line (gimple_location (stmt)) };
      if (!judge.completes (cfun, stmt))
        return { is_gimple_call (stmt) ? LW_PROMISE_MAY_NOT_RETURN
                                       : LW_PROMISE_OTHER_EXIT,
                 culprit (stmt) };
    }
  if (class loop *inner = unbounded_inner_loop (shape.loop))
    return { LW_PROMISE_MAY_NOT_FINISH,
             at_line (loop_place (inner).get_location_t ()) };
  return {};
}

bool
may_spin (const class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  return std::any_of (all.begin (), all.end (), gimple_has_side_effects);
}

}
