/* After the fact (n * 4) % 48 == 0, in a signed type, turns

     tail = n % 4, third = n * 4 % 3;

   into

     m = CARRIER (n), tail = m % 4, third = 0;

   and after (uintptr_t) p % 8 == 0, makes the users of P take
   __builtin_assume_aligned (p, 8).  */

#include "plugin/assume/values/multiple.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/values/carrier.h"
#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/implied.h"

namespace loopwise
{

namespace
{

/* No vector or unroll factor needs more, nor does any access.  */
const unsigned most_bits = 12;

/* The least power of two whose multiples STMT masks to 0, or 0.  */
uint64_t
masked_power (const gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_assign_rhs_code (stmt) != BIT_AND_EXPR
      || !tree_fits_uhwi_p (gimple_assign_rhs2 (stmt)))
    return 0;
  int bits = floor_log2 (tree_to_uhwi (gimple_assign_rhs2 (stmt))) + 1;
  return bits < 64 ? uint64_t (1) << bits : 0;
}

/* Whether STMT shifts out the COUNT lowest bits of its first operand.  */
bool
drops_low_bits (const gimple *stmt, unsigned count)
{
  return is_gimple_assign (stmt)
         && gimple_assign_rhs_code (stmt) == RSHIFT_EXPR
         && tree_fits_uhwi_p (gimple_assign_rhs2 (stmt))
         && tree_to_uhwi (gimple_assign_rhs2 (stmt)) >= count;
}

/* Whether a fact tests NAME itself.  */
bool
has_fact (tree name)
{
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (is_a<gcond *> (USE_STMT (use)) && fact_at (gimple_bb (USE_STMT (use))))
      return true;
  return false;
}

/* Spreads what one fact says.  */
class spreader
{
public:
  explicit spreader (edge fact) : m_fact (fact), m_end (with_own_block (fact))
  {
  }

  void fold_remainders (tree name, uint64_t multiple, tree_code sign);
  void carry (tree name, lw_low_bits known);

private:
  bool follows (basic_block bb) const;
  bool gains (use_operand_p use) const;

  edge m_fact;
  edge m_end; /* After the facts that directly follow M_FACT.  */
};

/* Whether BB runs only after M_END, in code that may be changed.  */
bool
spreader::follows (basic_block bb) const
{
  return dominated_by_p (CDI_DOMINATORS, bb, m_end->dest)
         && !loop_disabled (bb->loop_father);
}

/* Whether USE should take a carrier.  As an argument, one would keep GCC from
   following a constant through the call.  */
bool
spreader::gains (use_operand_p use) const
{
  gimple *user = USE_STMT (use);
  if (auto *phi = dyn_cast<gphi *> (user))
    {
      edge e = gimple_phi_arg_edge (phi, PHI_ARG_INDEX_FROM_USE (use));
      return follows (e->src) && !(e->flags & EDGE_COMPLEX)
             && e->dest == e->dest->loop_father->header
             && !loop_disabled (e->dest->loop_father);
    }
  return (is_gimple_assign (user) || is_a<gcond *> (user)
          || is_a<gswitch *> (user)
          || (gimple_call_builtin_p (user) && gimple_vdef (user)
              && !gimple_call_builtin_p (user, BUILT_IN_ASSUME_ALIGNED)))
         && follows (gimple_bb (user)) && !starts_carrier (user)
         && !only_feeds_facts (user);
}

void
spreader::carry (tree name, lw_low_bits known)
{
  tree type = TREE_TYPE (name);
  bool pointer = POINTER_TYPE_P (type);
  class loop *loop = m_fact->src->loop_father;
  known = lw_lowest_bits (
      known, std::min (most_bits, std::max (+TYPE_PRECISION (type), 2) - 2u));
  if (!known.count || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return;

  /* A call would keep an innermost loop from being vectorised.  */
  if (pointer ? (loop_outer (loop) && !loop->inner)
                    || !types_compatible_p (type, ptr_type_node)
                    || get_pointer_alignment (name) >= unsigned (BITS_PER_UNIT)
                                                           << known.count
              : TREE_CODE (type) != INTEGER_TYPE)
    return;

  /* A carrier that comes after a range's fact has that range too.  */
  m_end = end_of_facts (m_end);
  std::vector<use_operand_p> gainers;
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (gains (use) && !drops_low_bits (USE_STMT (use), known.count))
      gainers.push_back (use);
  if (gainers.empty ())
    return;

  gimple_seq stmts = nullptr;
  tree copy = build_carrier (&stmts, name, known);
  gimple_stmt_iterator top = gsi_after_labels (m_end->dest);
  gsi_insert_seq_before (&top, stmts, GSI_SAME_STMT);
  for (use_operand_p gainer : gainers)
    SET_USE (gainer, copy);
}

/* NAME % MULTIPLE compares with 0 by SIGN, EQ_EXPR or LE_EXPR.  So does the
   remainder by each divisor of MULTIPLE.  */
void
spreader::fold_remainders (tree name, uint64_t multiple, tree_code sign)
{
  std::vector<gimple *> remainders;
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    {
      uint64_t modulus = modulus_of (USE_STMT (use));
      if (!modulus && sign == EQ_EXPR)
        modulus = masked_power (USE_STMT (use));
      if (modulus && multiple % modulus == 0 && gains (use))
        remainders.push_back (USE_STMT (use));
    }

  for (gimple *stmt : remainders)
    {
      tree result = gimple_assign_lhs (stmt);
      tree zero = build_zero_cst (TREE_TYPE (result));
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      if (sign == EQ_EXPR)
        {
          gimple_assign_set_rhs_from_tree (&gsi, zero);
          update_stmt (gsi_stmt (gsi));
        }
      else if (!stmt_ends_bb_p (stmt) && !has_fact (result))
        fact_writer (split_block (gimple_bb (stmt), stmt),
                     gimple_location (stmt))
            .holds (LE_EXPR, result, zero);
    }
}

}

void
spread_multiple (edge fact)
{
  implications implied = implications_of (fact);
  if (implied.bits.empty () && implied.remainders.empty ())
    return;
  spreader out (fact);
  for (const auto &r : implied.remainders)
    out.fold_remainders (r.name, r.modulus, r.sign);
  for (const auto &b : implied.bits)
    out.carry (b.name, b.known);
}

}
