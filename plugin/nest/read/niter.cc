#include "plugin/nest/read/niter.h"
#include "plugin/nest/read/conditions.h"

namespace loopwise
{

namespace
{

/* Whether value_reader::expression can read E.  */
bool
is_polynomial (const value_reader &values, tree e)
{
  if (!scalar_of (TREE_TYPE (e)).width)
    return false;
  switch (TREE_CODE (e))
    {
    case SSA_NAME:
      return values.is_visible (e);
    case INTEGER_CST:
      return !POINTER_TYPE_P (TREE_TYPE (e));
    case ADDR_EXPR:
      return is_gimple_min_invariant (e);
    CASE_CONVERT:
      return (!POINTER_TYPE_P (TREE_TYPE (e))
              || POINTER_TYPE_P (TREE_TYPE (TREE_OPERAND (e, 0))))
             && is_polynomial (values, TREE_OPERAND (e, 0));
    case NEGATE_EXPR:
    case BIT_NOT_EXPR:
      return is_polynomial (values, TREE_OPERAND (e, 0));
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
      return is_polynomial (values, TREE_OPERAND (e, 0))
             && is_polynomial (values, TREE_OPERAND (e, 1));
    default:
      return false;
    }
}

struct premise
{
  tree_code code;
  tree left, right;
};

/* Adds to ALL the comparisons that hold if and only if CONDITION is WANTED.
   Returns false if there is no such list.  */
bool
add_premises (const value_reader &values, tree condition, bool wanted,
              std::vector<premise> &all)
{
  tree_code code = TREE_CODE (condition);
  if (code == INTEGER_CST)
    return integer_zerop (condition) != wanted;
  if (code == (wanted ? TRUTH_AND_EXPR : TRUTH_OR_EXPR))
    return add_premises (values, TREE_OPERAND (condition, 0), wanted, all)
           && add_premises (values, TREE_OPERAND (condition, 1), wanted, all);
  if (!COMPARISON_CLASS_P (condition) || all.size () == LW_MAX_PREMISES)
    return false;
  all.push_back ({ wanted ? code : invert_tree_comparison (code, false),
                   TREE_OPERAND (condition, 0), TREE_OPERAND (condition, 1) });
  return is_polynomial (values, all.back ().left)
         && is_polynomial (values, all.back ().right);
}

bool
is_division_by_constant (tree e)
{
  tree_code code = TREE_CODE (e);
  return (code == TRUNC_DIV_EXPR || code == FLOOR_DIV_EXPR
          || code == EXACT_DIV_EXPR)
         && tree_fits_shwi_p (TREE_OPERAND (e, 1))
         && tree_to_shwi (TREE_OPERAND (e, 1)) > 0;
}

}

bool
read_niter (value_reader &values, class loop *loop, edge exit, lw_niter &niter)
{
  tree_niter_desc count;
  std::vector<premise> premises;
  if (!number_of_iterations_exit_assumptions (loop, exit, &count, nullptr)
      || !add_premises (values, count.assumptions, true, premises)
      || !add_premises (values, count.may_be_zero, false, premises))
    return false;

  bool divides = is_division_by_constant (count.niter);
  tree dividend = divides ? TREE_OPERAND (count.niter, 0) : count.niter;
  if (!TYPE_UNSIGNED (TREE_TYPE (dividend))
      || !is_polynomial (values, dividend))
    return false;
  niter.dividend = values.expression (dividend);
  niter.divisor = divides ? tree_to_shwi (TREE_OPERAND (count.niter, 1)) : 1;
  for (const premise &p : premises)
    niter.premise[niter.premises++]
        = { comparison_of (p.code), values.expression (p.left),
            values.expression (p.right) };
  return true;
}

}
