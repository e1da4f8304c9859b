/* The pass that copies a nest for each likely count of its inner loop, and
   unrolls that loop in the copy.  It follows invariant motion, which has taken
   a count such as s->channels out of the nest where that is safe.  */

#include "plugin/annotate/tag.h"
#include "plugin/bisect.h"
#include "plugin/growth.h"
#include "plugin/nest/read/target.h"
#include "plugin/options.h"
#include "plugin/unroll/exposed.h"
#include "plugin/unroll/short-nest.h"
#include "plugin/unroll/steps.h"
#include "plugin/unroll/unroll.h"
#include "plugin/hoisting.h"
#include "plugin/silence.h"

namespace loopwise
{

namespace
{

/* How many statements to look through, from a value to its source.  */
const int most_steps = 6;

/* What VALUE is, as an INTEGER_CST, when the name SOURCE is CONSTANT; or null.
 */
tree
value_given (tree value, tree source, tree constant, int steps = most_steps)
{
  if (value == source || TREE_CODE (value) == INTEGER_CST)
    return value == source ? constant : value;
  if (steps == 0 || !INTEGRAL_TYPE_P (TREE_TYPE (value)))
    return NULL_TREE;
  if (TREE_CODE (value) == SSA_NAME)
    {
      gimple *def = SSA_NAME_DEF_STMT (value);
      return is_gimple_assign (def) && !gimple_vuse (def) ? value_given (
                 gimple_assign_rhs_to_tree (def), source, constant, steps - 1)
                                                          : NULL_TREE;
    }

  auto operand = [&] (int i) {
    return value_given (TREE_OPERAND (value, i), source, constant, steps);
  };
  tree_code code = TREE_CODE (value);
  tree result = NULL_TREE;
  switch (code)
    {
    CASE_CONVERT:
    case NEGATE_EXPR:
      if (tree a = operand (0))
        result = const_unop (code, TREE_TYPE (value), a);
      break;
    case PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
      if (tree a = operand (0))
        if (tree b = operand (1))
          result = const_binop (code, TREE_TYPE (value), a, b);
      break;
    default:
      break;
    }
  return result && TREE_CODE (result) == INTEGER_CST && !TREE_OVERFLOW (result)
             ? result
             : NULL_TREE;
}

bool
is_set_in (class loop *loop, tree name)
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (name));
  return bb && flow_bb_inside_loop_p (loop, bb);
}

/* The name that equals the count of the loop inside OUTER, is set ahead of
   OUTER, and is no conversion of another; or null.  */
tree
source_of_count (class loop *outer)
{
  tree_niter_desc count;
  edge exit = single_exit (outer->inner);
  if (!exit
      || !number_of_iterations_exit_assumptions (outer->inner, exit, &count,
                                                 nullptr))
    return NULL_TREE;
  auto first_name = [] (tree *part, int *, void *) {
    return TREE_CODE (*part) == SSA_NAME ? *part : NULL_TREE;
  };
  tree name = walk_tree (&count.niter, first_name, nullptr, nullptr);
  while (name && gimple_assign_cast_p (SSA_NAME_DEF_STMT (name))
         && TREE_CODE (gimple_assign_rhs1 (SSA_NAME_DEF_STMT (name)))
                == SSA_NAME
         && INTEGRAL_TYPE_P (
             TREE_TYPE (gimple_assign_rhs1 (SSA_NAME_DEF_STMT (name)))))
    name = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (name));
  if (!name || TREE_CODE (TREE_TYPE (name)) != INTEGER_TYPE
      || TYPE_PRECISION (TREE_TYPE (name)) < CHAR_BIT
      || is_set_in (outer, name) || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return NULL_TREE;
  for (int trips = 2; trips <= LW_FEW_TRIPS; trips++)
    {
      tree latches = value_given (count.niter, name,
                                  build_int_cst (TREE_TYPE (name), trips));
      if (!latches || compare_tree_int (latches, trips - 1) != 0)
        return NULL_TREE;
    }
  return name;
}

/* A bit for each small constant that the function compares SOURCE with for
   equality, unless it has done so by the time it comes to OUTER.  */
uint32_t
tested_values (tree source, class loop *outer)
{
  uint32_t tested = 0, excluded = 0;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, source)
    {
      gcond *test = dyn_cast<gcond *> (USE_STMT (use));
      if (!test || !tree_fits_uhwi_p (gimple_cond_rhs (test))
          || tree_to_uhwi (gimple_cond_rhs (test)) > LW_FEW_TRIPS
          || (gimple_cond_code (test) != EQ_EXPR
              && gimple_cond_code (test) != NE_EXPR))
        continue;
      uint32_t bit = 1u << tree_to_uhwi (gimple_cond_rhs (test));
      tested |= bit;
      for (edge e : *gimple_bb (test)->succs)
        if (single_pred_p (e->dest) && !flow_bb_inside_loop_p (outer, e->src)
            && dominated_by_p (CDI_DOMINATORS, outer->header, e->dest))
          excluded |= bit;
    }
  return tested & ~excluded;
}

/* Puts constants in LOOP for the names that follow from SOURCE.  */
void
substitute (class loop *loop, tree source, tree constant)
{
  for (gimple *stmt : statements_of (loop))
    {
      gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
      ssa_op_iter iter;
      use_operand_p use;
      if (gimple_vuse (stmt) || is_gimple_call (stmt))
        continue;
      FOR_EACH_SSA_USE_OPERAND (use, stmt, iter, SSA_OP_USE)
        if (tree value = value_given (USE_FROM_PTR (use), source, constant))
          SET_USE (use, value);
      fold_stmt (&gsi);
      update_stmt (gsi_stmt (gsi));
    }
}

struct chosen_nest
{
  class loop *outer;
  tree source;
  lw_variants variants;
};

/* Adds OUTER to NESTS if it is worth specialising.  */
void
consider (class loop *outer, const definedness_map &definedness,
          std::vector<chosen_nest> &nests)
{
  tree source = source_of_count (outer);
  if (!source || definedness.of (source) == LW_MAYBE_UNSET)
    return;
  description d;
  estimate_numbers_of_iterations (outer->inner);
  d.definedness = &definedness;
  const lw_analysis *analysis = analyse_short_nest (d, outer);

  /* The test is made even if the program would not have looked.  */
  if (!analysis || !d.node_of.count (source)
      || (definedness.of (source) != LW_INITIALISED
          && analysis->used_from[d.node_of.at (source)] != 0))
    return;
  lw_policy policy = read_policy ();
  policy.hints = hints_of (outer->inner);
  lw_variants v
      = lw_choose_variants (analysis, tested_values (source, outer), &policy);
  remark_place place = loop_place (outer->inner);
  if (v.why)
    remark_refused (place, "versioned", v.why);
  if (!v.count || !may_change (place, "versioned"))
    return;

  std::string counts;
  for (int i = 0; i < v.count; i++)
    counts += (i ? " or " : "") + std::to_string (v.trips[i]);
  remark_done (place, { "versioned",
                        {},
                        "to unroll it",
                        { quoted (user_phrase (source), "its count") + " is "
                          + counts } });
  spend_growth (v.growth);
  nests.push_back ({ outer, source, v });
}

/* Makes the copy of NEST for TRIPS, and adds its inner loop to CHOSEN.  */
void
add_variant (const chosen_nest &nest, int trips, short_loops &chosen)
{
  tree constant = build_int_cst (TREE_TYPE (nest.source), trips);
  profile_probability even = profile_probability::even ();
  initialize_original_copy_tables ();
  class loop *copy = loop_version (
      nest.outer, build2 (NE_EXPR, boolean_type_node, nest.source, constant),
      nullptr, even, even, even, even, true);
  free_original_copy_tables ();
  gcc_assert (copy);
  update_ssa (TODO_update_ssa);
  substitute (copy, nest.source, constant);
  silence_accesses (copy);
  copy->warned_aggressive_loop_optimizations = true;
  copy->inner->warned_aggressive_loop_optimizations = true;
  chosen[copy->inner->num] = trips;
}

bool
holds_one_leaf (class loop *loop)
{
  return loop->inner && !loop->inner->inner && !loop->inner->next;
}

unsigned
specialise_loops (function *fn)
{
  std::vector<class loop *> all = loops_of (fn);
  if (std::none_of (all.begin (), all.end (), holds_one_leaf))
    return 0;
  short_loops chosen;
  {
    normal_loops normal;
    definedness_map definedness (fn);
    std::vector<chosen_nest> nests;
    for (class loop *loop : loops_of (fn))
      if (holds_one_leaf (loop))
        consider (loop, definedness, nests);
    for (const chosen_nest &nest : nests)
      for (int i = 0; i < nest.variants.count; i++)
        add_variant (nest, nest.variants.trips[i], chosen);
  }
  if (!chosen.empty ())
    {
      cleanup_tree_cfg ();
      unroll_completely (chosen);
      pin_speculated ();
    }
  return TODO_cleanup_cfg;
}

}

const step specialise_step
    = { "lw-specialise", PASS_POS_INSERT_BEFORE, "tree-pre",
        [] (function *fn) {
          return may_unroll (fn) && options.enabled (SPECIALISE);
        },
        specialise_loops };

}
