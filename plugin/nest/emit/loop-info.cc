#include "plugin/nest/emit/loop-info.h"
#include "plugin/annotate/tag.h"
#include "plugin/nest/review/marks.h"
#include "plugin/silence.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* The latch count of the loops from FIRST to LAST run as one, by GET.  */
bool
joined_latch_count (const region &r, int first, int last,
                    bool (*get) (class loop *, widest_int *),
                    widest_int *total)
{
  *total = 1;
  for (int id = first; id <= last; id++)
    {
      widest_int latches;
      if (!get (r.loops[id], &latches) || !wi::fits_uhwi_p (*total))
        return false;
      *total *= latches + 1;
    }
  *total -= 1;
  return wi::fits_uhwi_p (*total);
}

bool
upper_bound_of (class loop *loop, widest_int *latches)
{
  return get_max_loop_iterations (loop, latches);
}

/* The rows that LOOP joins have lost their ARRAY_REFs, from which GCC learns
   that a loop stays inside a variable.  */
void
bound_by_objects (const description &d, const lw_plan &plan, int leaf,
                  class loop *loop)
{
  for (size_t a = 0; a < d.accesses.size (); a++)
    {
      const lw_node &node = d.nodes[d.accesses[a].node];
      tree object = get_base_address (d.references[a].ref);
      lw_poly stride = lw_stride (lw_address_of (plan.analysis, a), leaf);
      if (node.loop != leaf || node.certain_from != 0
          || !plan.analysis->kept[d.accesses[a].node]
          || !lw_poly_is_constant (&stride) || stride.terms == 0
          || !VAR_P (object) || DECL_EXTERNAL (object) || DECL_COMMON (object)
          || !decl_binds_to_current_def_p (object)
          || !tree_fits_uhwi_p (DECL_SIZE_UNIT (object)))
        continue;
      uint64_t size = tree_to_uhwi (DECL_SIZE_UNIT (object));
      if (size > 0)
        record_niter_bound (
            loop, (size - 1) / absu_hwi (lw_poly_constant_term (&stride)),
            false, true);
    }
}

/* Whether this file defines a function that loop distribution would call, and
   that might so come to call itself.  */
bool
defines_memory_functions ()
{
  for (const char *name : { "memset", "memcpy", "memmove" })
    if (cgraph_node *node
        = cgraph_node::get_for_asmname (get_identifier (name)))
      if (node->definition && !DECL_EXTERNAL (node->decl))
        return true;
  return false;
}

/* Whether an access that not every trip makes may meet another one.  */
bool
has_conditional_conflict (const description &d, const lw_plan &plan, int leaf)
{
  size_t count = d.accesses.size ();
  auto in_memory = [&] (size_t a) {
    return d.nodes[d.accesses[a].node].loop == leaf
           && plan.analysis->cell_of[a] == LW_NONE;
  };
  for (size_t a = 0; a < count; a++)
    for (size_t b = 0; b < count; b++)
      if (a != b && in_memory (a) && in_memory (b)
          && !d.nodes[d.accesses[a].node].always && d.conflicts[a * count + b])
        return true;
  return false;
}

}

void
inherit_loop_info (const description &d, const lw_plan &plan, int id,
                   class loop *loop)
{
  const class loop *original = d.shape.loops[id];
  const lw_action &action = *lw_action_for (&plan, id);
  bool innermost = lw_is_leaf (plan.analysis->nest, id);
  bool joined = lw_is_joined (&plan, id);
  widest_int latches;

  /* The counter does not wrap, which its test alone does not show.  */
  record_niter_bound (loop, wi::to_widest (TYPE_MAX_VALUE (sizetype)) - 1,
                      false, true);
  if (joined_latch_count (d.shape, innermost ? action.merged : id, id,
                          upper_bound_of, &latches))
    record_niter_bound (loop, latches, false, true);
  if ((!joined || (innermost && action.dissolved == action.merged))
      && joined_latch_count (d.shape, innermost ? action.merged : id, id,
                             get_estimated_loop_iterations, &latches))
    record_niter_bound (loop, latches, true, false);

  if (!joined && get_likely_max_loop_iterations (d.shape.loops[id], &latches))
    record_niter_bound (loop, latches, false, false);
  if (innermost && joined)
    bound_by_objects (d, plan, id, loop);

  /* Distribution would drop the end of a variable's life.  */
  if (innermost
      && (has_conditional_conflict (d, plan, id) || !d.clobbers.empty ()
          || defines_memory_functions ()
          || lw_count_store_pairs (plan.analysis, id)
                 > param_vect_max_version_for_alias_checks))
    bar_distribution (loop->header);

  bool stays_scalar
      = plan.analysis->body[lw_next_leaf (plan.analysis->nest, id - 1)]
            .stays_scalar;
  loop->warned_aggressive_loop_optimizations = true;
  loop->finite_p = true;
  loop->dont_vectorize = original->dont_vectorize || stays_scalar
                         || (innermost && plan.analysis->body[id].has_chain
                             && !lw_needs_slp (&action));
  loop->unroll = innermost || !joined ? original->unroll : 0;
  set_tags (loop, joined ? 0 : tags_of (original));
  set_hints (loop, hints_of (original));
  bool misleads = innermost && d.loops[id].independent
                  && !plan.analysis->body[id].keeps_ivdep;
  loop->safelen = joined || misleads ? 0 : original->safelen;
  loop->owned_clique = d.shape.loops[0]->owned_clique;
}

void
mark_first_copy (const lw_action &action, class loop *loop)
{
  loop->safelen = std::max (loop->safelen, lw_safe_length (&action));
  if (action.force_vectorize)
    mark_for_vectoriser (loop);
}

void
mark_remainder (const lw_action &action, class loop *loop,
                review_switch *review)
{
  loop->dont_vectorize = true;
  loop->any_estimate = false;
  set_tags (loop, 0);

  /* Behind a gate that is shut, or a switch that is off, it runs all the
     trips.  */
  int most = action.gate.count ? 0 : action.chunk - 1;
  if (review)
    {
      review->remainder = loop->num;
      review->remainder_trips = most;
    }
  else if (most)
    bound_remainder (loop, most);
}

void
mark_last_rows (int rows, class loop *loop)
{
  loop->any_estimate = false;
  loop->dont_vectorize = loop->inner->dont_vectorize = true;
  bound_remainder (loop, rows - 1);
}

void
silence_unset_variables (const description &d)
{
  std::set<tree> seen;
  std::vector<tree> pending;
  for (size_t n = 0; n < d.nodes.size (); n++)
    if (d.nodes[n].definedness == LW_MAYBE_UNSET && d.nodes[n].loop == LW_NONE
        && d.sources[n].value)
      pending.push_back (d.sources[n].value);

  /* D leaves out the branches that the guard rules out.  The original nest
     keeps them, so their operands count too.  */
  class loop *nest = d.shape.loops[0];
  for (gimple *stmt : statements_of (nest))
    {
      ssa_op_iter iter;
      tree operand;
      FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
        if (expr_invariant_in_loop_p (nest, operand))
          pending.push_back (operand);
    }

  while (!pending.empty ())
    {
      tree name = pending.back ();
      pending.pop_back ();
      if (TREE_CODE (name) != SSA_NAME || !seen.insert (name).second)
        continue;
      gimple *def = SSA_NAME_DEF_STMT (name);
      ssa_op_iter iter;
      use_operand_p use;
      if (SSA_NAME_VAR (name) && ssa_undefined_value_p (name))
        silence_variable (SSA_NAME_VAR (name));
      else if (!gimple_nop_p (def)
               && d.definedness->of (name) == LW_MAYBE_UNSET)
        FOR_EACH_PHI_OR_STMT_USE (use, def, iter, SSA_OP_USE)
      pending.push_back (USE_FROM_PTR (use));
    }
}

void
demote_original (const region &r, profile_count entries)
{
  /* Behind a test that has failed, its count may be a constant that is too
     large, and an index beyond any array.  */
  for (basic_block bb : r.body)
    silence_block (bb);
  for (class loop *loop : r.loops)
    loop->warned_aggressive_loop_optimizations = true;
  profile_count left = loop_preheader_edge (r.loops[0])->count ();
  if (entries.nonzero_p ())
    for (basic_block bb : r.body)
      bb->count = bb->count.apply_scale (left, entries);
}

}
