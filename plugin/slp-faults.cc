#include "plugin/slp-faults.h"
#include "plugin/asm.h"
#include "plugin/growth.h"
#include "plugin/bisect.h"
#include "plugin/options.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

tree_code
code_of (gimple *stmt)
{
  return is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
}

bool
is_arithmetic (gimple *stmt)
{
  tree_code code = code_of (stmt);
  return code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
         || code == RDIV_EXPR;
}

/* The statements that use NAME, but for debugging.  */
std::vector<gimple *>
users_of (tree name)
{
  std::vector<gimple *> users;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (!is_gimple_debug (USE_STMT (use)))
      users.push_back (USE_STMT (use));
  return users;
}

/* Has STMT set a new name, and NEXT make the old one of that.  */
void
insert_after (gimple *stmt, const std::function<gimple *(tree, tree)> &next)
{
  tree result = gimple_get_lhs (stmt),
       own = make_ssa_name (TREE_TYPE (result));
  gimple_set_lhs (stmt, own);
  update_stmt (stmt);
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  gsi_insert_after (&at, next (result, own), GSI_SAME_STMT);
}

/* float-round-trip.c: the rule for nested conversions takes the number of
   lanes for the precision.  No rule looks through parentheses.  */
void
keep_rounding (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  std::vector<gimple *> users = users_of (result);
  auto consumes = [] (gimple *user) {
    return gimple_store_p (user) || is_arithmetic (user);
  };
  if (CONVERT_EXPR_CODE_P (code_of (stmt))
      && element_precision (TREE_TYPE (result))
             < element_precision (TREE_TYPE (gimple_assign_rhs1 (stmt)))
      && !std::all_of (users.begin (), users.end (), consumes))
    insert_after (stmt, [] (tree to, tree from) {
      return gimple_build_assign (to, PAREN_EXPR, from);
    });
}

/* Replaces STMT by A + B in the lanes that have a bit in ADDS, and A - B in
   the others.  It flips the signs of B, as a product with -1 could flush to
   zero.
 */
void
add_or_subtract (gimple *stmt, tree a, tree b, uint64_t adds, unsigned lanes)
{
  tree type = TREE_TYPE (gimple_get_lhs (stmt));
  unsigned width = tree_to_uhwi (TYPE_SIZE (TREE_TYPE (type)));
  tree lane = build_nonstandard_integer_type (width, true);
  tree bits = build_vector_type (lane, lanes);
  tree_vector_builder signs (bits, lanes, 1);
  for (unsigned i = 0; i < lanes; i++)
    signs.quick_push (wide_int_to_tree (
        lane, wi::shifted_mask (width - 1, !(adds >> i & 1), false, width)));

  gimple_seq seq = nullptr;
  tree term = gimple_build (&seq, VIEW_CONVERT_EXPR, bits, b);
  term = gimple_build (&seq, BIT_XOR_EXPR, bits, term, signs.build ());
  term = gimple_build (&seq, VIEW_CONVERT_EXPR, type, term);
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  gsi_insert_seq_before (&at, seq, GSI_SAME_STMT);
  gsi_replace (&at,
               gimple_build_assign (gimple_get_lhs (stmt), PLUS_EXPR, a, term),
               true);
}

/* Whether one shuffle takes the results of both SUM and DIFFERENCE, which run
   together.  */
bool
are_blended (gimple *sum, gimple *difference)
{
  tree other = gimple_get_lhs (difference);
  for (gimple *user : users_of (gimple_get_lhs (sum)))
    if (code_of (user) == VEC_PERM_EXPR
        && (gimple_assign_rhs1 (user) == other
            || gimple_assign_rhs2 (user) == other))
      return gimple_bb (sum) == gimple_bb (difference);
  return false;
}

/* A bit for each lane of NAME that is used; all, unless only shuffles by a
   constant use it.  */
uint64_t
used_lanes (tree name, unsigned lanes)
{
  uint64_t used = 0;
  for (gimple *user : users_of (name))
    {
      if (code_of (user) != VEC_PERM_EXPR
          || TREE_CODE (gimple_assign_rhs3 (user)) != VECTOR_CST)
        return UINT64_MAX;
      tree order = gimple_assign_rhs3 (user);
      for (unsigned i = 0; i < VECTOR_CST_NELTS (order).to_constant (); i++)
        {
          unsigned from
              = TREE_INT_CST_LOW (VECTOR_CST_ELT (order, i)) % (2 * lanes);
          if (gimple_op (user, 1 + from / lanes) == name)
            used |= uint64_t (1) << from % lanes;
        }
    }
  return used;
}

/* add-and-subtract.c: where some lanes add and others subtract, all do both.
   Each of the two now does in an unused lane what the other does.  */
void
blend_by_signs (gimple *difference, unsigned lanes)
{
  tree a = gimple_assign_rhs1 (difference),
       b = gimple_assign_rhs2 (difference);
  tree name = TREE_CODE (a) == SSA_NAME ? a : b;
  if (TREE_CODE (name) != SSA_NAME)
    return;
  for (gimple *sum : users_of (name))
    {
      if (code_of (sum) != PLUS_EXPR || !are_blended (sum, difference)
          || !operand_equal_p (gimple_assign_rhs_to_tree (sum),
                               build2 (PLUS_EXPR, TREE_TYPE (name), a, b)))
        continue;
      uint64_t all = UINT64_MAX >> (64 - lanes);
      uint64_t adds = used_lanes (gimple_get_lhs (sum), lanes) & all;
      uint64_t subtracts
          = used_lanes (gimple_get_lhs (difference), lanes) & all;
      if (adds != all)
        add_or_subtract (sum, a, b, adds, lanes);
      if (subtracts != all)
        add_or_subtract (difference, a, b, ~subtracts, lanes);
      return;
    }
}

/* fused-addsub.c: the pattern is matched whatever -ffp-contract says.  */
void
unfuse (gimple *call, unsigned lanes)
{
  const uint64_t odd_lanes = 0xaaaaaaaaaaaaaaaa;
  int first = sign_of_fused_lanes (call);
  if (!first)
    return;
  tree product = make_ssa_name (TREE_TYPE (gimple_get_lhs (call)));
  gimple_stmt_iterator at = gsi_for_stmt (call);
  gsi_insert_before (&at,
                     gimple_build_assign (product, MULT_EXPR,
                                          gimple_call_arg (call, 0),
                                          gimple_call_arg (call, 1)),
                     GSI_SAME_STMT);
  add_or_subtract (call, product, gimple_call_arg (call, 2),
                   first < 0 ? odd_lanes : ~odd_lanes, lanes);
}

/* Whether NAME is computed with, at once or after PHIs.  */
bool
reaches_arithmetic (tree name, std::set<gimple *> &seen)
{
  for (gimple *user : users_of (name))
    if (is_a<gphi *> (user)
            ? seen.insert (user).second
                  && reaches_arithmetic (gimple_phi_result (user), seen)
            : !gimple_store_p (user) && code_of (user) != BIT_FIELD_REF
                  && code_of (user) != VEC_PERM_EXPR
                  && code_of (user) != CONSTRUCTOR)
      return true;
  return false;
}

/* half-vector.c: two floats are computed in a register of four, whatever its
   upper half holds.  A load clears that, and arithmetic keeps it clear.  */
void
clear_upper_half (gimple *stmt)
{
  std::set<gimple *> seen;
  if (is_gimple_assign (stmt) && !gimple_vuse (stmt) && !is_arithmetic (stmt)
      && !CONSTANT_CLASS_P (gimple_assign_rhs1 (stmt))
      && reaches_arithmetic (gimple_get_lhs (stmt), seen))
    insert_after (stmt, [] (tree to, tree from) {
      gasm *as
          = build_asm_copy ("%vmovq\t{%1, %0|%0, %1}", "=x", "x", from, to);
      return static_cast<gimple *> (as);
    });
}

/* quiet-comparison.c: the lanes that are unordered compare numbers for which
   the result is true.  The result stays that of a comparison, as SSE2 has
   no other way to select by a mask of 64-bit lanes.  */
void
quieten (gimple *comparison)
{
  gimple_stmt_iterator at = gsi_for_stmt (comparison);
  tree unordered = make_ssa_name (TREE_TYPE (gimple_assign_lhs (comparison)));
  gsi_insert_before (&at,
                     gimple_build_assign (unordered, UNORDERED_EXPR,
                                          gimple_assign_rhs1 (comparison),
                                          gimple_assign_rhs2 (comparison)),
                     GSI_SAME_STMT);
  tree_code code = code_of (comparison);
  for (unsigned i = 1; i <= 2; i++)
    {
      tree operand = gimple_op (comparison, i), type = TREE_TYPE (operand);
      tree stand_in = code == (i == 1 ? UNGT_EXPR : UNLT_EXPR)
                          ? build_one_cst (type)
                          : build_zero_cst (type);
      tree clean = make_ssa_name (type);
      gsi_insert_before (&at,
                         gimple_build_assign (clean, VEC_COND_EXPR, unordered,
                                              stand_in, operand),
                         GSI_SAME_STMT);
      gimple_set_op (comparison, i, clean);
    }
  update_stmt (comparison);
}

/* The comparisons of vectors in FN that should be quiet, and are not.  */
std::vector<gimple *>
signalling_comparisons (function *fn)
{
  std::vector<gimple *> all;
  unsigned version;
  tree name;
  FOR_EACH_SSA_NAME (version, name, fn)
    {
      gimple *def = SSA_NAME_DEF_STMT (name);
      if (VECTOR_BOOLEAN_TYPE_P (TREE_TYPE (name)) && gimple_bb (def)
          && raises_in_vectors (def) && !stmt_ends_bb_p (def))
        all.push_back (def);
    }
  return all;
}

/* Whether the sign of TYPE is its top bit, and alone gives its negation.  */
bool
has_sign_on_top (tree type)
{
  return !DECIMAL_FLOAT_TYPE_P (type)
         && compare_tree_int (TYPE_SIZE (type),
                              REAL_MODE_FORMAT (TYPE_MODE (type))->signbit_rw
                                  + 1)
                == 0;
}

/* The statements that set a name to a vector of floating-point values, of a
   format that the vectoriser may have used.  */
std::vector<gimple *>
float_vector_statements (function *fn)
{
  std::vector<gimple *> all;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        tree result = gimple_get_lhs (gsi_stmt (gsi));
        if (result && TREE_CODE (result) == SSA_NAME
            && VECTOR_FLOAT_TYPE_P (TREE_TYPE (result))
            && has_sign_on_top (TREE_TYPE (TREE_TYPE (result)))
            && known_le (TYPE_VECTOR_SUBPARTS (TREE_TYPE (result)), 64u)
            && !stmt_ends_bb_p (gsi_stmt (gsi)))
          all.push_back (gsi_stmt (gsi));
      }
  return all;
}

unsigned
lanes_of (gimple *stmt)
{
  return TYPE_VECTOR_SUBPARTS (TREE_TYPE (gimple_get_lhs (stmt)))
      .to_constant ();
}

/* Values are mended in any function.  Exceptions cost an instruction, and so
   only in one that loopwise has changed.  */
unsigned
mend (function *fn)
{
  bool exceptions_count = flag_trapping_math && is_changed (fn);
  for (gimple *stmt : float_vector_statements (fn))
    if (merges_vector_conversions)
      keep_rounding (stmt);
  for (gimple *stmt : float_vector_statements (fn))
    if (flag_fp_contract_mode != FP_CONTRACT_FAST)
      unfuse (stmt, lanes_of (stmt));
  if (!exceptions_count)
    return 0;
  for (gimple *stmt : signalling_comparisons (fn))
    quieten (stmt);
  for (gimple *stmt : float_vector_statements (fn))
    if (code_of (stmt) == MINUS_EXPR)
      blend_by_signs (stmt, lanes_of (stmt));
  for (gimple *stmt : float_vector_statements (fn))
    if (is_unclean_half_vector (TREE_TYPE (gimple_get_lhs (stmt))))
      clear_upper_half (stmt);
  return 0;
}

bool
gate (function *fn)
{
  return options.limit && !is_skipped (loops_for_fn (fn)->tree_root)
         && (flag_tree_slp_vectorize || flag_tree_loop_vectorize)
         && options.disabled != ~0u;
}

}

const step mend_slp_step
    = { "lw-mend", PASS_POS_INSERT_BEFORE, "tree-veclower21", gate, mend };

}
