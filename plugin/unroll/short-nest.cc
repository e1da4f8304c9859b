#include "plugin/unroll/short-nest.h"
#include "plugin/nest/objections.h"
#include "plugin/options.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* GCC would reorder the copies of an access within a trip of such a loop.  */
bool
is_in_ivdep (class loop *loop)
{
  return loop && (loop->safelen || is_in_ivdep (loop_outer (loop)));
}

/* Whether GCC may go wrong on LOOP once it holds no other loop, and more of
   its values are invariant.  Computations are left to pin_speculated.  */
bool
exposes_a_fault (class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  return std::any_of (all.begin (), all.end (), [loop] (gimple *stmt) {
    return is_misread_access (stmt) || raises_in_vectors (stmt)
           || differs_in_vectors (stmt) || uses_excess_precision (stmt)
           || (is_wrongly_speculated (stmt) && gimple_vuse (stmt)
               && !dominated_by_p (CDI_DOMINATORS, loop->latch,
                                   gimple_bb (stmt)));
  });
}

}

bool
may_unroll (function *fn)
{
  return options.enabled (FLATTEN) && options.enabled (UNROLL)
         && flag_tree_loop_optimize && optimize >= 2 && !optimize_size
         && number_of_loops (fn) > 1;
}

normal_loops::normal_loops ()
{
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  scev_initialize ();
}

normal_loops::~normal_loops ()
{
  free_numbers_of_iterations_estimates (cfun);
  scev_finalize ();
  loop_optimizer_finalize ();
}

const lw_analysis *
analyse_short_nest (description &d, class loop *top)
{
  static lw_analysis analysis;
  static lw_nest nest;
  class loop *leaf = top->inner ? top->inner : top;
  class loop *around = loop_depth (leaf) > 1 ? loop_outer (leaf) : leaf;
  if (leaf->unroll || is_in_ivdep (leaf) || objection_inside (top, false)
      || !can_duplicate_loop_p (top) || describe (d, top).why
      || exposes_a_fault (around))
    return nullptr;

  /* A copy with constant indices would bring new warnings about a variable
     with no value, or about a call that the reader has set aside.  */
  for (const lw_node &node : d.nodes)
    if (node.loop == LW_NONE && node.definedness == LW_MAYBE_UNSET)
      return nullptr;
  for (const region_block &block : d.shape.blocks)
    if (block.avoided)
      return nullptr;

  nest = d.nest ();
  lw_allowed allowed = {};
  allowed.tests = allowed.widen = allowed.alias = true;
  return lw_analyse (&analysis, &nest, &allowed).why ? nullptr : &analysis;
}

}
