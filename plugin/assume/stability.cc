/* Whether the values that a condition reads are the same at each test.  */

#include "plugin/assume/obstacle.h"

namespace loopwise
{

namespace
{

/* The statements that feed a test, beyond which it is taken to vary.  */
const unsigned longest_slice = 256;

class slice
{
public:
  slice (class loop *loop, const definedness_map &definedness,
         std::vector<gimple *> &invariants)
      : m_loop (loop), m_definedness (definedness), m_invariants (invariants)
  {
    for (gimple *stmt : statements_of (loop))
      if (gimple_vdef (stmt))
        m_stores.push_back (stmt);
  }

  /* Whether every operand of STMT is invariant.  It visits them all.  */
  bool
  has_invariant_operands (gimple *stmt)
  {
    bool all = true;
    tree operand;
    ssa_op_iter iter;
    FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
      all &= is_invariant (operand);
    return all;
  }

  obstacle found = {};

private:
  bool
  is_invariant (tree name)
  {
    auto answer = m_invariant.emplace (name, false);
    if (answer.second && m_invariant.size () <= longest_slice)
      answer.first->second = classify (name);
    return answer.first->second;
  }

  bool
  classify (tree name)
  {
    if (tree source = m_definedness.unset_source (name))
      return unstable (LW_PROMISE_UNINITIALISED, user_name (source));
    gimple *def = SSA_NAME_DEF_STMT (name);
    if (!gimple_bb (def) || !flow_bb_inside_loop_p (m_loop, gimple_bb (def)))
      return true;
    if (gimple_code (def) == GIMPLE_PHI)
      return false;
    if (gimple_has_side_effects (def) || gimple_code (def) == GIMPLE_ASM
        || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
      return unstable (LW_PROMISE_BOUND_VARIES, culprit (def));
    if (!has_invariant_operands (def))
      return false;
    if (gimple_vuse (def) && is_overwritten (def))
      return unstable (is_gimple_call (def) ? LW_PROMISE_BOUND_VARIES
                                            : LW_PROMISE_BOUND_WRITTEN,
                       culprit (def));
    m_invariants.push_back (def);
    return true;
  }

  bool
  is_overwritten (gimple *reader) const
  {
    if (!gimple_assign_load_p (reader))
      return !m_stores.empty ();

    /* The oracle may take a name to have one value in both statements, which
       holds across iterations because the address read is invariant.  */
    ao_ref read;
    ao_ref_init (&read, gimple_assign_rhs1 (reader));
    return std::any_of (m_stores.begin (), m_stores.end (),
                        [&] (gimple *store) {
                          return stmt_may_clobber_ref_p_1 (store, &read);
                        });
  }

  bool
  unstable (lw_refusal why, const std::string &subject)
  {
    if (!found)
      found = { why, subject };
    return false;
  }

  class loop *m_loop;
  const definedness_map &m_definedness;
  std::vector<gimple *> &m_invariants;
  std::vector<gimple *> m_stores;
  std::map<tree, bool> m_invariant;
};

}

obstacle
instability (class loop *loop, gcond *test, const definedness_map &definedness,
             std::vector<gimple *> &invariants)
{
  slice feeding (loop, definedness, invariants);
  feeding.has_invariant_operands (test);
  return feeding.found;
}

}
