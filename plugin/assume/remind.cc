/* Shortly before the vectoriser, tells GCC again what it could work out about
   a promised loop, but does not.  Nothing here rests on the promise itself.

   The low bits of the count are shown again, by values/recount.cc.  A loop of
   a few iterations is better unrolled than given a vector loop that hardly
   runs.  One of whole vectors is steered away from two choices that would
   waste them.  */

#include "plugin/annotate/tag.h"
#include "plugin/assume/assume.h"
#include "plugin/assume/blocks.h"
#include "plugin/assume/obstacle.h"
#include "plugin/assume/values/recount.h"
#include "plugin/assume/values/steps.h"

extern "C"
{
#include "lib/count/count.h"
}

namespace loopwise
{

namespace
{

void
unroll_if_short (class loop *loop)
{
  HOST_WIDE_INT latches = max_loop_iterations_int (loop);
  if (latches < 0 || loop->inner || loop->unroll || loop->force_vectorize
      || optimize < 2 || !optimize_loop_for_speed_p (loop)
      || TREE_CODE (number_of_latch_executions (loop)) == INTEGER_CST
      || !lw_count_unrolls (uint64_t (latches) + 1, low_zeros_of_count (loop),
                            tree_num_loop_insns (loop, &eni_size_weights)))
    return;
  loop->unroll = latches + 1;
  loop->dont_vectorize = true;
  cfun->has_unroll = true;
}

bool
is_contiguous (class loop *loop, gimple *access)
{
  if (!gimple_assign_single_p (access))
    return false;
  tree ref = gimple_store_p (access) ? gimple_assign_lhs (access)
                                     : gimple_assign_rhs1 (access);
  innermost_loop_behavior motion;
  return dr_analyze_innermost (&motion, ref, loop, access)
         && TREE_CODE (motion.step) == INTEGER_CST
         && wi::abs (wi::to_widest (motion.step))
                == int_size_in_bytes (TREE_TYPE (ref));
}

/* Whether LOOP, by the look of it, is whole vectors of adjacent elements.  */
bool
fills_vectors (class loop *loop)
{
  if (loop->inner || !lw_count_fills_vectors (low_zeros_of_count (loop)))
    return false;
  for (auto i = gsi_start_phis (loop->header); !gsi_end_p (i); gsi_next (&i))
    if (FLOAT_TYPE_P (TREE_TYPE (gimple_phi_result (i.phi ())))
        && !flag_associative_math)
      return false;
  for (gimple *stmt : statements_of (loop))
    if (gimple_vuse (stmt) && !is_contiguous (loop, stmt))
      return false;
  return true;
}

/* The vectoriser tries an outer loop first, and takes it if it beats scalar
   code.  It can do so only once the inner loop's first test is gone.  */
void
prefer_to_outer_loop (class loop *loop)
{
  class loop *outer = loop_outer (loop);
  if (loop_outer (outer) && !outer->force_vectorize)
    outer->dont_vectorize = true;
}

/* GCC may unroll a vector loop until its remainder does all the work.  It
   takes no more iterations at once than it expects the loop to have.  */
void
limit_vectors (class loop *loop)
{
  HOST_WIDE_INT latches = max_loop_iterations_int (loop);
  if (latches < 0 || loop->any_estimate)
    return;
  if (uint64_t limit = lw_count_vector_limit (uint64_t (latches) + 1,
                                              low_zeros_of_count (loop)))
    record_niter_bound (loop, 2 * limit - 2, true, false);
}

unsigned
remind (function *fn)
{
  if (has_promises (fn))
    recount_loops (loops_of (fn));
  for (class loop *loop : loops_of (fn))
    if ((tags_of (loop) & TAG_PROMISED) && !loop_disabled (loop))
      {
        unroll_if_short (loop);
        if (!fills_vectors (loop))
          continue;
        prefer_to_outer_loop (loop);
        limit_vectors (loop);
      }
  return 0;
}

}

const step remind_step
    = { "lw-remind", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        [] (function *) { return true; }, remind };

}
