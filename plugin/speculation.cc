#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

bool
is_integer_or_pointer (tree value)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (value))
         || POINTER_TYPE_P (TREE_TYPE (value));
}

/* Before GCC 13, the first operand of a COND_EXPR may be a comparison.  */
bool
has_only_integers (gassign *stmt)
{
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree operand = gimple_op (stmt, i);
      if (COMPARISON_CLASS_P (operand))
        operand = TREE_OPERAND (operand, 0);
      if (!is_integer_or_pointer (operand))
        return false;
    }
  return true;
}

bool
is_positive_constant (tree value)
{
  return TREE_CODE (value) == INTEGER_CST && tree_int_cst_sgn (value) > 0;
}

/* Whether VALUE is made from a truth value: 0 or 1, or negated, 0 or -1.  */
bool
is_from_truth (tree value, int depth = 3)
{
  if (TREE_CODE (value) != SSA_NAME || !INTEGRAL_TYPE_P (TREE_TYPE (value)))
    return false;
  if (TYPE_PRECISION (TREE_TYPE (value)) == 1 || get_nonzero_bits (value) == 1)
    return true;
  gimple *def = SSA_NAME_DEF_STMT (value);
  return depth > 0 && is_gimple_assign (def)
         && (gimple_assign_cast_p (def)
             || gimple_assign_rhs_code (def) == NEGATE_EXPR)
         && is_from_truth (gimple_assign_rhs1 (def), depth - 1);
}

/* Whether DEF gives its name bits that nothing vouches for.  */
bool
reads_unknown_bits (gimple *def)
{
  return gimple_code (def) == GIMPLE_ASM
         || (is_gimple_assign (def) && gimple_vuse (def))
         || (is_gimple_call (def) && gimple_call_internal_p (def)
             && gimple_vuse (def));
}

/* Whether NAME is a parameter that IPA-SRA has made of a member of a struct.
   The caller loads it whether or not it has been set.  */
bool
is_split_parameter (tree name)
{
  tree var = SSA_NAME_VAR (name);
  return SSA_NAME_IS_DEFAULT_DEF (name) && var && TREE_CODE (var) == PARM_DECL
         && DECL_ARTIFICIAL (var) && DECL_IGNORED_P (var);
}

/* The name whose bits USER makes from those of its operands, or null.  */
tree
derived_name (gimple *user)
{
  tree name = NULL_TREE;
  if (auto *phi = dyn_cast<gphi *> (user))
    name = gimple_phi_result (phi);
  else if (!is_gimple_debug (user) && !gimple_vuse (user))
    name = gimple_get_lhs (user);
  return name && TREE_CODE (name) == SSA_NAME ? name : NULL_TREE;
}

}

bool
is_total (gimple *stmt)
{
  auto *assign = dyn_cast<gassign *> (stmt);
  if (!assign || gimple_vuse (stmt) || !has_only_integers (assign))
    return false;
  tree type = TREE_TYPE (gimple_assign_lhs (assign));
  tree second = gimple_assign_rhs2 (assign);
  switch (gimple_assign_rhs_code (assign))
    {
    case SSA_NAME:
    case INTEGER_CST:
    CASE_CONVERT:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
    case BIT_XOR_EXPR:
    case BIT_NOT_EXPR:
    case MIN_EXPR:
    case MAX_EXPR:
    case ABSU_EXPR:
    case LT_EXPR:
    case LE_EXPR:
    case GT_EXPR:
    case GE_EXPR:
    case EQ_EXPR:
    case NE_EXPR:
    case COND_EXPR:
    case POINTER_DIFF_EXPR:
      return true;
    case PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
    case NEGATE_EXPR:
      return TYPE_OVERFLOW_WRAPS (type);
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case LROTATE_EXPR:
    case RROTATE_EXPR:
      return tree_fits_uhwi_p (second)
             && tree_to_uhwi (second) < TYPE_PRECISION (type);
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return is_positive_constant (second);
    case EXACT_DIV_EXPR:
      return is_positive_constant (second) && integer_pow2p (second);
    default:
      return false;
    }
}

gimple_seq
total_form (gimple *stmt)
{
  gimple_seq seq = nullptr;
  tree result = gimple_assign_lhs (stmt), type = TREE_TYPE (result);
  tree a = gimple_assign_rhs1 (stmt), b = gimple_assign_rhs2 (stmt);
  if (gimple_assign_rhs_code (stmt) == POINTER_DIFF_EXPR)
    {
      tree bits = unsigned_type_for (type);
      a = gimple_convert (&seq, bits, a);
      b = gimple_convert (&seq, bits, b);
      stmt = gimple_build_assign (result, NOP_EXPR,
                                  gimple_build (&seq, MINUS_EXPR, bits, a, b));
    }
  else if (gimple_assign_rhs_code (stmt) == EXACT_DIV_EXPR)
    stmt = gimple_build_assign (
        result, RSHIFT_EXPR, a,
        build_int_cst (integer_type_node, tree_log2 (b)));
  gimple_seq_add_stmt_without_update (&seq, stmt);
  return seq;
}

bool
may_ignore_an_operand (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return true;
  switch (gimple_assign_rhs_code (stmt))
    {
    case MULT_EXPR:
    case BIT_AND_EXPR:
    case BIT_IOR_EXPR:
      return is_from_truth (gimple_assign_rhs1 (stmt))
             || is_from_truth (gimple_assign_rhs2 (stmt));
    case SSA_NAME:
    case ADDR_EXPR:
    CASE_CONVERT:
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
    case NEGATE_EXPR:
    case BIT_NOT_EXPR:
    case BIT_XOR_EXPR:
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case EXACT_DIV_EXPR:
    case MIN_EXPR:
    case MAX_EXPR:
    case ABS_EXPR:
    case ABSU_EXPR:
      return false;
    default:
      return true;
    }
}

unsigned
relied_alignment (tree ref)
{
  return std::min (
      get_object_alignment (ref),
      unsigned (GET_MODE_ALIGNMENT (TYPE_MODE (TREE_TYPE (ref)))));
}

bool
is_always_readable (tree ref)
{
  HOST_WIDE_INT first_bit, bits;
  bool reversed;
  tree object
      = get_ref_base_and_extent_hwi (ref, &first_bit, &bits, &reversed);
  if (!object || !(VAR_P (object) || TREE_CODE (object) == PARM_DECL)
      || TREE_THIS_VOLATILE (object) || !tree_fits_shwi_p (DECL_SIZE (object))
      || (VAR_P (object)
          && (DECL_WEAK (object) || DECL_HARD_REGISTER (object)
              || DECL_HAS_VALUE_EXPR_P (object))))
    return false;

  /* An access that never runs may claim more alignment than its object has. */
  return first_bit >= 0 && bits > 0
         && bits <= tree_to_shwi (DECL_SIZE (object)) - first_bit
         && !tree_could_trap_p (ref)
         && get_pointer_alignment (build1 (ADDR_EXPR, ptr_type_node, ref))
                >= relied_alignment (ref);
}

bool
is_unset (tree value)
{
  return TREE_CODE (value) == SSA_NAME && !virtual_operand_p (value)
         && ssa_undefined_value_p (value, true);
}

/* Raises to LEVEL all that is computed from SEED.  */
void
definedness_map::spread (tree seed, lw_definedness level) const
{
  std::vector<tree> pending = { seed };
  while (!pending.empty ())
    {
      tree name = pending.back ();
      pending.pop_back ();
      if (m_names[SSA_NAME_VERSION (name)].first >= level)
        continue;
      m_names[SSA_NAME_VERSION (name)] = { level, seed };
      use_operand_p use;
      imm_use_iterator uses;
      FOR_EACH_IMM_USE_FAST (use, uses, name)
        if (tree derived = derived_name (USE_STMT (use)))
          pending.push_back (derived);
    }
}

void
definedness_map::compute () const
{
  m_names.resize (SSANAMES (m_fn)->length ());
  for (tree name : *SSANAMES (m_fn))
    if (name && !SSA_NAME_IN_FREE_LIST (name) && !virtual_operand_p (name)
        && SSA_NAME_DEF_STMT (name))
      {
        if (is_unset (name))
          spread (name, LW_MAYBE_UNSET);
        else if (is_split_parameter (name)
                 || reads_unknown_bits (SSA_NAME_DEF_STMT (name)))
          spread (name, LW_FROM_MEMORY);
      }
}

lw_definedness
definedness_map::of (tree value) const
{
  if (TREE_CODE (value) != SSA_NAME)
    return LW_INITIALISED;
  if (SSA_NAME_VERSION (value) >= m_names.size ())
    compute ();
  return m_names[SSA_NAME_VERSION (value)].first;
}

tree
definedness_map::unset_source (tree value) const
{
  return of (value) == LW_MAYBE_UNSET
             ? m_names[SSA_NAME_VERSION (value)].second
             : NULL_TREE;
}

bool
may_carry_facts (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return false;

  /* GCC derives the range of a result from those of the operands.  */
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (!SSA_NAME_IS_DEFAULT_DEF (value) && !gimple_assign_load_p (def))
    return true;
  if (POINTER_TYPE_P (TREE_TYPE (value)))
    return get_pointer_alignment (value) > BITS_PER_UNIT;
  return SSA_NAME_RANGE_INFO (value);
}

gimple *
build_opaque_copy (tree result, tree value)
{
  auto operands = [] (const char *constraint, tree operand) {
    vec<tree, va_gc> *list = nullptr;
    tree text = build_string (strlen (constraint) + 1, constraint);
    vec_safe_push (
        list, build_tree_list (build_tree_list (NULL_TREE, text), operand));
    return list;
  };
  gimple *copy = gimple_build_asm_vec (
      "", operands ("0", value), operands ("=r", result), nullptr, nullptr);
  if (TREE_CODE (result) == SSA_NAME)
    SSA_NAME_DEF_STMT (result) = copy;
  return copy;
}

tree
source_of_opaque_copy (const gimple *stmt)
{
  auto *as = dyn_cast<const gasm *> (stmt);
  if (!as || !is_silenced (as) || *gimple_asm_string (as)
      || gimple_asm_ninputs (as) != 1 || gimple_asm_noutputs (as) != 1)
    return NULL_TREE;
  tree input = gimple_asm_input_op (as, 0), value = TREE_VALUE (input);
  tree result = TREE_VALUE (gimple_asm_output_op (as, 0));
  bool tied
      = !strcmp (TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (input))), "0");
  return tied && types_compatible_p (TREE_TYPE (value), TREE_TYPE (result))
             ? value
             : NULL_TREE;
}

}
