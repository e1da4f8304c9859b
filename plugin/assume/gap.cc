/* GCC's own count of iterations comes with assumptions that do not say what
   happens when they fail, and a promise can only excuse some of the ways.  So
   this file reads the test from scalar evolutions, and lib/count decides.  */

#include "plugin/assume/gap.h"

namespace loopwise
{

namespace
{

struct comparison
{
  tree_code code;
  tree left, right;
};

/* What NAME merely hands on, through __builtin_expect or a conversion that
   keeps both 0 and 1; or null.  */
tree
wrapped_value (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  if (gimple_call_builtin_p (def, BUILT_IN_EXPECT)
      || gimple_call_builtin_p (def, BUILT_IN_EXPECT_WITH_PROBABILITY)
      || gimple_call_internal_p (def, IFN_BUILTIN_EXPECT))
    return gimple_call_arg (def, 0);
  if (!is_gimple_assign (def))
    return NULL_TREE;
  tree type = TREE_TYPE (name);
  if (gimple_assign_ssa_name_copy_p (def)
      || (CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (def))
          && INTEGRAL_TYPE_P (type)
          && (TYPE_PRECISION (type) > 1 || TYPE_UNSIGNED (type))))
    return gimple_assign_rhs1 (def);
  return NULL_TREE;
}

/* Whether VALUE is 1 when the comparison FOUND holds, and otherwise 0.  */
bool
is_truth_of (tree value, comparison &found)
{
  bool inverted = false;
  while (TREE_CODE (value) == SSA_NAME)
    {
      auto *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
      tree_code code = def ? gimple_assign_rhs_code (def) : ERROR_MARK;
      if (TREE_CODE_CLASS (code) == tcc_comparison)
        {
          found = { inverted ? invert_tree_comparison (code, false) : code,
                    gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) };
          return true;
        }
      if (code == BIT_NOT_EXPR && TYPE_PRECISION (TREE_TYPE (value)) == 1)
        {
          inverted = !inverted;
          value = gimple_assign_rhs1 (def);
        }
      else if (!(value = wrapped_value (value)))
        break;
    }
  return false;
}

/* The comparison that holds while TEST does not take the edge END.  Those of
   floating point come out wrong, and have no gap anyway.  */
comparison
staying_comparison (gcond *test, edge end)
{
  comparison stay = { gimple_cond_code (test), gimple_cond_lhs (test),
                      gimple_cond_rhs (test) };
  if (end->flags & EDGE_TRUE_VALUE)
    stay.code = invert_tree_comparison (stay.code, false);

  comparison inner = {};
  while ((stay.code == NE_EXPR || stay.code == EQ_EXPR)
         && (integer_zerop (stay.right) || integer_onep (stay.right))
         && is_truth_of (stay.left, inner))
    {
      if ((stay.code == EQ_EXPR) == integer_zerop (stay.right))
        inner.code = invert_tree_comparison (inner.code, false);
      stay = inner;
    }
  return stay;
}

struct side
{
  tree value;
  affine_iv iv;
  widest_int step;
  bool narrow;
};

/* What VALUE extends in a way that keeps the order of numbers, or null.  */
tree
extended_value (tree value)
{
  auto *def = TREE_CODE (value) == SSA_NAME
                  ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
                  : nullptr;
  if (!def || !CONVERT_EXPR_CODE_P (gimple_assign_rhs_code (def)))
    return NULL_TREE;
  tree from = TREE_TYPE (gimple_assign_rhs1 (def)), to = TREE_TYPE (value);
  bool extends = INTEGRAL_TYPE_P (from) && INTEGRAL_TYPE_P (to)
                 && TYPE_PRECISION (from) < TYPE_PRECISION (to)
                 && (TYPE_UNSIGNED (from) || !TYPE_UNSIGNED (to));
  return extends ? gimple_assign_rhs1 (def) : NULL_TREE;
}

bool
describe_side (class loop *loop, tree value, side &out)
{
  out.narrow = false;
  while (!simple_iv (loop, loop, value, &out.iv, false))
    {
      value = extended_value (value);
      out.narrow = true;
      if (!value)
        return false;
    }
  out.value = value;
  out.step = widest_int::from (wi::to_wide (out.iv.step), SIGNED);
  return !contains_abnormal_ssa_name_p (out.iv.base);
}

/* Whether SIDE moves, and may wrap around as it does.  */
bool
wraps (const side &s)
{
  return s.step != 0 && (s.narrow || !s.iv.no_overflow);
}

uint64_t
widest_gap (const lw_gap &gap, const side &low, const side &high)
{
  widest_int most = wi::mask<widest_int> (gap.bits, false);
  tree type = TREE_TYPE (high.value);
  if (TREE_CODE (low.iv.base) == INTEGER_CST
      && !(gap.test == LW_WHILE_UNEQUAL && gap.may_wrap))
    {
      widest_int top
          = widest_int::from (wi::max_value (type), TYPE_SIGN (type));
      most = wi::smin (most, wi::smax (top - wi::to_widest (low.iv.base), 0));
    }
  return most.to_uhwi ();
}

/* HIGH - LOW in BITS, with what they share taken out: for `p' and `p + n', a
   multiple of `n'.  */
tree
difference (tree high, tree low, unsigned bits)
{
  tree type = build_nonstandard_integer_type (bits, true);
  tree plain = fold_build2 (MINUS_EXPR, type, modular (type, high),
                            modular (type, low));
  if (TREE_CODE (high) == INTEGER_CST || TREE_CODE (low) == INTEGER_CST)
    return plain;

  aff_tree sum;
  hash_map<tree, name_expansion *> *cache = nullptr;
  tree_to_aff_combination_expand (plain, type, &sum, &cache);
  free_affine_expand_cache (&cache);
  if (sum.n > 1 || sum.rest || !sum.offset.is_constant ()
      || (sum.n && contains_abnormal_ssa_name_p (sum.elts[0].val)))
    return plain;
  tree simple = wide_int_to_tree (type, sum.offset);
  if (sum.n)
    simple = fold_build2 (
        PLUS_EXPR, type,
        fold_build2 (MULT_EXPR, type, modular (type, sum.elts[0].val),
                     wide_int_to_tree (type, sum.elts[0].coef)),
        simple);
  return simple;
}

}

bool
describe_gap (const loop_shape &shape, lw_gap &gap, gap_trees &trees)
{
  comparison stay = staying_comparison (shape.only_test (), shape.ends[0]);
  side low, high;
  if (stay.code == EQ_EXPR || !describe_side (shape.loop, stay.left, low)
      || !describe_side (shape.loop, stay.right, high))
    return false;
  if (stay.code == GT_EXPR || stay.code == GE_EXPR
      || (stay.code == NE_EXPR && wi::lts_p (low.step, high.step)))
    std::swap (low, high);

  const side &moving = low.step != 0 ? low : high;
  widest_int step = low.step - high.step;
  gap.test = stay.code == NE_EXPR                           ? LW_WHILE_UNEQUAL
             : stay.code == LT_EXPR || stay.code == GT_EXPR ? LW_WHILE_BELOW
                                                            : LW_WHILE_AT_MOST;
  gap.bits = TYPE_PRECISION (TREE_TYPE (moving.value));
  gap.may_wrap = wraps (low) || wraps (high);
  gap.narrow = moving.narrow;
  if (gap.bits > 64 || wi::les_p (step, 0)
      || wi::gts_p (step, wi::set_bit_in_zero<widest_int> (gap.bits - 1))
      || (gap.may_wrap && low.step != 0 && high.step != 0))
    return false;
  gap.step = step.to_uhwi ();

  /* GCC writes `i > 0' as `i != 0', which does not show that I cannot wrap. */
  if (gap.test == LW_WHILE_UNEQUAL && gap.step == 1 && !gap.narrow
      && TYPE_UNSIGNED (TREE_TYPE (low.value)) && integer_zerop (low.iv.base))
    gap.test = LW_WHILE_BELOW;
  gap.most = widest_gap (gap, low, high);
  trees = { low.iv.base,
            high.iv.base,
            { low.value, high.value },
            difference (high.iv.base, low.iv.base, gap.bits),
            moving.value,
            moving.iv };
  gap.whole_steps = pow2p_hwi (gap.step)
                    && int (tree_ctz (trees.gap)) >= exact_log2 (gap.step);
  gap.never_negative = gap.test == LW_WHILE_UNEQUAL
                       || (TYPE_UNSIGNED (TREE_TYPE (low.value))
                           && integer_zerop (low.iv.base));
  gap.one_variable = TREE_CODE (trees.low) == INTEGER_CST
                     || TREE_CODE (trees.high) == INTEGER_CST;
  return true;
}

uint64_t
known_limit (const loop_shape &shape)
{
  tree_niter_desc latches;
  if (!number_of_iterations_exit (shape.loop, shape.ends[0], &latches, false)
      || wi::geu_p (latches.max, LW_NO_MAX - 1))
    return LW_NO_MAX;
  return latches.max.to_uhwi () + !shape.tests_first ();
}

tree
modular (tree type, tree value)
{
  tree_code code = TREE_CODE (value);
  if (TYPE_PRECISION (TREE_TYPE (value)) < TYPE_PRECISION (type))
    {
      tree own = TREE_TYPE (value);
      value = fold_convert (own, modular (unsigned_type_for (own), value));
    }
  else if (code == PLUS_EXPR || code == POINTER_PLUS_EXPR || code == MINUS_EXPR
           || code == MULT_EXPR)
    return fold_build2 (code == POINTER_PLUS_EXPR ? PLUS_EXPR : code, type,
                        modular (type, TREE_OPERAND (value, 0)),
                        modular (type, TREE_OPERAND (value, 1)));
  else if (code == NEGATE_EXPR)
    return fold_build1 (code, type, modular (type, TREE_OPERAND (value, 0)));
  else if (CONVERT_EXPR_CODE_P (code)
           && INTEGRAL_TYPE_P (TREE_TYPE (TREE_OPERAND (value, 0))))
    return modular (type, TREE_OPERAND (value, 0));
  return fold_convert (type, unshare_expr (value));
}

}
