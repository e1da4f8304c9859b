#include "plugin/nest/review/switch.h"
#include "plugin/asm.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* Those of the current function.  GCC takes one at a time through the loop
   passes.  */
std::vector<std::unique_ptr<review_switch>> switches;

/* The switch that AS is.  Unswitching may have copied it.  */
review_switch *
switch_at (gasm *as)
{
  return switches[tree_to_shwi (asm_input (as, 0))].get ();
}

/* The edge that is taken when the switch AS is on, or null if its branch has
   gone.  */
edge
edge_when_on (gasm *as)
{
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, asm_output (as, 0))
    if (gcond *test = dyn_cast<gcond *> (USE_STMT (use)))
      if (gimple_cond_code (test) == NE_EXPR
          && integer_zerop (gimple_cond_rhs (test)))
        {
          edge on, off;
          extract_true_false_edges_from_block (gimple_bb (test), &on, &off);
          return on;
        }
  return nullptr;
}

/* Calls VISIT on FIRST and each block that it dominates.  */
void
for_dominated (basic_block first,
               const std::function<void (basic_block)> &visit)
{
  for (std::vector<basic_block> pending = { first }; !pending.empty ();)
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      visit (bb);
      for (basic_block son = first_dom_son (CDI_DOMINATORS, bb); son;
           son = next_dom_son (CDI_DOMINATORS, son))
        pending.push_back (son);
    }
}

/* The bytes in the result of STMT if that is a vector, and else 1.  */
int
vector_size (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  return result && VECTOR_TYPE_P (TREE_TYPE (result)) ? estimated_poly_value (
             GET_MODE_SIZE (TYPE_MODE (TREE_TYPE (result))))
                                                      : 1;
}

/* The block at which the path without the copy starts, given the edge ON.  A
   failed guard leads there too, perhaps after a block that holds only PHIs. */
basic_block
other_way (edge on)
{
  basic_block bb = EDGE_SUCC (on->src, EDGE_SUCC (on->src, 0) == on)->dest;
  while (single_pred_p (bb) && single_succ_p (bb) && empty_block_p (bb)
         && !bb_loop_header_p (single_succ (bb)))
    bb = single_succ (bb);
  return bb;
}

/* The bytes in the widest vector in the blocks that FIRST dominates; 1 if they
   have only a library call in place of a loop; or 0.  */
int
widest_vector (basic_block first)
{
  int widest = 0;
  for_dominated (first, [&] (basic_block bb) {
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (is_vector_work (gsi_stmt (gsi)))
        widest = std::max (widest, vector_size (gsi_stmt (gsi)));
  });
  return widest;
}

/* Whether a loop among the blocks that FIRST dominates computes with vectors,
   and does not just gather scalars to store them.  */
bool
has_vector_loop (basic_block first)
{
  bool found = false;
  for_dominated (first, [&] (basic_block bb) {
    if (!flow_loop_nested_p (first->loop_father, bb->loop_father))
      return;
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        found |= is_vector_work (stmt) && !gimple_vdef (stmt)
                 && !(is_gimple_assign (stmt)
                      && gimple_assign_rhs_code (stmt) == CONSTRUCTOR);
      }
  });
  return found;
}

/* A copy goes if it has no vectors and was made for them, or if the original
   has better ones.  */
bool
is_worth_keeping (const review_switch &s, edge on)
{
  int ours = widest_vector (on->dest), theirs = widest_vector (other_way (on));
  if (s.awaits_slp && s.needs_vectors)
    return has_vector_loop (on->dest) && !(s.yields && theirs >= ours);
  if (!ours)
    return !s.needs_vectors && !theirs;

  /* A library call is as good as any vector.  */
  return s.remainder >= 0 || s.awaits_slp || ours == 1 || ours >= theirs;
}

/* Hands the profile of the copy behind ON to the code that replaces it.  */
void
restore_profile (const review_switch &s, edge on)
{
  basic_block start = other_way (on);
  profile_count all = on->src->count, part = start->count;
  class loop *remainder
      = s.remainder < 0 ? nullptr : get_loop (cfun, s.remainder);
  if (s.remainder < 0 && part.nonzero_p ())
    for_dominated (start, [&] (basic_block bb) {
      bb->count = bb->count.apply_scale (all, part);
    });
  if (!remainder || !single_exit (remainder)
      || !remainder->header->count.nonzero_p () || !s.whole_count.nonzero_p ())
    return;

  part = remainder->header->count;
  for_dominated (remainder->header, [&] (basic_block bb) {
    if (flow_bb_inside_loop_p (remainder, bb))
      bb->count = bb->count.apply_scale (s.whole_count, part);
  });
  start->count = loop_preheader_edge (remainder)->src->count = all;
  edge exit = single_exit (remainder);
  exit->probability = all.probability_in (s.whole_count);
  EDGE_SUCC (exit->src, EDGE_SUCC (exit->src, 0) == exit)->probability
      = exit->probability.invert ();
}

/* Puts VALUE in place of NAME, and folds what that makes constant.  No pass
   would before the loops are unrolled and given their induction variables.  */
void
propagate (tree name, tree value)
{
  std::vector<tree> users;
  imm_use_iterator uses;
  use_operand_p use;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (is_gimple_assign (USE_STMT (use)) && !gimple_vuse (USE_STMT (use)))
      users.push_back (gimple_assign_lhs (USE_STMT (use)));
  replace_uses_by (name, value);
  for (tree user : users)
    {
      gimple *def = SSA_NAME_DEF_STMT (user);
      if (gimple_assign_single_p (def)
          && TREE_CODE (gimple_assign_rhs1 (def)) == INTEGER_CST)
        propagate (user, gimple_assign_rhs1 (def));
    }
}

void
fold_switch (gasm *as, bool on)
{
  tree name = asm_output (as, 0);
  propagate (name, on ? build_all_ones_cst (sizetype) : size_zero_node);
  gimple_stmt_iterator at = gsi_for_stmt (as);
  gsi_remove (&at, true);
  release_ssa_name (name);
}

}

bool
can_review ()
{
  /* A loop that is parallelised meets the vectoriser in another function.  */
  return options.cost_model && flag_tree_loop_vectorize
         && flag_tree_parallelize_loops <= 1;
}

review_switch *
new_switch (bool needs_vectors)
{
  switches.emplace_back (new review_switch);
  switches.back ()->number = switches.size () - 1;
  switches.back ()->needs_vectors = needs_vectors;
  return switches.back ().get ();
}

tree
write_switch (basic_block bb, const review_switch &s)
{
  tree name = make_ssa_name (sizetype);
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
  vec_safe_push (outputs, asm_operand ("=r", name));
  vec_safe_push (inputs, asm_operand ("i", size_int (s.number)));
  vec_safe_push (inputs, asm_operand ("0", build_all_ones_cst (sizetype)));
  gasm *as
      = gimple_build_asm_vec (switch_text, inputs, outputs, nullptr, nullptr);

  /* So that it stays with its branch, on which no loop is then unswitched.  */
  gimple_asm_set_volatile (as, true);
  SSA_NAME_DEF_STMT (name) = as;
  gimple_stmt_iterator last = gsi_last_bb (bb);
  gsi_insert_after (&last, as, GSI_NEW_STMT);
  return name;
}

void
bound_remainder (class loop *loop, int trips)
{
  loop->unroll = 1;
  record_niter_bound (loop, trips - 1, false, true);
}

bool
is_vector_work (gimple *stmt)
{
  if (gimple_call_builtin_p (stmt, BUILT_IN_MEMSET)
      || gimple_call_builtin_p (stmt, BUILT_IN_MEMCPY)
      || gimple_call_builtin_p (stmt, BUILT_IN_MEMMOVE))
    return true;
  tree result = gimple_get_lhs (stmt);
  return result && VECTOR_TYPE_P (TREE_TYPE (result));
}

bool
settle_switches (bool slp)
{
  auto is_due = [slp] (const auto &s) { return s->awaits_slp == slp; };
  if (std::none_of (switches.begin (), switches.end (), is_due))
    return false;
  calculate_dominance_info (CDI_DOMINATORS);
  std::vector<gasm *> found;
  for (gasm *as : find_asms (switch_text))
    if (is_due (switch_at (as)))
      found.push_back (as);

  /* All copies of a switch go the same way, so that its remainder can have a
     bound.  */
  for (const auto &s : switches)
    s->turned_off |= is_due (s);
  for (gasm *as : found)
    if (!edge_when_on (as)
        || is_worth_keeping (*switch_at (as), edge_when_on (as)))
      switch_at (as)->turned_off = false;

  for (gasm *as : found)
    if (switch_at (as)->turned_off)
      restore_profile (*switch_at (as), edge_when_on (as));
  for (gasm *as : found)
    {
      const review_switch &s = *switch_at (as);
      if (!s.turned_off && s.remainder_trips && get_loop (cfun, s.remainder))
        bound_remainder (get_loop (cfun, s.remainder), s.remainder_trips);
      fold_switch (as, !s.turned_off);
    }
  return true;
}

void
forget_switches ()
{
  switches.clear ();
}

}
