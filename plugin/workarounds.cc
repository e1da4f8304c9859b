#include "plugin/workarounds.h"
#include "plugin/asm.h"
#include "plugin/growth.h"
#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

/* complex-byte-order.c: may_be_nonaddressable_p does not look under a complex
   part, so ivopts takes the address of one and loses its byte order.  */
bool
is_unaddressable_part (tree ref)
{
  return (TREE_CODE (ref) == REALPART_EXPR || TREE_CODE (ref) == IMAGPART_EXPR)
         && may_be_nonaddressable_p (TREE_OPERAND (ref, 0));
}

/* overlaid-structs.c: to the dependence analysis, two structs of one type are
   the same or apart, even under 'may_alias', so it takes different parts never
   to meet.  */
bool
is_part_of_overlay (tree ref)
{
  tree size = TYPE_SIZE (TREE_TYPE (ref));
  bool part = false;
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    {
      tree whole = TREE_TYPE (TREE_OPERAND (ref, 0));
      tree all = TYPE_SIZE (whole);
      part |= TREE_CODE (whole) == RECORD_TYPE
              && !(size && all && operand_equal_p (size, all));
    }
  return part && flag_strict_aliasing && TREE_CODE (ref) == MEM_REF
         && TYPE_REF_CAN_ALIAS_ALL (TREE_TYPE (TREE_OPERAND (ref, 1)));
}

/* packed-alignment.c: build_aligned_type returns a packed type unchanged, so a
   pass that rewrites the address gives REF the alignment of its type.  */
bool
is_misaligned_packed_type (tree ref)
{
  return (handled_component_p (ref) || TREE_CODE (ref) == MEM_REF)
         && TYPE_PACKED (TREE_TYPE (ref))
         && get_object_alignment (ref) < TYPE_ALIGN (TREE_TYPE (ref));
}

/* Gives REF the type that build_aligned_type should have made.  */
void
lower_packed_alignment (tree ref)
{
  if (!is_misaligned_packed_type (ref))
    return;
  tree type = build_variant_type_copy (TREE_TYPE (ref));
  SET_TYPE_ALIGN (type, get_object_alignment (ref));
  TYPE_USER_ALIGN (type) = 1;
  TREE_TYPE (ref) = type;
}

unsigned
lower_packed_alignments (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (gimple_assign_single_p (gsi_stmt (gsi)))
        {
          lower_packed_alignment (gimple_assign_lhs (gsi_stmt (gsi)));
          lower_packed_alignment (gimple_assign_rhs1 (gsi_stmt (gsi)));
        }
  return 0;
}

bool
is_misread (tree ref)
{
  return is_unaddressable_part (ref) || is_part_of_overlay (ref)
         || is_misaligned_packed_type (ref);
}

/* speculated-call.c: if-conversion takes a call to any 'const' built-in. Those
   listed here raise nothing, or only for a signalling NaN.  */
bool
is_speculated_maths_call (gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  if (!flag_trapping_math || !if_converts_any_const_built_in || !callee
      || !fndecl_built_in_p (callee, BUILT_IN_NORMAL)
      || gimple_call_num_args (call) == 0
      || !FLOAT_TYPE_P (TREE_TYPE (gimple_call_arg (call, 0))))
    return false;
  switch (DECL_FUNCTION_CODE (callee))
    {
      CASE_FLT_FN (BUILT_IN_COPYSIGN)
          : CASE_FLT_FN (BUILT_IN_SIGNBIT) : return false;
      CASE_FLT_FN (BUILT_IN_CEIL)
          : CASE_FLT_FN (BUILT_IN_FLOOR)
          : CASE_FLT_FN (BUILT_IN_FMAX)
          : CASE_FLT_FN (BUILT_IN_FMIN)
          : CASE_FLT_FN (BUILT_IN_NEARBYINT)
          : CASE_FLT_FN (BUILT_IN_ROUND)
          : CASE_FLT_FN (BUILT_IN_TRUNC) : return flag_signaling_nans;
    default:
      return true;
    }
}

/* The comparison of floating-point values that STMT makes, or ERROR_MARK.  */
tree_code
float_comparison (gimple *stmt)
{
  gcond *test = dyn_cast<gcond *> (stmt);
  if (!test && !is_gimple_assign (stmt))
    return ERROR_MARK;
  tree_code code
      = test ? gimple_cond_code (test) : gimple_assign_rhs_code (stmt);
  tree left = test ? gimple_cond_lhs (test) : gimple_assign_rhs1 (stmt);
  if (code == COND_EXPR && COMPARISON_CLASS_P (left))
    {
      code = TREE_CODE (left);
      left = TREE_OPERAND (left, 0);
    }
  return TREE_CODE_CLASS (code) == tcc_comparison && flag_trapping_math
                 && HONOR_NANS (left)
             ? code
             : ERROR_MARK;
}

/* Whether VALUE is no NaN, or raises its exception anyway in every trip of the
   loop that TEST is in.  */
bool
is_compared_in_every_trip (tree value, gcond *test)
{
  if (TREE_CODE (value) != SSA_NAME)
    return TREE_CODE (value) == REAL_CST
           && !real_isnan (TREE_REAL_CST_PTR (value));
  class loop *loop = gimple_bb (test)->loop_father;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, value)
    if (is_a<gcond *> (USE_STMT (use)) && raises_for_nan (USE_STMT (use))
        && gimple_bb (USE_STMT (use))->loop_father == loop
        && dominated_by_p (CDI_DOMINATORS, loop->latch,
                           gimple_bb (USE_STMT (use))))
      return true;
  return false;
}

/* speculated-comparison.c: if-conversion takes any branch.  */
bool
is_speculated_comparison (gcond *test)
{
  return gimple_could_trap_p (test)
         && !(is_compared_in_every_trip (gimple_cond_lhs (test), test)
              && is_compared_in_every_trip (gimple_cond_rhs (test), test));
}

/* The function whose loops have bars.  GCC takes one at a time through the
   loop passes.  */
function *barred;

unsigned
lift_bars (function *)
{
  remove_asms (no_distribution_text);
  barred = nullptr;
  return 0;
}

/* Whether VALUE, as BB sees it, counts the trips of a loop around BB.  */
bool
is_counter (basic_block bb, tree value)
{
  affine_iv iv;
  for (class loop *loop = bb->loop_father;
       loop_outer (loop) && TREE_CODE (value) == SSA_NAME;
       loop = loop_outer (loop))
    if (simple_iv (loop, bb->loop_father, value, &iv, false)
        && !integer_zerop (iv.step))
      return true;
  return false;
}

/* The type that the branch at the end of BB compares, or void.  */
tree
compared_type (basic_block bb)
{
  auto *test = safe_dyn_cast<gcond *> (last_statement (bb));
  return test ? TREE_TYPE (gimple_cond_lhs (test)) : void_type_node;
}

/* To split a loop that ends by a pointer, -fsplit-loops converts that to the
   type of the counter.  If the counter is wider, that is invalid GIMPLE.  */
unsigned
hide_wide_split_points (function *fn)
{
  for (class loop *loop : loops_of (fn))
    {
      edge exit = single_exit (loop);
      if (!exit || !POINTER_TYPE_P (compared_type (exit->src)))
        continue;
      for (gimple *stmt : statements_of (loop))
        {
          tree type = compared_type (gimple_bb (stmt));
          if (is_a<gcond *> (stmt) && INTEGRAL_TYPE_P (type)
              && TYPE_PRECISION (type) > POINTER_SIZE)
            hide_split_point (gimple_bb (stmt));
        }
    }
  return 0;
}

bool
may_split (function *fn)
{
  return flag_split_loops && is_changed (fn);
}

}

bool
raises_for_nan (gimple *stmt)
{
  tree_code code = float_comparison (stmt);
  return code == LT_EXPR || code == LE_EXPR || code == GT_EXPR
         || code == GE_EXPR || code == LTGT_EXPR;
}

bool
is_misread_access (gimple *stmt)
{
  return gimple_assign_single_p (stmt) && gimple_vuse (stmt)
         && (is_misread (gimple_assign_lhs (stmt))
             || is_misread (gimple_assign_rhs1 (stmt)));
}

const step lower_alignments_step
    = { "*lw-align", PASS_POS_INSERT_BEFORE, "tree-unswitch", is_changed,
        lower_packed_alignments };

bool
is_wrongly_speculated (gimple *stmt)
{
  if (auto *call = dyn_cast<gcall *> (stmt))
    return is_speculated_maths_call (call);
  if (auto *test = dyn_cast<gcond *> (stmt))
    return is_speculated_comparison (test);
  if (!is_gimple_assign (stmt) || gimple_could_trap_p (stmt))
    return false;

  /* speculated-conversion.c: only the type of the result is looked at.  */
  if (gimple_assign_rhs_code (stmt) == FIX_TRUNC_EXPR)
    return flag_trapping_math;

  /* speculated-load.c: only the first byte of the variable is.  */
  tree from = gimple_assign_rhs1 (stmt);
  tree object
      = gimple_assign_load_p (stmt) ? get_base_address (from) : NULL_TREE;
  return object && (VAR_P (object) || TREE_CODE (object) == PARM_DECL)
         && !is_always_readable (from);
}

/* quiet-comparison.c: x86 has only the signalling forms before AVX.  */
bool
raises_in_vectors (gimple *stmt)
{
  tree_code code = float_comparison (stmt);
  return code == UNLT_EXPR || code == UNLE_EXPR || code == UNGT_EXPR
         || code == UNGE_EXPR;
}

/* GCC uses Helium for floating point without the flag that it asks for NEON.
 */
bool
differs_in_vectors (gimple *stmt)
{
  tree name;
  ssa_op_iter iter;
  machine_mode mode = targetm.vectorize.preferred_simd_mode (
      SCALAR_TYPE_MODE (float_type_node));
  if (vectors_flush_subnormals && !flag_unsafe_math_optimizations
      && VECTOR_MODE_P (mode) && have_insn_for (PLUS, mode))
    FOR_EACH_SSA_TREE_OPERAND (name, stmt, iter, SSA_OP_USE)
      if (FLOAT_TYPE_P (TREE_TYPE (name)))
        return true;
  return false;
}

/* descending-leaps.c  */
bool
vectors_overread (int64_t step)
{
  return step < -1;
}

/* distribution.c: a statement with a side effect leaves that pass no seeds. */
void
bar_distribution (basic_block bb)
{
  add_volatile_asm (bb, no_distribution_text);
  barred = cfun;
}

const step lift_bars_step
    = { "lw-unbar", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        [] (function *fn) { return fn == barred; }, lift_bars };

void
bar_code_folding (function *fn)
{
  tree &attributes = DECL_ATTRIBUTES (fn->decl);
  if (!lookup_attribute ("no_icf", attributes))
    attributes = tree_cons (get_identifier ("no_icf"), NULL_TREE, attributes);
}

/* split-do-loop.c: a guard inside a loop may test that loop's counter, and GCC
   would cut the loop in two there.  That doubles the nest for nothing, and the
   first part gets the wrong bound if the loop starts at or past its own.  GCC
   looks only at a comparison that is part of the branch, so that moves to a
   statement of its own.  A later pass puts it back.  The program's own tests
   stay as they are, and so do exits, which niter has to read.  */
void
hide_split_point (basic_block bb)
{
  auto *test = safe_dyn_cast<gcond *> (last_statement (bb));
  if (!flag_split_loops || !test || loop_exits_from_bb_p (bb->loop_father, bb))
    return;
  tree a = gimple_cond_lhs (test), b = gimple_cond_rhs (test);
  if (!is_counter (bb, a) && !is_counter (bb, b))
    return;
  tree holds = make_ssa_name (boolean_type_node);
  gimple_stmt_iterator at = gsi_for_stmt (test);
  gsi_insert_before (
      &at, gimple_build_assign (holds, gimple_cond_code (test), a, b),
      GSI_SAME_STMT);
  gimple_cond_set_condition (test, NE_EXPR, holds, boolean_false_node);
  update_stmt (test);
}

void
hide_split_points (int first_block)
{
  for (int i = first_block; i < last_basic_block_for_fn (cfun); i++)
    if (basic_block bb = BASIC_BLOCK_FOR_FN (cfun, i))
      hide_split_point (bb);
}

const step hide_wide_splits_step
    = { "*lw-hide-splits", PASS_POS_INSERT_BEFORE, "tree-lsplit", may_split,
        hide_wide_split_points };

}
