/* GCC's headers in an order that works, and every difference between the
   versions that loopwise supports.  Include it before anything else.  */

#ifndef LOOPWISE_GCC_H
#define LOOPWISE_GCC_H

/* GCC poisons names that these use, so they come first.  */
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#define INCLUDE_MEMORY
#include "gcc-plugin.h"

#include "backend.h"
#include "target.h"
#include "tree.h"
#include "gimple.h"
#include "cfghooks.h"
#include "predict.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "ssa.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "gimple-pretty-print.h"
#include "tree-pretty-print.h"
#include "alias.h"
#include "fold-const.h"
#include "stor-layout.h"
#include "calls.h"
#include "cfganal.h"
#include "cfgloop.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "tree-eh.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-propagate.h"
#include "tree-chrec.h"
#include "tree-scalar-evolution.h"
#include "tree-inline.h"
#include "attribs.h"
#include "asan.h"
#include "builtins.h"
#include "langhooks.h"
#include "opts.h"
#include "spellcheck.h"
#include "bversion.h"

#define LOOPWISE_GCC (BUILDING_GCC_MAJOR)

namespace loopwise
{

/* The loops of FN in the order that FLAGS (LI_FROM_INNERMOST...) asks for.  */
inline std::vector<class loop *>
loops_of (function *fn, unsigned flags = 0)
{
  std::vector<class loop *> all;
#if LOOPWISE_GCC >= 12
  for (class loop *loop : loops_list (fn, flags))
    all.push_back (loop);
#else
  class loop *loop;
  FOR_EACH_LOOP_FN (fn, loop, flags)
  all.push_back (loop);
#endif
  return all;
}

/* Sets LOOP's likely bound on latch executions, even to a higher one.  */
inline void
set_likely_bound (class loop *loop, const widest_int &bound)
{
  loop->any_likely_upper_bound = true;
#if LOOPWISE_GCC >= 14
  loop->nb_iterations_likely_upper_bound = bound_wide_int::from (bound, SIGNED);
#else
  loop->nb_iterations_likely_upper_bound = bound;
#endif
}

/* Copies REGION, the blocks from LOOP's header to the edge BODY, ahead of LOOP,
   which then starts at BODY's destination.  COPIES gets the new blocks.  */
inline bool
copy_loop_head (class loop *loop, edge body, std::vector<basic_block> &region,
                std::vector<basic_block> &copies)
{
  copies.resize (region.size ());
#if LOOPWISE_GCC >= 14
  auto duplicate = gimple_duplicate_seme_region;
#else
  auto duplicate = gimple_duplicate_sese_region;
#endif
  return duplicate (loop_preheader_edge (loop), body, region.data (),
                    region.size (), copies.data (), true);
}

/* The last statement of BB that is no debug statement, or null.  */
inline gimple *
last_statement (basic_block bb)
{
  return gsi_stmt (gsi_last_nondebug_bb (bb));
}

}

#endif
