/* After the fact (hi - lo) % 16 == 0, turns

     i = lo;
     do
       body;
     while ((i += 2) < hi);

   into

     i = lo, trips = 0, count = CARRIER ((hi - lo - 1) / 2 + 1);
     do
       body;
     while (i += 2, ++trips != count);

   where GCC has worked out the count with no assumption, but does not see that
   8 divides it.  */

#include "plugin/assume/values/recount.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/blocks.h"
#include "plugin/assume/gap.h"
#include "plugin/assume/values/carrier.h"
#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/implied.h"
#include "plugin/bisect.h"
#include "plugin/low-zeros.h"
#include "plugin/remark.h"

extern "C"
{
#include "lib/count/congruence.h"
}

namespace loopwise
{

namespace
{

/* The most operations that are read for one question.  */
const unsigned most_operations = 64;

/* No vector has more lanes than these bits count.  */
const unsigned most_zeros = 8;

/* An expression, or the definition of an SSA name.  */
struct operation
{
  tree_code code;
  tree a, b;
};

operation
operation_of (tree value)
{
  if (gassign *def = assignment_of (value))
    return { gimple_assign_rhs_code (def), gimple_assign_rhs1 (def),
             gimple_num_ops (def) > 2 ? gimple_assign_rhs2 (def) : NULL_TREE };
  if (UNARY_CLASS_P (value) || BINARY_CLASS_P (value))
    return { TREE_CODE (value), TREE_OPERAND (value, 0),
             BINARY_CLASS_P (value) ? TREE_OPERAND (value, 1) : NULL_TREE };
  return { ERROR_MARK, NULL_TREE, NULL_TREE };
}

bool
is_number (tree value)
{
  return INTEGRAL_TYPE_P (TREE_TYPE (value))
         || POINTER_TYPE_P (TREE_TYPE (value));
}

uint64_t
low_word (tree constant)
{
  return wi::to_widest (constant).to_uhwi ();
}

/* The low bits of values, from the facts of a function.  */
class low_bits_map
{
public:
  explicit low_bits_map (function *fn);

  /* Those of VALUE, which the program is sure to compute in BB.  */
  lw_low_bits
  at (basic_block bb, tree value)
  {
    m_place = bb;
    m_budget = most_operations;
    return bits_of (value);
  }

private:
  struct congruence
  {
    edge fact;
    lw_low_sum sum;
  };

  lw_low_sum sum_of (tree value);
  lw_low_sum sum_of (tree value, operation op);
  lw_low_bits bits_of (tree value);
  lw_low_bits bits_of_variable (tree value);

  std::vector<tree> m_variables;
  std::map<tree, unsigned> m_numbers;
  std::map<unsigned, std::vector<congruence>> m_by_first_variable;
  basic_block m_place = nullptr;
  unsigned m_budget = 0;
};

low_bits_map::low_bits_map (function *fn)
{
  for (edge fact : facts_in (fn))
    for (const auto &implied : implications_of (fact).bits)
      {
        m_budget = most_operations;
        lw_low_sum sum = lw_congruence (sum_of (implied.name), implied.known);
        if (!sum.count)
          continue;
        auto &list = m_by_first_variable[sum.terms[0].variable];
        bool repeated = !list.empty () && list.back ().fact == fact;
        if (!repeated && list.size () < most_operations)
          list.push_back ({ fact, sum });
      }
}

lw_low_sum
low_bits_map::sum_of (tree value, operation op)
{
  lw_low_sum zero = lw_low_constant (0);
  bool by_constant = op.b && TREE_CODE (op.b) == INTEGER_CST;
  switch (op.code)
    {
    CASE_CONVERT:
    case SSA_NAME:
      return sum_of (op.a);
    case NEGATE_EXPR:
      return lw_low_add (zero, -1, sum_of (op.a));
    case BIT_NOT_EXPR:
      return lw_low_add (lw_low_constant (-1), -1, sum_of (op.a));
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
      {
        bool adds = op.code == PLUS_EXPR || op.code == POINTER_PLUS_EXPR;
        lw_low_sum first = sum_of (op.a);
        return lw_low_add (first, adds ? 1 : -1, sum_of (op.b));
      }
    case MULT_EXPR:
      if (by_constant)
        return lw_low_add (zero, low_word (op.b), sum_of (op.a));
      break;
    case LSHIFT_EXPR:
      if (by_constant && compare_tree_int (op.b, 64) < 0
          && tree_int_cst_sgn (op.b) >= 0)
        return lw_low_add (zero, uint64_t (1) << low_word (op.b),
                           sum_of (op.a));
      break;
    default:
      break;
    }
  auto number = m_numbers.emplace (value, m_variables.size ());
  if (number.second)
    m_variables.push_back (value);
  return lw_low_variable (number.first->second);
}

lw_low_sum
low_bits_map::sum_of (tree value)
{
  if (!is_number (value) || m_budget == 0)
    return {};
  m_budget--;
  return lw_low_truncate (TREE_CODE (value) == INTEGER_CST
                              ? lw_low_constant (low_word (value))
                              : sum_of (value, operation_of (value)),
                          TYPE_PRECISION (TREE_TYPE (value)));
}

/* The bits of VALUE, which is no sum, that need no fact about VALUE itself. */
lw_low_bits
low_bits_map::bits_of_variable (tree value)
{
  operation op = operation_of (value);
  lw_low_bits own = { std::min (tree_ctz (value), 64u), 0 }, derived = {};
  if (!op.b || !tree_fits_uhwi_p (op.b))
    return own;
  uint64_t n = tree_to_uhwi (op.b);
  if (op.code == RSHIFT_EXPR && n < 64)
    derived = lw_bits_after_shift (bits_of (op.a), n);
  else if (op.code == BIT_AND_EXPR)
    {
      derived = bits_of (op.a);
      derived.value &= n;
    }
  else if (pow2p_hwi (n)
           && (op.code == TRUNC_DIV_EXPR || op.code == FLOOR_DIV_EXPR
               || op.code == EXACT_DIV_EXPR))
    {
      /* A signed division is a shift only if nothing remains.  */
      lw_low_bits dividend = bits_of (op.a);
      if (TYPE_UNSIGNED (TREE_TYPE (value)) || dividend.value % n == 0)
        derived = lw_bits_after_shift (dividend, exact_log2 (n));
    }
  return derived.count > own.count ? derived : own;
}

lw_low_bits
low_bits_map::bits_of (tree value)
{
  lw_low_sum sum = sum_of (value);
  std::vector<lw_low_sum> facts;
  for (unsigned i = 0; i < sum.count; i++)
    for (const congruence &c : m_by_first_variable[sum.terms[i].variable])
      if (facts.size () < LW_MOST_CONGRUENCES - LW_LOW_SUM_TERMS
          && single_pred_p (c.fact->dest)
          && dominated_by_p (CDI_DOMINATORS, m_place, c.fact->dest))
        facts.push_back (c.sum);
  for (unsigned i = 0; i < sum.count; i++)
    {
      unsigned variable = sum.terms[i].variable;
      facts.push_back (
          lw_congruence (lw_low_variable (variable),
                         bits_of_variable (m_variables[variable])));
    }
  return lw_low_bits_of (sum, facts.data (), facts.size ());
}

/* The vectoriser drops its epilogue when the count's name is marked as having
   low bits of zero.  GCC erases that mark when it moves a carrier out of an
   outer loop, so it is derived afresh.  */
void
mark_bounds (class loop *loop)
{
  for (edge exit : get_loop_exit_edges (loop))
    if (auto *test = safe_dyn_cast<gcond *> (last_statement (exit->src)))
      for (tree side : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
        mark_low_zeros (side);
}

/* Whether GCC can tell without the test of NITER that its counter does not
   wrap, as it must to follow an index that is extended.  */
bool
can_do_without_test (const tree_niter_desc &niter)
{
  tree type = TREE_TYPE (niter.control.base);
  return nowrap_type_p (type) || TYPE_PRECISION (type) >= POINTER_SIZE
         || TREE_CODE (niter.control.base) == INTEGER_CST;
}

/* Any other step makes the count a product or a quotient.  */
bool
has_cheap_count (const tree_niter_desc &niter)
{
  tree step = niter.control.step;
  return TREE_CODE (step) == INTEGER_CST
         && wi::exact_log2 (wi::abs (wi::to_wide (step))) >= 0;
}

/* LOOP's count, where 0 stands for one more than its type can hold; or null if
   the loop is not one to be given a counter.  */
tree
count_of (class loop *loop)
{
  edge exit = single_exit (loop);
  tree_niter_desc niter;
  if (loop->inner || loop_disabled (loop) || !may_run_in_blocks (loop) || !exit
      || !single_pred_p (loop->latch) || single_pred (loop->latch) != exit->src
      || !number_of_iterations_exit (loop, exit, &niter, false)
      || !integer_zerop (niter.may_be_zero)
      || TREE_CODE (niter.niter) == INTEGER_CST || !niter.control.base
      || !has_cheap_count (niter) || !can_do_without_test (niter)
      || contains_abnormal_ssa_name_p (niter.niter))
    return NULL_TREE;
  tree type = TREE_TYPE (niter.niter);
  if (TREE_CODE (type) != INTEGER_TYPE || !TYPE_UNSIGNED (type)
      || TYPE_PRECISION (type) <= most_zeros + 2)
    return NULL_TREE;
  return fold_build2 (PLUS_EXPR, type, niter.niter, build_one_cst (type));
}

/* Makes LOOP end after COUNT trips, whose ZEROS lowest bits are 0.  */
void
recount (class loop *loop, tree count, unsigned zeros)
{
  tree type = TREE_TYPE (count);
  gimple_seq stmts = nullptr;
  count = force_gimple_operand (
      rewrite_to_non_trapping_overflow (unshare_expr (count)), &stmts, true,
      NULL_TREE);
  count = build_carrier (&stmts, count, { zeros, 0 });
  edge entry = loop_preheader_edge (loop), exit = single_exit (loop);
  gsi_insert_seq_on_edge_immediate (entry, stmts);
  set_nonzero_bits (count, wi::mask (zeros, true, TYPE_PRECISION (type)));

  tree before = make_ssa_name (type), after = make_ssa_name (type);
  gphi *phi = create_phi_node (before, loop->header);
  add_phi_arg (phi, build_zero_cst (type), loop_preheader_edge (loop),
               UNKNOWN_LOCATION);
  add_phi_arg (phi, after, loop_latch_edge (loop), UNKNOWN_LOCATION);
  auto *test = as_a<gcond *> (last_statement (exit->src));
  gimple_stmt_iterator at = gsi_for_stmt (test);
  gsi_insert_before (
      &at,
      gimple_build_assign (after, PLUS_EXPR, before, build_one_cst (type)),
      GSI_SAME_STMT);
  gimple_cond_set_condition (
      test, exit->flags & EDGE_TRUE_VALUE ? EQ_EXPR : NE_EXPR, after, count);
  update_stmt (test);
}

}

void
recount_loops (const std::vector<class loop *> &loops)
{
  for (class loop *loop : loops)
    mark_bounds (loop);
  low_bits_map bits (cfun);
  bool changed = false;
  for (class loop *loop : loops)
    if (tree count = count_of (loop))
      {
        lw_low_bits known = bits.at (loop->header, count);
        unsigned zeros = std::min (
            { known.count, lw_low_zeros (known.value), most_zeros });
        if (zeros <= low_zeros_of_count (loop)
            || !may_change (loop_place (loop), "assumed"))
          continue;
        remark_done (loop_place (loop),
                     "assumed multiple(" + std::to_string (1u << zeros)
                         + "), from a promise on its bound");

        /* The bounds that the old test gives stay with the loop.  */
        estimate_numbers_of_iterations (loop);
        recount (loop, count, zeros);
        changed = true;
      }
  if (changed)
    {
      free_numbers_of_iterations_estimates (cfun);
      scev_reset ();
    }
}

}
