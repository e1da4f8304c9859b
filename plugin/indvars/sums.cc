/* for (k = lo; k < hi; k++)            for (k = lo; k < hi; k++)
     s += k;                      =>      ;
                                        t = k - lo;
                                        s += lo * t + (t >> 1) * ((t - 1) | 1);

   These are equal modulo 2^width if k - lo is the number of terms, and no term
   wraps in a type narrower than the sum.  The arithmetic is unsigned, so it
   adds no overflow.  The count comes from the counter and so is right on any
   exit; GCC then finds the counter's last value and removes an empty loop.  */

#include "plugin/indvars/sums.h"
#include "plugin/arithmetic.h"
#include "plugin/remark.h"

namespace loopwise
{

namespace
{

bool
defined_in (class loop *loop, tree name)
{
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (name));
  return bb && flow_bb_inside_loop_p (loop, bb);
}

bool
any_statement (class loop *loop, bool (*test) (gimple *))
{
  bool found = false;
  basic_block *body = get_loop_body (loop);
  for (unsigned i = 0; !found && i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_nondebug_bb (body[i]);
         !found && !gsi_end_p (gsi); gsi_next_nondebug (&gsi))
      found = test (gsi_stmt (gsi));
  free (body);
  return found;
}

bool
does_more_than_compute (gimple *stmt)
{
  return gimple_vuse (stmt) || gimple_has_side_effects (stmt);
}

bool
traps_on_overflow (gimple *stmt)
{
  if (!is_gimple_assign (stmt))
    return false;
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  return INTEGRAL_TYPE_P (type) && TYPE_OVERFLOW_TRAPS (type)
         && !gimple_assign_single_p (stmt) && !gimple_assign_cast_p (stmt);
}

/* Whether the only use of NAME inside LOOP is to carry it to the next turn. */
bool
only_carried (class loop *loop, tree name)
{
  use_operand_p use;
  imm_use_iterator uses;
  int inside = 0;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    inside += !is_gimple_debug (USE_STMT (use))
              && flow_bb_inside_loop_p (loop, gimple_bb (USE_STMT (use)));
  return inside <= 1;
}

/* The values from outside the loop that FORM is made from.  */
std::vector<int>
inputs_of (const ssa_description &code, const lw_closed_form &form)
{
  std::vector<int> inputs = { lw_ssa_start (&code.ssa, form.counter) };
  for (int i = 0; i < form.series.terms; i++)
    for (int j = 0; j < form.series.term[i].factors; j++)
      inputs.push_back (form.series.term[i].factor[j]);
  return inputs;
}

bool
can_build (const ssa_description &code, const lw_closed_form &form)
{
  std::vector<int> inputs = inputs_of (code, form);
  return std::all_of (inputs.begin (), inputs.end (),
                      [&] (int value) { return code.reusable (value); });
}

/* Adds to SOURCES all that VALUE is computed from in LOOP's first turn.  */
void
add_first_sources (class loop *loop, tree value, std::set<tree> &sources)
{
  if (TREE_CODE (value) != SSA_NAME || !sources.insert (value).second
      || !defined_in (loop, value))
    return;
  gimple *def = SSA_NAME_DEF_STMT (value);
  tree operand;
  ssa_op_iter iter;
  if (gimple_code (def) != GIMPLE_PHI)
    FOR_EACH_SSA_TREE_OPERAND (operand, def, iter, SSA_OP_USE)
      add_first_sources (loop, operand, sources);
  else if (gimple_bb (def) == loop->header)
    add_first_sources (loop,
                       PHI_ARG_DEF_FROM_EDGE (def, loop_preheader_edge (loop)),
                       sources);
}

/* Whether the formula for SUM has an input that may not be set, and that the
   program ignores if it leaves LOOP before the first term.  */
bool
reads_unset_value (const ssa_description &code, class loop *loop,
                   const closed_sum &sum)
{
  std::set<tree> used;
  add_first_sources (loop, PHI_ARG_DEF_FROM_EDGE (sum.phi, sum.exit), used);
  if (auto *test = dyn_cast<gcond *> (last_statement (sum.exit->src)))
    for (tree side : { gimple_cond_lhs (test), gimple_cond_rhs (test) })
      add_first_sources (loop, side, used);
  for (int value : inputs_of (code, sum.form))
    if (!code.is_initialised (value) && !used.count (code.origins[value].name))
      return true;
  return false;
}

/* The count of SUM's terms is an exact quotient, and so a product too.  */
bool
needs_libgcc (const ssa_description &code, const closed_sum &sum)
{
  unsigned bits = TYPE_PRECISION (TREE_TYPE (gimple_phi_result (sum.phi)));
  return std::max (bits, unsigned (code.ssa.values[sum.form.counter].width))
         > inline_multiply_width ();
}

/* Unsigned arithmetic in one type.  */
struct builder
{
  gimple_seq *seq;
  tree type;

  tree
  from (tree value) const
  {
    /* A pointer goes by way of its own width, as the description has it.  */
    if (POINTER_TYPE_P (TREE_TYPE (value)))
      value = gimple_convert (seq, unsigned_type_for (TREE_TYPE (value)),
                              unshare_expr (value));
    return gimple_convert (seq, type, value);
  }

  tree
  number (uint64_t value) const
  {
    return build_int_cstu (type, value);
  }

  tree
  op (tree_code code, tree a, tree b) const
  {
    return gimple_build (seq, code, type, from (a), from (b));
  }

  /* N / 2, which needs the bit of N above this type.  */
  tree
  half (tree n) const
  {
    return gimple_build (seq, RSHIFT_EXPR, TREE_TYPE (n), n, integer_one_node);
  }

  /* The odd one of N - LESS and N - LESS + 1, for an odd LESS.  */
  tree
  odd (tree n, int less) const
  {
    return op (BIT_IOR_EXPR, op (MINUS_EXPR, n, number (less)), number (1));
  }

  /* C(N, DEGREE).  The even factors are halved before they are multiplied,
     and 3 has an inverse modulo any power of two.  */
  tree
  choose (tree n, int degree) const
  {
    const uint64_t third = 0xaaaaaaaaaaaaaaabu;
    if (degree <= 1)
      return degree ? from (n) : number (1);
    if (degree == 2)
      return op (MULT_EXPR, half (n), odd (n, 1));
    tree most = choose (degree == 3 ? n : half (n), 2);
    tree rest = degree == 3 ? op (MINUS_EXPR, n, number (2)) : odd (n, 1);
    if (degree == 4)
      rest = op (MULT_EXPR, rest, odd (n, 3));
    most = op (MULT_EXPR, most, rest);
    return op (MULT_EXPR, most, number (third));
  }
};

tree
build_turns (gimple_seq *seq, const ssa_description &code,
             const lw_closed_form &form)
{
  tree now = code.origins[form.counter].name;
  tree start = code.origins[lw_ssa_start (&code.ssa, form.counter)].name;
  builder b = { seq, build_nonstandard_integer_type (
                         TYPE_PRECISION (TREE_TYPE (now)), true) };
  tree distance = form.step > 0 ? b.op (MINUS_EXPR, now, start)
                                : b.op (MINUS_EXPR, start, now);
  return b.op (EXACT_DIV_EXPR, distance, b.number (lw_big_abs (form.step)));
}

}

std::vector<closed_sum>
find_sums (const ssa_description &code, lw_prover *prover, int index)
{
  class loop *loop = code.loops[index];
  std::vector<closed_sum> sums;
  bool other_results = false;
  for (edge exit : get_loop_exit_edges (loop))
    for (gphi_iterator gsi = gsi_start_phis (exit->dest); !gsi_end_p (gsi);
         gsi_next (&gsi))
      {
        tree result = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), exit);
        int value = code.value_of (result);
        int degree = value == LW_SSA_NONE
                         ? -1
                         : lw_series_degree (prover, index, value);
        other_results |= degree < 0 && TREE_CODE (result) == SSA_NAME
                         && !virtual_operand_p (result)
                         && defined_in (loop, result);
        /* GCC closes the affine ones itself.  */
        if (degree < 2 || (exit->flags & EDGE_COMPLEX))
          continue;
        closed_sum sum = { exit, gsi.phi (), LW_SERIES_TRAPS, {} };
        if (!flag_trapv || !any_statement (loop, traps_on_overflow))
          sum.why_not = lw_close_series (
              prover, index, code.block_of (exit->src), value, &sum.form);
        if (sum.why_not == LW_ACCEPTED && can_build (code, sum.form)
            && reads_unset_value (code, loop, sum))
          sum.why_not = LW_SERIES_UNSET;
        bool closed = sum.why_not == LW_ACCEPTED;
        if (closed && !can_build (code, sum.form))
          closed = false;
        else
          sums.push_back (sum);
        other_results |= !closed;
      }

  bool idle = !sums.empty () && !other_results && !loop->inner
              && single_exit (loop)
              && !any_statement (loop, does_more_than_compute);
  for (closed_sum &sum : sums)
    if (sum.why_not == LW_ACCEPTED
        && (optimize_loop_for_size_p (loop) || needs_libgcc (code, sum)
            || !(idle
                 || only_carried (loop,
                                  PHI_ARG_DEF_FROM_EDGE (sum.phi, sum.exit)))
            || !lw_series_pays (&sum.form.series,
                                code.ssa.loops[index].most_turns, idle)))
      sum.why_not = LW_SERIES_COSTLY;
  return sums;
}

std::string
sum_text (class loop *loop, const closed_sum &sum)
{
  /* The PHI that carries a sum may have a name where its last value has none.
   */
  tree value = PHI_ARG_DEF_FROM_EDGE (sum.phi, sum.exit), named = value;
  for (auto gsi = gsi_start_phis (loop->header); !gsi_end_p (gsi);
       gsi_next (&gsi))
    if (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), loop_latch_edge (loop)) == value)
      named = gimple_phi_result (gsi.phi ());
  std::string where = at_line (SSA_NAME_DEF_STMT (value));
  return quoted (user_phrase (named),
                 where.empty () ? "in the loop" : where.c_str () + 1);
}

void
close_sum (const ssa_description &code, const closed_sum &sum)
{
  tree type = TREE_TYPE (gimple_phi_result (sum.phi));
  gimple_seq seq = nullptr;
  builder b
      = { &seq, build_nonstandard_integer_type (TYPE_PRECISION (type), true) };
  tree turns = build_turns (&seq, code, sum.form);
  tree total = b.number (0);
  const lw_series &series = sum.form.series;
  for (int degree = 0; degree <= series.degree; degree++)
    {
      tree coefficient = b.number (0);
      for (int i = 0; i < series.terms; i++)
        if (series.term[i].degree == degree)
          {
            tree term = b.number (series.term[i].scale);
            for (int j = 0; j < series.term[i].factors; j++)
              term = b.op (MULT_EXPR, term,
                           code.origins[series.term[i].factor[j]].name);
            coefficient = b.op (PLUS_EXPR, coefficient, term);
          }
      if (!integer_zerop (coefficient))
        total = b.op (PLUS_EXPR, total,
                      b.op (MULT_EXPR, coefficient, b.choose (turns, degree)));
    }
  total = gimple_convert (&seq, type, total);

  /* Splitting keeps the edge out of the loop, and makes one into the PHI.  */
  edge into = sum.exit;
  while (into->dest != gimple_bb (sum.phi))
    into = single_succ_edge (into->dest);
  into = single_succ_edge (split_edge (into));
  gimple_stmt_iterator gsi = gsi_last_bb (into->src);
  gsi_insert_seq_after (&gsi, seq, GSI_NEW_STMT);
  SET_USE (PHI_ARG_DEF_PTR_FROM_EDGE (sum.phi, into), total);
}

}
