#include "plugin/assume/shape.h"
#include "plugin/assume/values/fact.h"

namespace loopwise
{

namespace
{

/* In GCC's units of size.  When the first test is known to pass, its branch
   and what only feeds it go away again.  */
const int longest_head_for_speed = 100;
const int longest_head_for_size = 8;

/* The loop that MARKED's markers were put in, if it has kept its meaning.  */
class loop *
marked_loop (const marked_promise &marked)
{
  if (marked.markers[ON_ENTRY].size () != 1
      || marked.markers[ON_BODY].size () != 1)
    return nullptr;
  basic_block entry = gimple_bb (marked.markers[ON_ENTRY][0]);
  basic_block body = gimple_bb (marked.markers[ON_BODY][0]);
  class loop *loop = body->loop_father;
  if (loop_outer (loop) != entry->loop_father
      || (body->flags & BB_IRREDUCIBLE_LOOP)
      || !dominated_by_p (CDI_DOMINATORS, loop->header, entry)
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, body))
    return nullptr;
  return loop;
}

/* The count of a loop of which GCC has left only straight-line code.  */
bool
unrolled_count (const marked_promise &marked, uint64_t *count)
{
  if (marked.markers[ON_ENTRY].size () != 1)
    return false;
  gimple *marker = marked.markers[ON_ENTRY][0];
  for (*count = 0; *count <= marked.markers[ON_BODY].size ();)
    {
      gimple_stmt_iterator next = gsi_for_stmt (marker);
      gsi_next (&next);
      marker = next_marker (marked, next);
      if (!marker || event_of (marker) == ON_ENTRY)
        return false;
      if (event_of (marker) == ON_END)
        return true;
      *count += event_of (marker) == ON_BODY;
    }
  return false;
}

}

gcond *
loop_shape::only_test () const
{
  if (ends.size () != 1 || ends[0]->src->loop_father != loop
      || !just_once_each_iteration_p (loop, ends[0]->src))
    return nullptr;
  return safe_dyn_cast<gcond *> (last_statement (ends[0]->src));
}

bool
loop_shape::tests_first () const
{
  return std::any_of (ends.begin (), ends.end (),
                      [&] (edge end) { return in_head (end->src); });
}

bool
loop_shape::starts_with_body () const
{
  if (head.size () != 1)
    return false;
  for (auto gsi = gsi_start_bb (head[0]); !gsi_end_p (gsi); gsi_next (&gsi))
    if (gimple_has_side_effects (gsi_stmt (gsi))
        || stmt_could_throw_p (cfun, gsi_stmt (gsi)))
      return false;
  return true;
}

bool
loop_shape::head_copies () const
{
  int size = 0;
  for (basic_block bb : head)
    {
      if (bb->loop_father != loop)
        return false;
      size += estimate_num_insns_seq (bb_seq (bb), &eni_size_weights);
    }
  std::vector<basic_block> blocks = head;
  return can_copy_bbs_p (blocks.data (), blocks.size ())
         && size <= (optimize_size ? longest_head_for_size
                                   : longest_head_for_speed);
}

void
split_at_body (const marked_promise &marked)
{
  if (marked_loop (marked))
    {
      gimple *marker = marked.markers[ON_BODY][0];
      split_block (gimple_bb (marker), marker);
    }
}

loop_shape
shape_of (const marked_promise &marked)
{
  loop_shape shape = {};
  shape.loop = marked_loop (marked);
  if (!shape.loop)
    return shape;

  shape.body = single_succ_edge (gimple_bb (marked.markers[ON_BODY][0]));
  basic_block *blocks = get_loop_body_in_dom_order (shape.loop);
  std::copy_if (blocks, blocks + shape.loop->num_nodes,
                std::back_inserter (shape.head),
                [&] (basic_block bb) { return shape.in_head (bb); });
  free (blocks);

  for (edge exit : get_loop_exit_edges (shape.loop))
    {
      gimple *marker = next_marker (marked, gsi_start_bb (exit->dest));
      if (marker && event_of (marker) == ON_END)
        shape.ends.push_back (exit);
      else if (!is_unreachable (exit->dest))
        shape.other_exits.push_back (exit);
    }
  return shape;
}

bool
constant_count (const marked_promise &marked, const loop_shape &shape,
                uint64_t *count)
{
  if (!shape.loop)
    return unrolled_count (marked, count);

  tree_niter_desc latches;
  if (!shape.only_test ()
      || std::any_of (shape.other_exits.begin (), shape.other_exits.end (),
                      [] (edge exit) { return !(exit->flags & EDGE_EH); })
      || !number_of_iterations_exit (shape.loop, shape.ends[0], &latches,
                                     false)
      || !integer_zerop (latches.may_be_zero)
      || !tree_fits_uhwi_p (latches.niter))
    return false;
  return !__builtin_add_overflow (tree_to_uhwi (latches.niter),
                                  unsigned (!shape.tests_first ()), count);
}

}
