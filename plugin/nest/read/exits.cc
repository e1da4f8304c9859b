#include "plugin/nest/read/exits.h"
#include "plugin/nest/read/conditions.h"

namespace loopwise
{

namespace
{

const int max_depth = 6;

bool
is_set_in (class loop *loop, tree value)
{
  return value && TREE_CODE (value) == SSA_NAME
         && !SSA_NAME_IS_DEFAULT_DEF (value)
         && flow_bb_inside_loop_p (loop,
                                   gimple_bb (SSA_NAME_DEF_STMT (value)));
}

/* Whether VALUE is plainly made from an element that LOOP walks over.  */
bool
is_data (class loop *loop, tree value, int depth)
{
  gimple *def = is_set_in (loop, value) ? SSA_NAME_DEF_STMT (value) : nullptr;
  if (!def || is_a<gphi *> (def) || depth == max_depth)
    return false;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, def, iter, SSA_OP_USE)
    if (gimple_vuse (def) ? is_set_in (loop, operand)
                          : is_data (loop, operand, depth + 1))
      return true;
  return false;
}

/* Whether the test that E leaves could be one of a counter.  */
bool
may_test_counter (edge e)
{
  gimple *test = last_statement (e->src);
  return compares_integers (e)
         && !is_data (e->src->loop_father, gimple_cond_lhs (test), 0)
         && !is_data (e->src->loop_father, gimple_cond_rhs (test), 0);
}

bool
reads_data (basic_block bb)
{
  for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    if (gimple_vuse (gsi_stmt (gsi))
        && is_data (bb->loop_father, gimple_get_lhs (gsi_stmt (gsi)), 0))
      return true;
  return false;
}

/* The exit that seems to be the condition of loop ID, or null.  That
   is the last one which is not fatal, unless header copying has moved checks
   behind it: then it is the first after the loop's work.  */
edge
own_exit (const region &r, int id)
{
  edge own = nullptr;
  for (auto block = r.blocks.rbegin (); block != r.blocks.rend (); ++block)
    {
      if (block->loop_id != id && own)
        break;
      for (edge e : *block->bb->succs)
        if (block->loop_id == id && block->always && !block->forced
            && loop_exit_edge_p (r.loops[id], e) && may_test_counter (e)
            && !is_fatal (e))
          own = e;
      if (own && (has_store (block->bb) || reads_data (block->bb)))
        break;
    }
  return own;
}

/* The constant that the function returns soon after E, or null.  */
tree
constant_result (edge e)
{
  std::map<tree, tree> merged;
  for (int i = 0; i < max_depth && single_succ_p (e->dest); i++)
    {
      for (auto gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e);
          merged[gimple_phi_result (gsi.phi ())]
              = merged.count (value) ? merged[value] : value;
        }
      if (greturn *last = safe_dyn_cast<greturn *> (last_statement (e->dest)))
        {
          tree result = merged[gimple_return_retval (last)];
          return result && CONSTANT_CLASS_P (result) ? result : NULL_TREE;
        }
      e = single_succ_edge (e->dest);
    }
  return NULL_TREE;
}

/* Whether the exit E reports an error, unlike a 'break' that is meant to be
   taken: it is fatal or very rare, or has a constant
   result that the loop's OWN exit has not.  */
bool
is_error_exit (edge e, edge own)
{
  if (!own || e == own)
    return false;
  tree ours = constant_result (e), usual = constant_result (own);
  return is_fatal (e) || e->probability < profile_probability::very_unlikely ()
         || (ours && !(usual && operand_equal_p (ours, usual)));
}

/* Whether E starts 'if (p == end && s->more) refill (s)'.  The region keeps
   clear of that call by the second test, and the first would do as well.  */
bool
only_leads_to_call (const region &r, edge e)
{
  const region_block &arm = r.blocks[r.index.at (e->dest)];
  if (!arm.avoided || !single_pred_p (arm.bb) || has_store (arm.bb))
    return false;
  basic_block next = arm.forced->dest;
  return !single_pred_p (next)
         || (single_succ_p (next) && !has_store (next)
             && !single_pred_p (single_succ (next)));
}

}

std::set<edge>
failures_of_checks (const region &r)
{
  std::set<edge> failures;
  bool worth_it = false;
  std::vector<edge> own;
  for (int id = 0; id <= r.innermost (); id++)
    own.push_back (own_exit (r, id));
  for (const region_block &block : r.blocks)
    for (edge e : *block.bb->succs)
      {
        if (block.forced || !may_test_counter (e)
            || !(loop_exit_edge_p (block.bb->loop_father, e)
                     ? is_error_exit (e, own[block.loop_id])
                     : only_leads_to_call (r, e)))
          continue;
        failures.insert (e);
        /* GCC drops such a test by itself.  */
        worth_it |= EDGE_COUNT (e->dest->succs) != 0
                    || !gimple_seq_unreachable_p (bb_seq (e->dest));
      }
  return worth_it ? failures : std::set<edge> ();
}

}
