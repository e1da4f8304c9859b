/* Once GCC knows that N is small, it turns

     do
       *out++ = *in++;
     while (--n);

   into

     end = in + n;
     do
       *out++ = *in++;
     while (in != end);

   Where a load steps its pointer for free, that saves nothing in a trip, and
   costs an addition ahead of the loop; or several, to get the count of a
   low-overhead loop back.  So N is hidden while GCC chooses its induction
   variables.  */

#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/steps.h"
#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

/* The SSA versions of the hidden counts in the current function.  */
std::vector<unsigned> veils;

/* The PHI of a counter that steps by -1, ends LOOP at 0 and does nothing else;
   or null.  */
gphi *
count_down_of (class loop *loop)
{
  edge exit = single_exit (loop);
  auto *test
      = exit ? safe_dyn_cast<gcond *> (last_statement (exit->src)) : nullptr;
  if (!test || !integer_zerop (gimple_cond_rhs (test)))
    return nullptr;
  tree after = gimple_cond_lhs (test);
  gassign *step = assignment_of (after);
  if (!step || gimple_assign_rhs_code (step) != PLUS_EXPR
      || !integer_all_onesp (gimple_assign_rhs2 (step))
      || TREE_CODE (gimple_assign_rhs1 (step)) != SSA_NAME
      || !has_single_use (gimple_assign_rhs1 (step))
      || num_imm_uses (after) != 2)
    return nullptr;
  auto *phi = dyn_cast<gphi *> (SSA_NAME_DEF_STMT (gimple_assign_rhs1 (step)));
  return phi && gimple_bb (phi) == loop->header
                 && PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop))
                        == after
             ? phi
             : nullptr;
}

void
hide_count (class loop *loop)
{
  gphi *phi = loop->inner ? nullptr : count_down_of (loop);
  if (!phi)
    return;
  edge entry = loop_preheader_edge (loop);
  tree count = PHI_ARG_DEF_FROM_EDGE (phi, entry);
  if (TREE_CODE (count) != SSA_NAME || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (count))
    return;
  tree hidden = make_ssa_name (TREE_TYPE (count));
  gimple *veil = build_opaque_copy (hidden, count);
  silence (veil);
  veils.push_back (SSA_NAME_VERSION (hidden));
  SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (phi, entry), hidden);
  gsi_insert_on_edge_immediate (entry, veil);
  reset_flow_sensitive_info (gimple_phi_result (phi));
  reset_flow_sensitive_info (
      PHI_ARG_DEF_FROM_EDGE (phi, loop_latch_edge (loop)));
  free_numbers_of_iterations_estimates (loop);
  loop->any_upper_bound = false;
}

unsigned
hide_counts (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (loop->unroll <= 1 && !flag_unroll_loops)
      hide_count (loop);
  if (!veils.empty ())
    scev_reset ();
  return 0;
}

unsigned
show_counts (function *)
{
  for (unsigned version : veils)
    if (tree hidden = ssa_name (version))
      if (tree count = source_of_opaque_copy (SSA_NAME_DEF_STMT (hidden)))
        {
          gimple_stmt_iterator gsi = gsi_for_stmt (SSA_NAME_DEF_STMT (hidden));
          gsi_replace (&gsi, gimple_build_assign (hidden, count), false);
        }
  veils.clear ();
  return 0;
}

bool
may_hide (function *fn)
{
  return has_promises (fn) && HAVE_POST_INCREMENT && flag_ivopts;
}

}

const step hide_counts_step = { "lw-hide-count", PASS_POS_INSERT_BEFORE,
                                "tree-ivopts", may_hide, hide_counts };
const step show_counts_step
    = { "lw-show-count", PASS_POS_INSERT_AFTER, "tree-ivopts",
        [] (function *) { return !veils.empty (); }, show_counts };

}
