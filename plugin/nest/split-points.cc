/* A guard inside a loop may test that loop's counter, and GCC's next passes
   would cut the loop in two there.  That doubles the nest for nothing, and GCC
   11 to 16 get the first part's bound wrong: with N zero,

     do { if (i <= 5) ...; } while (++i < n);

   runs six times.  They look only at a comparison that is part of the branch,
   so it moves to a statement of its own.  A later pass puts it back.  */

#include "plugin/nest/split-points.h"
#include "plugin/nest/statements.h"

namespace loopwise
{

namespace
{

bool
is_counter (class loop *loop, basic_block bb, tree value)
{
  affine_iv iv;
  return TREE_CODE (value) == SSA_NAME
         && simple_iv (loop, bb->loop_father, value, &iv, false)
         && !integer_zerop (iv.step);
}

void
hide_test (class loop *loop, basic_block bb)
{
  auto *test = safe_dyn_cast<gcond *> (last_statement (bb));
  if (!test || loop_exits_from_bb_p (loop, bb))
    return;
  tree a = gimple_cond_lhs (test), b = gimple_cond_rhs (test);
  if (!is_counter (loop, bb, a) && !is_counter (loop, bb, b))
    return;
  tree holds = make_ssa_name (boolean_type_node);
  append (bb, gimple_build_assign (holds, gimple_cond_code (test), a, b));
  gimple_cond_set_condition (test, NE_EXPR, holds, boolean_false_node);
  update_stmt (test);
}

}

void
hide_split_points (class loop *loop)
{
  if (!flag_split_loops || !single_exit (loop))
    return;
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    hide_test (loop, blocks[i]);
  free (blocks);
}

}
