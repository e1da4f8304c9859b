#include "plugin/nest/read/conditions.h"

namespace loopwise
{

namespace
{

/* By lw_comparison.  */
const tree_code codes[]
    = { LT_EXPR, LE_EXPR, GT_EXPR, GE_EXPR, EQ_EXPR, NE_EXPR };

struct condition
{
  tree_code code;
  tree left, right;
};

/* What holds when E, which leaves a GIMPLE_COND, is taken.  */
condition
condition_of (edge e)
{
  gcond *test = as_a<gcond *> (last_statement (e->src));
  tree_code code = gimple_cond_code (test);
  return { e->flags & EDGE_TRUE_VALUE ? code
                                      : invert_tree_comparison (code, false),
           gimple_cond_lhs (test), gimple_cond_rhs (test) };
}

/* Adds C to ALL as the comparisons that GCC has combined into it.  */
void
take_apart (condition c, std::vector<condition> &all)
{
  const size_t max_parts = 8;
  gassign *def = TREE_CODE (c.left) == SSA_NAME
                         && TREE_CODE (TREE_TYPE (c.left)) == BOOLEAN_TYPE
                         && integer_zerop (c.right) && all.size () < max_parts
                     ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (c.left))
                     : nullptr;
  tree_code code = def ? gimple_assign_rhs_code (def) : ERROR_MARK;
  if ((code == BIT_AND_EXPR && c.code == NE_EXPR)
      || (code == BIT_IOR_EXPR && c.code == EQ_EXPR))
    {
      take_apart ({ c.code, gimple_assign_rhs1 (def), c.right }, all);
      take_apart ({ c.code, gimple_assign_rhs2 (def), c.right }, all);
    }
  else if (TREE_CODE_CLASS (code) == tcc_comparison
           && (c.code == NE_EXPR || c.code == EQ_EXPR)
           && scalar_of (TREE_TYPE (gimple_assign_rhs1 (def))).width)
    all.push_back (
        { c.code == NE_EXPR ? code : invert_tree_comparison (code, false),
          gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) });
  else
    all.push_back (c);
}

/* GCC writes LOW <= X && X <= HIGH as one unsigned test of the SUM X - LOW,
   against the WIDTH HIGH - LOW.  */
void
add_range (gimple *sum, tree width, std::vector<condition> &all)
{
  tree x = gimple_assign_rhs1 (sum), offset = gimple_assign_rhs2 (sum);
  if (!TYPE_UNSIGNED (TREE_TYPE (x)) || TREE_CODE (offset) != INTEGER_CST
      || TREE_CODE (width) != INTEGER_CST)
    return;
  wide_int low = -wi::to_wide (offset), high = low + wi::to_wide (width);
  if (wi::ltu_p (high, low))
    return;
  all.push_back ({ GE_EXPR, x, wide_int_to_tree (TREE_TYPE (x), low) });
  all.push_back ({ LE_EXPR, x, wide_int_to_tree (TREE_TYPE (x), high) });
}

/* Adds what C tells of the values that its left side is made from.  */
void
add_consequences (condition c, std::vector<condition> &all)
{
  gimple *def
      = TREE_CODE (c.left) == SSA_NAME ? SSA_NAME_DEF_STMT (c.left) : nullptr;
  tree_code code = def && is_gimple_assign (def) ? gimple_assign_rhs_code (def)
                                                 : ERROR_MARK;
  if ((code == MAX_EXPR && (c.code == LT_EXPR || c.code == LE_EXPR))
      || (code == MIN_EXPR && (c.code == GT_EXPR || c.code == GE_EXPR)))
    for (tree part : { gimple_assign_rhs1 (def), gimple_assign_rhs2 (def) })
      all.push_back ({ c.code, part, c.right });
  else if (code == PLUS_EXPR && c.code == LE_EXPR)
    add_range (def, c.right, all);
}

}

lw_comparison
comparison_of (tree_code code)
{
  return lw_comparison (std::find (codes, codes + LW_DIFFERENT, code) - codes);
}

tree_code
code_of (lw_comparison comparison)
{
  return codes[comparison];
}

bool
compares_integers (edge e)
{
  gcond *test = safe_dyn_cast<gcond *> (last_statement (e->src));
  return test && scalar_of (TREE_TYPE (gimple_cond_lhs (test))).width;
}

/* An edge with several labels has the tests of the first, and so only some of
   its values get a fast nest.  */
switch_cases
cases_of (edge e)
{
  const unsigned max_labels = 16;
  gswitch *choice = as_a<gswitch *> (last_statement (e->src));
  tree type = TREE_TYPE (gimple_switch_index (choice));
  bool is_default = gimple_switch_default_bb (cfun, choice) == e->dest;
  switch_cases cases;
  if (!scalar_of (type).width
      || gimple_switch_num_labels (choice) > max_labels)
    return cases;
  for (unsigned i = 1; i < gimple_switch_num_labels (choice); i++)
    {
      tree label = gimple_switch_label (choice, i);
      tree low = CASE_LOW (label), high = CASE_HIGH (label);
      bool ours = gimple_switch_label_bb (cfun, choice, i) == e->dest;
      if (ours == is_default)
        continue;
      if (!int_fits_type_p (low, type)
          || (high && !int_fits_type_p (high, type)))
        return cases;
      low = fold_convert (type, low);
      high = high ? fold_convert (type, high) : NULL_TREE;
      if (is_default)
        cases.tests.emplace_back (high ? LW_GREATER : LW_DIFFERENT,
                                  high ? high : low);
      else if (high)
        return { true, { { LW_AT_LEAST, low }, { LW_AT_MOST, high } } };
      else
        return { true, { { LW_SAME, low } } };
    }
  cases.known = is_default;
  return cases;
}

int
read_condition (value_reader &values, lw_operation operation, edge e)
{
  std::vector<condition> parts;
  if (operation == LW_EXIT_TEST)
    parts.push_back (condition_of (e));
  else
    take_apart (condition_of (e), parts);

  /* The source may have made one part only if another held.  */
  auto doubtful = [&] (condition c) {
    return values.is_doubtful (c.left) || values.is_doubtful (c.right);
  };
  if (operation == LW_ENTRY_TEST && parts.size () > 1
      && std::any_of (parts.begin (), parts.end (), doubtful))
    parts = { condition_of (e) };
  for (size_t i = operation == LW_GIVEN ? parts.size () : 0; i-- > 0;)
    add_consequences (parts[i], parts);

  int n = LW_NONE;
  for (condition c : parts)
    n = values.compare (operation, comparison_of (c.code), c.left, c.right);
  return n;
}

}
