#include "plugin/assume/values/overreach.h"
#include "plugin/assume/values/fact.h"
#include "plugin/calls.h"
#include "plugin/speculation.h"

namespace loopwise
{

namespace
{

/* GCC follows a test back through fewer definitions than this.  */
const unsigned deepest_operand = 8;

/* A fact has been hoisted, so a definition that is sure of it is near.  */
const unsigned longest_way = 64;

/* The SSA versions that have been noted in the current function.  */
std::vector<unsigned> noted;

/* GCC 13 and later record ranges for all of these.  */
bool
may_have_range (tree name)
{
  tree type = TREE_TYPE (name);
  return INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
         || SCALAR_FLOAT_TYPE_P (type);
}

/* Whether the program is certain to get from the definition of NAME to FACT.
 */
bool
is_sure_of (tree name, edge fact, completion &judge)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  basic_block bb = gimple_bb (def);
  gimple_stmt_iterator gsi = gsi_start_bb (bb);
  if (!is_a<gphi *> (def))
    {
      gsi = gsi_for_stmt (def);
      gsi_next (&gsi);
    }
  for (unsigned steps = 0; steps < longest_way; steps++)
    {
      while (!gsi_end_p (gsi) && is_gimple_debug (gsi_stmt (gsi)))
        gsi_next (&gsi);
      if (!gsi_end_p (gsi))
        {
          if (!judge.completes (cfun, gsi_stmt (gsi)))
            return false;
          gsi_next (&gsi);
          continue;
        }
      if (bb == fact->src)
        return true;
      edge on = single_succ_p (bb) ? single_succ_edge (bb) : fact_at (bb);
      if (!on || (on->flags & EDGE_COMPLEX) || on->dest->index == EXIT_BLOCK)
        return false;
      bb = on->dest;
      gsi = gsi_start_bb (bb);
    }
  return false;
}

void
note_operands (edge fact, completion &judge, std::vector<unsigned> &versions)
{
  hash_set<tree> seen;
  std::vector<gimple *> users = { test_of (fact) };
  for (unsigned depth = 0; depth < deepest_operand; depth++)
    {
      std::vector<gimple *> defs;
      tree name;
      ssa_op_iter iter;
      for (gimple *user : users)
        FOR_EACH_SSA_TREE_OPERAND (name, user, iter, SSA_OP_USE)
          {
            /* Nothing can be merged with a parameter but by using it.  */
            if (!may_have_range (name) || SSA_NAME_IS_DEFAULT_DEF (name)
                || seen.add (name))
              continue;
            if (!is_sure_of (name, fact, judge))
              versions.push_back (SSA_NAME_VERSION (name));
            gimple *def = SSA_NAME_DEF_STMT (name);
            if ((is_gimple_assign (def) || is_gimple_call (def))
                && !gimple_vuse (def))
              defs.push_back (def);
          }
      users = defs;
    }
}

/* The last statement of BB that may not complete, or null.  */
gimple *
last_stop_in (basic_block bb, completion &judge)
{
  for (auto gsi = gsi_last_nondebug_bb (bb); !gsi_end_p (gsi);
       gsi_prev_nondebug (&gsi))
    if (!judge.completes (cfun, gsi_stmt (gsi)))
      return gsi_stmt (gsi);
  return nullptr;
}

/* Whether such a statement may come ahead of START, in the same iteration of
   its loop.  One that is ahead of another fact there is fenced off already. */
bool
may_follow_stop (basic_block start, completion &judge)
{
  class loop *loop = start->loop_father;
  hash_set<basic_block> seen;
  std::vector<basic_block> pending = { start };
  while (!pending.empty ())
    {
      basic_block bb = pending.back ();
      pending.pop_back ();
      if (bb == loop->header)
        continue;
      for (edge e : *bb->preds)
        {
          if (e->src->index == ENTRY_BLOCK || seen.add (e->src)
              || (e->src->loop_father == loop && fact_at (e->src)))
            continue;
          if (seen.elements () > longest_way || last_stop_in (e->src, judge))
            return true;
          pending.push_back (e->src);
        }
    }
  return false;
}

/* Makes an edge for the fence that FACT needs, or returns null.  A branch is
   no fence, as GCC may yet fold it.  */
edge
place_for_fence (edge fact, completion &judge)
{
  basic_block bb = fact->src;
  gimple *stop = last_stop_in (bb, judge);
  while (!stop && single_pred_p (bb) && single_succ_p (single_pred (bb))
         && single_pred (bb)->index != ENTRY_BLOCK)
    {
      bb = single_pred (bb);
      stop = last_stop_in (bb, judge);
    }
  if (!stop)
    return may_follow_stop (bb, judge) ? split_block_after_labels (bb)
                                       : nullptr;
  if (!stmt_ends_bb_p (stop))
    return split_block (bb, stop);
  return bb == fact->src ? nullptr
                         : split_block_after_labels (single_succ (bb));
}

tree
opaque_zero (gimple_seq *stmts)
{
  tree zero = make_ssa_name (unsigned_type_node);
  gimple *stmt = build_opaque_copy (zero, build_zero_cst (unsigned_type_node));
  silence (stmt);
  gimple_seq_add_stmt (stmts, stmt);
  return zero;
}

bool
is_opaque_zero (tree value)
{
  tree source = TREE_CODE (value) == SSA_NAME
                    ? source_of_opaque_copy (SSA_NAME_DEF_STMT (value))
                    : NULL_TREE;
  return source && integer_zerop (source);
}

}

void
note_overreach (function *fn)
{
  completion judge (completion::MAY_STOP);
  for (edge fact : facts_in (fn))
    note_operands (fact, judge, noted);
}

void
erase_overreach (function *fn)
{
  note_overreach (fn);
  for (unsigned version : noted)
    if (tree name = name_with_range (version))
      reset_flow_sensitive_info (name);
  noted.clear ();
}

void
note_unsure_operands (edge fact, std::vector<unsigned> &versions)
{
  completion judge (completion::MAY_STOP);
  note_operands (fact, judge, versions);
}

tree
name_with_range (unsigned version)
{
  tree name = version < num_ssa_names ? ssa_name (version) : NULL_TREE;
  return name && may_have_range (name) ? name : NULL_TREE;
}

void
add_fences (function *fn)
{
  completion judge (completion::MAY_STOP);
  for (edge fact : facts_in (fn))
    {
      /* No call may leave a SIMD loop, and a fence would keep it scalar.  */
      if (fact->src->loop_father->force_vectorize)
        continue;
      edge where = place_for_fence (fact, judge);
      if (!where)
        continue;
      location_t place = gimple_location (test_of (fact));
      gimple_seq stmts = nullptr;
      tree a = opaque_zero (&stmts), b = opaque_zero (&stmts);
      fact_writer (where, place).holds (EQ_EXPR, a, b, stmts);
    }
}

bool
is_fence (edge fact)
{
  return is_opaque_zero (gimple_cond_lhs (test_of (fact)))
         && is_opaque_zero (gimple_cond_rhs (test_of (fact)));
}

}
