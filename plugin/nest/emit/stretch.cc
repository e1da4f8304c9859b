#include "plugin/nest/emit/stretch.h"
#include "plugin/annotate/tag.h"
#include "plugin/silence.h"

namespace loopwise
{

namespace
{

gphi *
phi_of (tree result)
{
  return as_a<gphi *> (SSA_NAME_DEF_STMT (result));
}

/* The result of a new PHI of TYPE in BB.  */
tree
new_phi (tree type, basic_block bb)
{
  return gimple_phi_result (create_phi_node (make_ssa_name (type), bb));
}

void
add_argument (tree result, tree value, edge e)
{
  add_phi_arg (phi_of (result), value, e, UNKNOWN_LOCATION);
}

}

stretch_loop::stretch_loop (const description &d) : resumed (d)
{
  class loop *loop = d.shape.loops[0];
  profile_probability all = profile_probability::always ();
  profile_probability few = profile_probability::unlikely ();
  initialize_original_copy_tables ();
  m_copy = loop_version (loop, boolean_true_node, nullptr, all, all.invert (),
                         all, few, true);
  free_original_copy_tables ();
  gcc_assert (m_copy);

  auto copy = gsi_start_nonvirtual_phis (m_copy->header);
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi), gsi_next_nonvirtual_phi (&copy))
    {
      int n = d.node_of.at (gimple_phi_result (gsi.phi ()));
      resumed.sources[d.nodes[n].operand[0]].value
          = gimple_phi_result (copy.phi ());
      m_headers.emplace_back (n, gimple_phi_result (copy.phi ()));
    }
  update_ssa (TODO_update_ssa);

  /* Either loop may now be entered at any trip.  GCC cannot see that the trip
     after the last is not among them, and would warn of its accesses.  */
  silence_accesses (loop);
  silence_accesses (m_copy);
  for (gimple *stmt : statements_of (m_copy))
    silence (stmt);
  set_tags (m_copy, 0);
  m_copy->warned_aggressive_loop_optimizations = true;
  m_copy->any_estimate = false;
  m_copy->safelen = 0;
  m_copy->unroll = 1;
}

/* A ring may turn out to be short.  So each try costs some credit, which the
   trips of a stretch pay back; when none is left, the original takes over.  */
void
stretch_loop::add_credit (basic_block header)
{
  m_credit_left = new_phi (ssizetype, header);
  m_credit = new_phi (ssizetype, m_next);
  for (edge e : *header->preds)
    add_argument (m_credit_left,
                  e->src == m_next ? m_credit : ssize_int (LW_RING_CREDIT), e);
  add_argument (m_credit,
                compute (step, MINUS_EXPR, ssizetype, m_credit_left,
                         ssize_int (LW_STEP_COST)),
                single_pred_edge (m_next));
}

void
stretch_loop::open (const lw_plan &plan)
{
  class loop *loop = resumed.shape.loops[0];
  basic_block header = m_copy->header;
  edge entry = loop_preheader_edge (loop);
  basic_block ahead = entry->src, fork = single_pred (ahead);

  /* Only the copy is entered from outside.  */
  gimple_stmt_iterator test = gsi_last_bb (fork);
  gsi_remove (&test, true);
  remove_edge (single_pred_edge (ahead));
  single_succ_edge (fork)->flags = EDGE_FALLTHRU;
  single_succ_edge (fork)->probability = profile_probability::always ();
  single_succ (fork)->count = fork->count;

  m_next = split_edge (loop_latch_edge (m_copy));
  step = split_block_after_labels (header)->dest;
  remove_edge (single_succ_edge (header));
  fall_through (header, ahead);
  header->count = ahead->count;

  for (auto &item : m_headers)
    {
      tree result = resumed.sources[item.first].value;
      SET_PHI_ARG_DEF (phi_of (result), entry->dest_idx, item.second);
      use_operand_p again = PHI_ARG_DEF_PTR_FROM_EDGE (
          phi_of (item.second), single_succ_edge (m_next));
      item.second = new_phi (TREE_TYPE (result), m_next);
      add_argument (item.second, USE_FROM_PTR (again),
                    single_pred_edge (m_next));
      SET_USE (again, item.second);
    }
  if (plan.analysis->stretch.has_ring)
    add_credit (header);
}

tree
stretch_loop::worth_trying () const
{
  return m_credit ? build2 (GE_EXPR, boolean_type_node, m_credit_left,
                            ssize_int (0))
                  : NULL_TREE;
}

void
stretch_loop::resume (basic_block from, tree latches,
                      const node_values &values)
{
  fall_through (from, m_next);
  auto pass = [from] (tree result, tree value) {
    add_argument (result,
                  convert_in (from, TREE_TYPE (result), unshare_expr (value)),
                  single_succ_edge (from));
  };
  for (const auto &item : m_headers)
    pass (item.second, values (item.first));
  if (!m_credit)
    return;
  tree earned = compute (from, MINUS_EXPR, sizetype, latches,
                         size_int (LW_STRETCH_COST));
  pass (m_credit, compute (from, PLUS_EXPR, sizetype, earned,
                           convert_in (from, sizetype, m_credit_left)));
}

}
