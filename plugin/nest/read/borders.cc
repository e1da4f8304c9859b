#include "plugin/nest/read/borders.h"
#include "plugin/nest/read/conditions.h"

extern "C"
{
#include "lib/nest/choose/forks.h"
}

namespace loopwise
{

namespace
{

/* What VALUE is a conversion of, or is reached from by taking something off.
   For a load, that is its location.  */
tree
root_of (tree value)
{
  const int max_depth = 6;
  for (int i = 0; i < max_depth && TREE_CODE (value) == SSA_NAME; i++)
    {
      gimple *def = SSA_NAME_DEF_STMT (value);
      tree_code code
          = is_gimple_assign (def) ? gimple_assign_rhs_code (def) : ERROR_MARK;
      if (!CONVERT_EXPR_CODE_P (code) && code != PLUS_EXPR
          && code != MINUS_EXPR && !gimple_assign_load_p (def))
        break;
      value = gimple_assign_rhs1 (def);
    }
  return value;
}

bool
ends_loop (class loop *loop, tree bound)
{
  for (edge e : get_loop_exit_edges (loop))
    if (gcond *test = safe_dyn_cast<gcond *> (last_statement (e->src)))
      for (tree side : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
        if (operand_equal_p (root_of (side), root_of (bound)))
          return true;
  return false;
}

/* "*COUNTER CODE *BOUND", with its sides exchanged if they are the other way
   round.  */
lw_fork
describe_fork (class loop *loop, const variations &values, tree_code code,
               tree *counter, tree *bound)
{
  if (values.of (*counter) == FIXED)
    {
      std::swap (*counter, *bound);
      code = swap_tree_comparison (code);
    }
  lw_fork fork = {};
  fork.comparison = comparison_of (code);
  fork.has_counter = values.of (*counter) == COUNTED;
  fork.is_ring = values.is_reset (*counter);
  fork.bound_ends_loop = ends_loop (loop, *bound);
  fork.bound_is_constant = tree_fits_shwi_p (*bound);
  fork.bound = fork.bound_is_constant ? tree_to_shwi (*bound) : 0;
  return fork;
}

int
work_behind (const region &r, edge e)
{
  int work = 0;
  for (basic_block bb : r.body)
    if (single_pred_p (e->dest)
        && dominated_by_p (CDI_DOMINATORS, bb, e->dest))
      for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
        work += gimple_vuse (gsi_stmt (gsi)) || is_a<gcond *> (gsi_stmt (gsi));
  return work;
}

struct comparison
{
  tree_code code;
  tree left, right;
  bool negated; /* It holds when the test that it stands for fails.  */
};

/* What TEST compares, seen through a truth value that jump threading has
   merged.  If GCC has joined several comparisons, CODE is how.  */
comparison
comparison_in (gcond *test)
{
  const int max_merges = 4;
  comparison c = { gimple_cond_code (test), gimple_cond_lhs (test),
                   gimple_cond_rhs (test), false };
  if (TREE_CODE (TREE_TYPE (c.left)) != BOOLEAN_TYPE
      || !integer_zerop (c.right))
    return c;
  tree truth = c.left;
  for (int i = 0; i < max_merges && TREE_CODE (truth) == SSA_NAME; i++)
    {
      gimple *def = SSA_NAME_DEF_STMT (truth);
      tree_code code
          = is_gimple_assign (def) ? gimple_assign_rhs_code (def) : ERROR_MARK;
      if (code == BIT_AND_EXPR || code == BIT_IOR_EXPR
          || TREE_CODE_CLASS (code) == tcc_comparison)
        return { code, gimple_assign_rhs1 (def), gimple_assign_rhs2 (def),
                 c.code == EQ_EXPR };
      if (!is_a<gphi *> (def))
        break;
      truth = gimple_phi_arg_def (def, 0);
    }
  return c;
}

/* The counter that VALUE goes up and down with.  */
tree
counter_of (const variations &values, tree value)
{
  const int max_depth = 8;
  for (int i = 0; i < max_depth && TREE_CODE (value) == SSA_NAME; i++)
    {
      gimple *def = SSA_NAME_DEF_STMT (value);
      tree_code code
          = is_gimple_assign (def) ? gimple_assign_rhs_code (def) : ERROR_MARK;
      bool is_sum = code == PLUS_EXPR || code == POINTER_PLUS_EXPR;
      if (is_sum && values.of (gimple_assign_rhs1 (def)) == FIXED)
        value = gimple_assign_rhs2 (def);
      else if (CONVERT_EXPR_CODE_P (code)
               || ((is_sum || code == MINUS_EXPR || code == MULT_EXPR)
                   && values.of (gimple_assign_rhs2 (def)) == FIXED))
        value = gimple_assign_rhs1 (def);
      else
        break;
    }
  return value;
}

/* Whether A and B seem to be a fixed distance apart.  */
bool
run_side_by_side (const variations &values, tree a, tree b)
{
  return values.of (a) == COUNTED
         && counter_of (values, a) == counter_of (values, b);
}

/* Whether the truth value NAME picks one of two such values.  */
bool
selects_an_offset (const variations &values, tree name)
{
  use_operand_p use;
  gimple *user;
  return single_imm_use (name, &use, &user) && is_gimple_assign (user)
         && gimple_assign_rhs_code (user) == COND_EXPR
         && run_side_by_side (values, gimple_assign_rhs2 (user),
                              gimple_assign_rhs3 (user));
}

/* Whether TEST does nothing else, as in 'if (i < 0) i += size'.  */
bool
selects_an_offset (const variations &values, gcond *test)
{
  basic_block join = nullptr;
  for (edge e : *gimple_bb (test)->succs)
    {
      bool has_arm = single_pred_p (e->dest) && single_succ_p (e->dest);
      basic_block end = has_arm ? single_succ (e->dest) : e->dest;
      if ((join && end != join) || (has_arm && has_store (e->dest))
          || EDGE_COUNT (end->preds) != 2)
        return false;
      join = end;
    }
  auto gsi = gsi_start_nonvirtual_phis (join);
  if (gsi_end_p (gsi))
    return false;
  for (; !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    if (values.feeds_itself (gsi.phi ())
        || !run_side_by_side (values, gimple_phi_arg_def (gsi.phi (), 0),
                              gimple_phi_arg_def (gsi.phi (), 1)))
      return false;
  return true;
}

/* The edge that TEST takes less often, or null.  Of a joined test, only the
   way on which all its parts are known can be the usual one.  */
edge
unusual_edge (const region &r, const variations &values, gcond *test)
{
  const comparison c = comparison_in (test);
  std::array<edge, 2> ways;
  extract_true_false_edges_from_block (gimple_bb (test), &ways[c.negated],
                                       &ways[!c.negated]);
  if (c.code == BIT_AND_EXPR || c.code == BIT_IOR_EXPR)
    return ways[c.code == BIT_AND_EXPR];

  auto usual_in = [&] (class loop *loop, const variations &of_loop) {
    tree counter = c.left, bound = c.right;
    lw_fork fork = describe_fork (loop, of_loop, c.code, &counter, &bound);
    for (int i = 0; i < 2; i++)
      fork.work[i] = work_behind (r, ways[i]);
    return lw_usual_way (&fork);
  };

  /* An invariant test may be for a border of the loop around.  */
  class loop *outer = loop_outer (r.loops[0]);
  bool is_outer = values.of_operands (test) == FIXED && loop_outer (outer);
  int usual = is_outer ? usual_in (outer, variations (outer))
                       : usual_in (r.loops[0], values);
  return usual == LW_NONE ? nullptr : ways[!usual];
}

border_function
border_branch (class loop *loop, const variations &values, gcond *test)
{
  border_function f
      = { LW_EITHER_WAY, gimple_cond_lhs (test), gimple_cond_rhs (test) };
  lw_fork fork = describe_fork (loop, values, gimple_cond_code (test),
                                &f.counter, &f.bound);
  f.usual = fork.comparison;
  return scalar_of (TREE_TYPE (f.counter)).width && fork.has_counter
                 && values.of (f.bound) == FIXED && fork.comparison < LW_SAME
                 && selects_an_offset (values, test)
             ? f
             : border_function{};
}

lw_function
function_for (tree_code code)
{
  switch (code)
    {
    case MIN_EXPR:
      return LW_MINIMUM;
    case MAX_EXPR:
      return LW_MAXIMUM;
    case ABS_EXPR:
      return LW_MAGNITUDE;
    case TRUNC_MOD_EXPR:
      return LW_REMAINDER;
    case BIT_AND_EXPR:
      return LW_MASK;
    default:
      return TREE_CODE_CLASS (code) == tcc_comparison ? LW_TRUTH : LW_OPAQUE;
    }
}

}

border_function
border_function_of (class loop *loop, const variations &values, gimple *stmt)
{
  border_function f;
  if (gcond *test = dyn_cast<gcond *> (stmt))
    return border_branch (loop, values, test);
  tree_code code
      = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
  f.function = function_for (code);
  if (f.function == LW_OPAQUE)
    return {};
  f.counter = gimple_assign_rhs1 (stmt);
  tree type = TREE_TYPE (f.counter), result = gimple_assign_lhs (stmt);
  f.bound
      = code == ABS_EXPR ? build_zero_cst (type) : gimple_assign_rhs2 (stmt);
  if (scalar_of (type).width < 2 || !scalar_of (TREE_TYPE (result)).width
      || (f.function == LW_TRUTH ? !TYPE_UNSIGNED (TREE_TYPE (result))
                                 : POINTER_TYPE_P (type)))
    return {};
  if (f.function == LW_TRUTH)
    {
      lw_fork fork = describe_fork (loop, values, code, &f.counter, &f.bound);
      f.result = lw_usual_way (&fork) == 0;
      if (fork.comparison < LW_SAME && !values.feeds_itself (stmt)
          && selects_an_offset (values, result))
        f.function = LW_EITHER_WAY, f.result = true;
      f.usual = f.result ? fork.comparison : lw_opposite (fork.comparison);
    }
  else if (commutative_tree_code (code) && values.of (f.counter) == FIXED)
    std::swap (f.counter, f.bound);
  return values.of (f.counter) == COUNTED && values.of (f.bound) == FIXED
             ? f
             : border_function{};
}

namespace
{

/* Adds to UNUSUAL the edges that the loop of R takes at its borders, and
   returns whether it has any border.  */
bool
find_borders (const region &r, std::set<edge> &unusual)
{
  class loop *loop = r.loops[0];
  variations values (loop);
  bool found = false;
  for (const region_block &block : r.blocks)
    {
      for (auto gsi = gsi_start_bb (block.bb); !gsi_end_p (gsi) && !found;
           gsi_next (&gsi))
        found = border_function_of (loop, values, gsi_stmt (gsi)).function;
      gcond *test = safe_dyn_cast<gcond *> (last_statement (block.bb));
      if (!test || !compares_integers (EDGE_SUCC (block.bb, 0))
          || loop_exits_from_bb_p (loop, block.bb)
          || values.of_operands (test) == DATA)
        continue;
      found |= values.of_operands (test) == COUNTED;
      auto is_unusual = [&] (edge e) { return unusual.count (e); };
      if (block.forced || border_branch (loop, values, test).function
          || std::any_of (block.bb->succs->begin (), block.bb->succs->end (),
                          is_unusual))
        continue;
      if (edge e = unusual_edge (r, values, test))
        unusual.insert (e);
    }
  return found;
}

/* Adds all exits to UNUSUAL, unless one tests data.  */
bool
find_counted_exits (const region &r, std::set<edge> &unusual)
{
  variations values (r.loops[0]);
  for (edge e : r.exits_of (0))
    {
      if (!compares_integers (e)
          || values.of_operands (last_statement (e->src)) == DATA)
        return false;
      unusual.insert (e);
    }
  return true;
}

}

/* If the count does not end a trip, it is one more border.  */
bool
find_stretch (const region &r, std::set<edge> &cold)
{
  bool found = find_borders (r, cold);
  region usual;
  usual.cold_edges = cold;
  if (!can_duplicate_loop_p (r.loops[0])
      || find_blocks (usual, r.loops[0]).why)
    return false;
  return usual.exits_at_latch (0) ? found : find_counted_exits (usual, cold);
}

}
