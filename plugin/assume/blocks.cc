#include "plugin/assume/blocks.h"
#include "plugin/assume/obstacle.h"

namespace loopwise
{

bool
makes_blocks ()
{
  if (optimize_size || !flag_tree_loop_optimize)
    return false;
  return flag_unroll_loops
         || (flag_tree_loop_vectorize
             && VECTOR_MODE_P (targetm.vectorize.preferred_simd_mode (
                 SCALAR_TYPE_MODE (intSI_type_node))));
}

bool
may_run_in_blocks (class loop *loop)
{
  if (loop->unroll > 1 || loop->force_vectorize)
    return true;
  if (loop->inner || !makes_blocks ())
    return false;
  std::vector<gimple *> all = statements_of (loop);
  return flag_unroll_loops
         || std::none_of (all.begin (), all.end (), [] (gimple *stmt) {
              return gimple_has_volatile_ops (stmt)
                     || (is_gimple_call (stmt)
                         && gimple_call_builtin_p (stmt, BUILT_IN_MD));
            });
}

unsigned
low_zeros_of_count (class loop *loop)
{
  tree latches = number_of_latch_executions (loop);
  if (chrec_contains_undetermined (latches))
    return 0;
  return tree_ctz (fold_build2 (PLUS_EXPR, TREE_TYPE (latches), latches,
                                build_one_cst (TREE_TYPE (latches))));
}

}
