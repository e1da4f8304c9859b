#include "plugin/unroll/short-nest.h"
#include "plugin/annotate/tag.h"
#include "plugin/nest/objections.h"
#include "plugin/options.h"
#include "plugin/unroll/exposed.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* Whether a pragma on LOOP, or on one around it, rules unrolling out.  Under
   'ivdep' GCC would reorder the copies of an access within a trip.  */
bool
is_spoken_for (class loop *loop)
{
  return loop
         && (loop->safelen || tags_of (loop) & TAG_FLATTEN
             || is_spoken_for (loop_outer (loop)));
}

/* Whether the nest uses memory that the function has allocated, at offsets
   that may become constant.  GCC would warn of those that are never set, and
   no variable is there to be silenced.  In a copy for one count, any may.  */
bool
uses_new_memory (const description &d, const lw_analysis &analysis)
{
  for (size_t a = 0; a < d.accesses.size (); a++)
    {
      const lw_poly *address = lw_address_of (&analysis, a);
      int base = lw_base_of (&analysis, address);
      tree pointer = base ? d.sources[base - LW_NODE_SYMBOL].value : NULL_TREE;
      if (!pointer || TREE_CODE (pointer) != SSA_NAME)
        continue;
      auto *call = dyn_cast<gcall *> (SSA_NAME_DEF_STMT (pointer));
      lw_poly offset = lw_poly_without (address, base, base);
      if (call && gimple_call_flags (call) & ECF_MALLOC
          && (analysis.nest->loops > 1
              || !lw_poly_mentions (&offset, LW_NODE_SYMBOL,
                                    LW_MAX_SYMBOLS - 1)))
        return true;
    }
  return false;
}

/* Whether GCC may go wrong on LOOP once it holds no other loop, and more of
   its values are invariant.  exposed.cc deals with the rest.  */
bool
exposes_a_fault (class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  return std::any_of (all.begin (), all.end (), [] (gimple *stmt) {
    return is_misread_access (stmt) || raises_in_vectors (stmt)
           || differs_in_vectors (stmt) || uses_excess_precision (stmt);
  });
}

}

bool
may_unroll (function *fn)
{
  return options.enabled (FLATTEN) && options.enabled (UNROLL)
         && flag_tree_loop_optimize && optimize >= 2 && !optimize_size
         && number_of_loops (fn) > 1 && options.limit;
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
analyse_nest (description &d, class loop *top)
{
  static lw_analysis analysis;
  static lw_nest nest;
  if (describe (d, top).why)
    return nullptr;
  for (const region_block &block : d.shape.blocks)
    if (block.avoided)
      return nullptr;
  nest = d.nest ();
  lw_allowed allowed = {};
  allowed.tests = allowed.widen = allowed.alias = true;
  return lw_analyse (&analysis, &nest, &allowed).why ? nullptr : &analysis;
}

const lw_analysis *
analyse_short_nest (description &d, class loop *top)
{
  class loop *leaf = top->inner ? top->inner : top;
  class loop *around = loop_depth (leaf) > 1 ? loop_outer (leaf) : leaf;
  if (leaf->unroll || is_spoken_for (leaf) || objection_inside (top, false)
      || !can_duplicate_loop_p (top) || exposes_a_fault (around)
      || may_hasten_a_trap (leaf))
    return nullptr;
  const lw_analysis *analysis = analyse_nest (d, top);

  /* Its copies would bring new warnings about a variable with no value.  */
  for (const lw_node &node : d.nodes)
    if (node.loop == LW_NONE && node.definedness == LW_MAYBE_UNSET)
      return nullptr;
  return analysis && !uses_new_memory (d, *analysis) ? analysis : nullptr;
}

}
