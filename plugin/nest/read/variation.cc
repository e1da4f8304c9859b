#include "plugin/nest/read/variation.h"
#include "plugin/nest/read/contents.h"

namespace loopwise
{

namespace
{

/* A value that is made from more statements is taken for data.  */
const size_t max_sources = 40;

/* The expression that sets VALUE, on the first way through any merges.  */
tree
expression_of (tree value)
{
  for (size_t i = 0; i < max_sources && TREE_CODE (value) == SSA_NAME; i++)
    {
      gimple *def = SSA_NAME_DEF_STMT (value);
      if (is_gimple_assign (def))
        return gimple_assign_rhs_to_tree (def);
      if (!is_a<gphi *> (def) || bb_loop_header_p (gimple_bb (def)))
        break;
      value = gimple_phi_arg_def (def, 0);
    }
  return value;
}

/* Whether STMT merges different values, and not just the copies of one
   statement that jump threading has made.  */
bool
is_merge (gimple *stmt)
{
  if (!is_a<gphi *> (stmt) || bb_loop_header_p (gimple_bb (stmt)))
    return false;
  for (unsigned i = 1; i < gimple_phi_num_args (stmt); i++)
    if (!operand_equal_p (expression_of (gimple_phi_arg_def (stmt, 0)),
                          expression_of (gimple_phi_arg_def (stmt, i))))
      return true;
  return false;
}

bool
has_constant_argument (gimple *phi)
{
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    if (TREE_CODE (gimple_phi_arg_def (phi, i)) != SSA_NAME)
      return true;
  return false;
}

}

variations::variations (class loop *loop) : m_loop (loop)
{
  for (gimple *stmt : statements_of (loop))
    if (gimple_assign_single_p (stmt) && gimple_vdef (stmt))
      m_stores.push_back (stmt);
}

std::vector<gimple *>
variations::stores_to (gimple *load) const
{
  std::vector<gimple *> found;
  for (gimple *store : m_stores)
    if (is_same_location (gimple_assign_lhs (store),
                          gimple_assign_rhs1 (load)))
      found.push_back (store);
  return found;
}

/* What a load is made from is what the loop stores there, not its address.  */
void
variations::add_operands (gimple *stmt, sources &all) const
{
  ssa_op_iter iter;
  use_operand_p use;
  if (gimple_assign_load_p (stmt))
    for (gimple *store : stores_to (stmt))
      add_sources (gimple_assign_rhs1 (store), all);
  else
    FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
  add_sources (USE_FROM_PTR (use), all);
}

/* Adds to ALL the statements of the loop that VALUE is made from.  */
void
variations::add_sources (tree value, sources &all) const
{
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  if (def && gimple_bb (def) && flow_bb_inside_loop_p (m_loop, gimple_bb (def))
      && all.size () <= max_sources
      && !std::count (all.begin (), all.end (), def))
    {
      all.push_back (def);
      add_operands (def, all);
    }
}

bool
variations::feeds_itself (gimple *stmt) const
{
  sources all;
  add_operands (stmt, all);
  return std::count (all.begin (), all.end (), stmt);
}

bool
variations::is_reset (tree value) const
{
  sources all;
  add_sources (value, all);
  return std::any_of (all.begin (), all.end (), [this] (gimple *stmt) {
    return gimple_assign_load_p (stmt)
               ? stores_to (stmt).size () > 1
               : is_merge (stmt) && feeds_itself (stmt);
  });
}

variation
variations::classify (tree value) const
{
  sources all;
  add_sources (value, all);
  if (all.size () > max_sources)
    return DATA;
  bool counts = false, chooses = false;
  for (gimple *stmt : all)
    {
      if (gimple_assign_load_p (stmt) ? of_operands (stmt) != FIXED
                                      : gimple_vuse (stmt) != NULL_TREE)
        return DATA;
      counts = counts || (!is_a<gphi *> (stmt) && feeds_itself (stmt));
      chooses |= is_a<gphi *> (stmt) && has_constant_argument (stmt);
    }
  return counts ? COUNTED : chooses ? DATA : FIXED;
}

variation
variations::of (tree value) const
{
  /* A value that is part of its own address walks a list.  */
  auto known = m_known.emplace (value, DATA);
  if (known.second)
    known.first->second = classify (value);
  return known.first->second;
}

variation
variations::of_operands (gimple *stmt) const
{
  variation most = FIXED;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
    most = std::max (most, of (operand));
  return most;
}

}
