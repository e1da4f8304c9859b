#include "plugin/assume/values/implied.h"
#include "plugin/assume/values/fact.h"
#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

/* The most definitions that are read for one fact.  */
const unsigned most_definitions = 32;

/* These fit any target's `unsigned'.  */
const unsigned most_preserved_bits = 15;

bool
has_constant_operand (const gassign *stmt)
{
  return gimple_num_ops (stmt) == 3
         && TREE_CODE (gimple_assign_rhs2 (stmt)) == INTEGER_CST;
}

/* Whether STMT converts an integer to a type that can hold it.  */
bool
keeps_value (const gassign *stmt)
{
  tree to = TREE_TYPE (gimple_assign_lhs (stmt));
  tree from = TREE_TYPE (gimple_assign_rhs1 (stmt));
  return CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (stmt))
         && INTEGRAL_TYPE_P (from)
         && TYPE_PRECISION (from) < TYPE_PRECISION (to)
         && (TYPE_UNSIGNED (from) || !TYPE_UNSIGNED (to));
}

/* How many low bits of VALUE, up to 63, are 0 by its definition.  */
unsigned
low_zeros_of (tree value)
{
  gassign *def = assignment_of (value);
  if (def && CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (def)))
    def = assignment_of (gimple_assign_rhs1 (def));
  return def && gimple_assign_rhs_code (def) == MULT_EXPR
                 && has_constant_operand (def)
             ? std::min (tree_ctz (gimple_assign_rhs2 (def)), 63u)
             : 0;
}

/* What the bits KNOWN of STMT's result say of its first operand.  */
lw_low_bits
bits_of_operand (const gassign *stmt, lw_low_bits known)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree type = TREE_TYPE (gimple_assign_rhs1 (stmt));
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type))
    return {};
  if (code == SSA_NAME || CONVERT_EXPR_CODE_P (code))
    return lw_lowest_bits (known, TYPE_PRECISION (type));
  if (!has_constant_operand (stmt))
    return {};
  uint64_t n = wi::to_widest (gimple_assign_rhs2 (stmt)).to_uhwi ();
  switch (code)
    {
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
      return lw_bits_before_sum (known, n);
    case MINUS_EXPR:
      return lw_bits_before_sum (known, -n);
    case MULT_EXPR:
      return lw_bits_before_product (known, n);
    case LSHIFT_EXPR:
      return lw_bits_before_product (known, n < 64 ? uint64_t (1) << n : 0);
    case EXACT_DIV_EXPR:
      return lw_lowest_bits (lw_bits_before_exact_quotient (known, n),
                             TYPE_PRECISION (type));
    case BIT_AND_EXPR:
      {
        /* GCC takes the bits that are 0 anyway out of a mask.  */
        unsigned zeros = low_zeros_of (gimple_assign_rhs1 (stmt));
        return lw_bits_before_mask (known, n | ((uint64_t (1) << zeros) - 1));
      }
    case TRUNC_MOD_EXPR:
      return lw_bits_before_remainder (known, n);
    default:
      return {};
    }
}

/* What VALUE is an opaque copy of, or else VALUE.  */
tree
unveiled (tree value)
{
  tree source = TREE_CODE (value) == SSA_NAME
                    ? source_of_opaque_copy (SSA_NAME_DEF_STMT (value))
                    : NULL_TREE;
  return source ? source : value;
}

tree
veiled (gimple_seq *stmts, tree value)
{
  tree copy = make_ssa_name (unsigned_type_node);
  gimple *stmt = build_opaque_copy (
      copy, gimple_convert (stmts, unsigned_type_node, value));
  silence (stmt);
  gimple_seq_add_stmt (stmts, stmt);
  return copy;
}

bool
is_sum (tree name)
{
  gassign *def = assignment_of (name);
  tree_code code = def ? gimple_assign_rhs_code (def) : ERROR_MARK;
  return (code == PLUS_EXPR || code == MINUS_EXPR || code == POINTER_DIFF_EXPR)
         && !has_constant_operand (def);
}

class reader
{
public:
  /* VALUE compares with LIMIT by CODE.  */
  void read (tree value, tree_code code, tree limit);

  implications found;

private:
  void read_bits (tree value, lw_low_bits known);
  void read_remainder (tree value, uint64_t modulus, tree_code sign);
  gassign *follow (tree value);

  unsigned m_budget = most_definitions;
};

gassign *
reader::follow (tree value)
{
  if (m_budget == 0)
    return nullptr;
  m_budget--;
  return assignment_of (value);
}

void
reader::read_bits (tree value, lw_low_bits known)
{
  value = unveiled (value);
  if (TREE_CODE (value) != SSA_NAME || !known.count)
    return;
  size_t index = found.bits.size ();
  found.bits.push_back ({ value, known, true });
  if (!known.value)
    found.remainders.push_back (
        { value, uint64_t (1) << std::min (known.count, 63u), EQ_EXPR });
  gassign *def = follow (value);
  if (!def)
    return;
  if (gimple_assign_rhs_code (def) == BIT_IOR_EXPR && !known.value)
    for (tree operand : { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) })
      read_bits (operand, known);
  else
    read_bits (gimple_assign_rhs1 (def), bits_of_operand (def, known));
  found.bits[index].is_last = found.bits.size () == index + 1;
}

void
reader::read_remainder (tree value, uint64_t modulus, tree_code sign)
{
  if (TREE_CODE (value) != SSA_NAME)
    return;
  found.remainders.push_back ({ value, modulus, sign });

  /* The same number in another type.  */
  gassign *def = follow (value);
  if (def && sign == EQ_EXPR && keeps_value (def))
    read_remainder (gimple_assign_rhs1 (def), modulus, sign);
}

void
reader::read (tree value, tree_code code, tree limit)
{
  gassign *def = follow (value);
  tree type = TREE_TYPE (value);
  if (!def || TREE_CODE (limit) != INTEGER_CST || !INTEGRAL_TYPE_P (type))
    return;
  tree_code operation = gimple_assign_rhs_code (def);
  tree first = gimple_assign_rhs1 (def);
  bool zero = integer_zerop (limit);
  if (code == LE_EXPR && zero && TYPE_UNSIGNED (type))
    code = EQ_EXPR;

  /* Conditions that GCC has joined into one test.  */
  if (TYPE_PRECISION (type) == 1 && (code == EQ_EXPR || code == NE_EXPR))
    {
      bool truth = zero == (code == NE_EXPR);
      if (operation == (truth ? BIT_AND_EXPR : BIT_IOR_EXPR))
        for (tree operand : { first, gimple_assign_rhs2 (def) })
          read (operand, code, limit);
      else if (operation == (truth ? EQ_EXPR : NE_EXPR))
        read (first, EQ_EXPR, gimple_assign_rhs2 (def));
      else if (CONVERT_EXPR_CODE_P (operation) && !truth)
        read_bits (value, { 1, 0 });
      return;
    }

  if (zero && modulus_of (def) && (code == EQ_EXPR || code == LE_EXPR))
    read_remainder (first, modulus_of (def), code);
  if (code == EQ_EXPR)
    read_bits (value, lw_lowest_bits ({ 64, wi::to_widest (limit).to_uhwi () },
                                      TYPE_PRECISION (type)));
}

}

implications
implications_of (edge fact)
{
  gcond *test = test_of (fact);
  reader all;
  tree value = gimple_cond_lhs (test), limit = gimple_cond_rhs (test);
  tree_code code = relation_of (fact);
  if (code == EQ_EXPR && TREE_CODE (unveiled (value)) == INTEGER_CST)
    std::swap (value, limit);
  all.read (value, code, unveiled (limit));
  return all.found;
}

void
preserve_bits (edge fact)
{
  std::vector<implications::low_bits> kept;
  for (const auto &implied : implications_of (fact).bits)
    if (implied.is_last && (ranges_fold_carriers || is_sum (implied.name))
        && TREE_CODE (TREE_TYPE (implied.name)) == INTEGER_TYPE
        && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (implied.name))
      kept.push_back (implied);
  if (kept.empty ())
    return;

  /* A use ahead of another fact would keep GCC from recording that one.  */
  fact_writer out (end_of_facts (fact), gimple_location (test_of (fact)));
  for (const auto &implied : kept)
    {
      tree type = unsigned_type_node;
      lw_low_bits known = lw_lowest_bits (implied.known, most_preserved_bits);
      gimple_seq stmts = nullptr;
      tree value = veiled (&stmts, implied.name);
      tree low = gimple_build (&stmts, BIT_AND_EXPR, type, value,
                               build_low_bits_mask (type, known.count));
      tree bits = veiled (&stmts, build_int_cstu (type, known.value));
      out.holds (EQ_EXPR, low, bits, stmts);
    }
}

bool
is_preserved (edge fact)
{
  gcond *test = test_of (fact);
  return unveiled (gimple_cond_lhs (test)) != gimple_cond_lhs (test)
         || unveiled (gimple_cond_rhs (test)) != gimple_cond_rhs (test);
}

uint64_t
modulus_of (const gimple *stmt)
{
  return is_gimple_assign (stmt)
                 && gimple_assign_rhs_code (stmt) == TRUNC_MOD_EXPR
                 && tree_fits_uhwi_p (gimple_assign_rhs2 (stmt))
             ? tree_to_uhwi (gimple_assign_rhs2 (stmt))
             : 0;
}

}
