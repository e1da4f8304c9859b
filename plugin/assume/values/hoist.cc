/* Turns

     if (n < 8)
       short_case ();      // sure to return
     k = n >> 2;
     FACT (k >= 4);

   into

     FACT (n >> 2 >= 4);
     if (n < 8) ...

   That is right if the program is certain to get from the new place to the
   old, and the operands have the same values at both.  */

#include "plugin/assume/values/hoist.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/values/fact.h"
#include "plugin/calls.h"

namespace loopwise
{

namespace
{

/* These keep the work for each fact constant.  */
const unsigned most_statements_passed = 400;
const size_t most_statements_copied = 12;
const int longest_first_test = 8;

/* Whether STMT may be repeated ahead of itself, where it is sure to follow. */
bool
is_plain_arithmetic (gimple *stmt)
{
  if (!is_gimple_assign (stmt) || gimple_vuse (stmt)
      || gimple_could_trap_p (stmt))
    return false;
  for (unsigned i = 0; i < gimple_num_ops (stmt); i++)
    {
      tree operand = gimple_op (stmt, i), type = TREE_TYPE (operand);
      if (!is_gimple_val (operand)
          || (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type)))
        return false;
    }
  return true;
}

/* The edge from the first test of LOOP into its body, if that test is worth
   copying and GCC would copy it later anyway.  */
edge
edge_past_first_test (class loop *loop)
{
  basic_block bb = loop->header;
  if (!loop_outer (loop) || optimize_size || !flag_tree_ch
      || loop_disabled (loop) || loop->simduid || loop->force_vectorize
      || EDGE_COUNT (bb->succs) != 2 || fact_at (bb)
      || !safe_dyn_cast<gcond *> (last_statement (bb))
      || !loop_exits_from_bb_p (loop, bb) || !can_copy_bbs_p (&bb, 1)
      || estimate_num_insns_seq (bb_seq (bb), &eni_size_weights)
             > longest_first_test)
    return nullptr;
  edge body = EDGE_SUCC (bb, loop_exit_edge_p (loop, EDGE_SUCC (bb, 0)));
  return single_pred_p (body->dest) && body->dest->loop_father == loop
             ? body
             : nullptr;
}

/* The way of one fact up the function.  */
class ascent
{
public:
  ascent (edge fact, completion &judge);

  /* Goes as far as it can, and changes nothing.  */
  void climb ();

  /* The loop whose first test stopped it, if it could go on otherwise.  */
  class loop *blocking_loop () const;

  /* Moves the fact, if it has got past anything.  */
  void move () const;

private:
  void need_operands (gimple *stmt);
  bool can_pass (gimple *stmt);
  bool climb_block (gimple_stmt_iterator from);
  basic_block block_above ();
  bool leads_here (basic_block bb, std::map<basic_block, bool> &done);
  bool operands_exist_after (basic_block bb) const;

  edge m_fact;
  completion &m_judge;
  basic_block m_bb;          /* The new place is in this block,  */
  gimple *m_after = nullptr; /* after this statement, or else at its start.  */
  bool m_gained = false;
  unsigned m_budget = most_statements_passed;
  std::set<tree> m_needed;
  std::vector<gimple *> m_copied; /* The last to run comes first.  */
};

ascent::ascent (edge fact, completion &judge)
    : m_fact (fact), m_judge (judge), m_bb (fact->src)
{
  need_operands (test_of (fact));
}

void
ascent::need_operands (gimple *stmt)
{
  tree operand;
  ssa_op_iter iter;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
    {
      m_needed.insert (operand);
      if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (operand))
        m_budget = 0;
    }
}

bool
ascent::can_pass (gimple *stmt)
{
  if (m_budget == 0)
    return false;
  m_budget--;
  m_gained |= !only_feeds_facts (stmt);
  return m_judge.completes (cfun, stmt);
}

/* Goes up M_BB from FROM on.  Returns whether it got to the start.  */
bool
ascent::climb_block (gimple_stmt_iterator from)
{
  for (; !gsi_end_p (from); gsi_prev (&from))
    {
      gimple *stmt = gsi_stmt (from);
      if (is_gimple_debug (stmt) || is_a<glabel *> (stmt))
        continue;
      tree result;
      ssa_op_iter iter;
      bool needed = false;
      FOR_EACH_SSA_TREE_OPERAND (result, stmt, iter, SSA_OP_DEF)
        needed |= m_needed.count (result);
      if ((needed
           && (!is_plain_arithmetic (stmt)
               || m_copied.size () == most_statements_copied))
          || !can_pass (stmt))
        {
          m_after = stmt;
          return false;
        }
      if (needed)
        {
          m_needed.erase (gimple_assign_lhs (stmt));
          need_operands (stmt);
          m_copied.push_back (stmt);
        }
    }
  return true;
}

bool
ascent::operands_exist_after (basic_block bb) const
{
  return std::all_of (m_needed.begin (), m_needed.end (), [&] (tree name) {
    basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
    return !home || dominated_by_p (CDI_DOMINATORS, bb, home);
  });
}

/* Whether every way on from the end of BB leads to M_BB.  DONE tells the
   blocks that do from those that are being looked at.  */
bool
ascent::leads_here (basic_block bb, std::map<basic_block, bool> &done)
{
  class loop *own = m_bb->loop_father;
  for (edge e : *bb->succs)
    {
      basic_block next = e->dest;
      class loop *loop = next->loop_father;
      if (e->flags & (EDGE_COMPLEX | EDGE_IRREDUCIBLE_LOOP))
        return false;
      if (next == m_bb || is_unreachable (next))
        continue;
      if (next->index == EXIT_BLOCK || EDGE_COUNT (next->succs) == 0
          || next == own->header || !flow_bb_inside_loop_p (own, next)
          || m_budget == 0)
        return false;
      m_budget--;

      widest_int bound;
      if (next == loop->header && bb == loop->latch)
        {
          if (!max_loop_iterations (loop, &bound))
            return false;
          continue;
        }
      auto seen = done.emplace (next, false);
      if (!seen.second && !seen.first->second)
        return false;
      if (!seen.second)
        continue;
      for (auto gsi = gsi_start_nondebug_bb (next); !gsi_end_p (gsi);
           gsi_next_nondebug (&gsi))
        if (!can_pass (gsi_stmt (gsi)))
          return false;
      if (!leads_here (next, done))
        return false;
      seen.first->second = true;
    }
  return true;
}

/* The block whose end is the next place up from the start of M_BB, or null. */
basic_block
ascent::block_above ()
{
  class loop *loop = m_bb->loop_father;
  basic_block above = get_immediate_dominator (CDI_DOMINATORS, m_bb);
  if (m_bb == loop->header)
    {
      bool leaves = !loop_disabled (loop) && single_succ_p (above)
                    && single_succ (above) == m_bb
                    && above->index != ENTRY_BLOCK
                    && operands_exist_after (above);
      m_gained |= leaves;
      return leaves ? above : nullptr;
    }

  while (above->loop_father != loop)
    above = get_immediate_dominator (CDI_DOMINATORS, above);
  std::map<basic_block, bool> done = { { above, false } };
  gimple *last = last_statement (above);
  return above->index != ENTRY_BLOCK && m_budget > 1
                 && operands_exist_after (above) && leads_here (above, done)
                 && (!last || !stmt_ends_bb_p (last) || is_ctrl_stmt (last))
                 && m_budget > 1
             ? above
             : nullptr;
}

void
ascent::climb ()
{
  gimple_stmt_iterator from = gsi_last_bb (m_bb);
  gsi_prev (&from);
  while (climb_block (from))
    {
      bool gained = m_gained;
      basic_block above = block_above ();
      gimple *last = above ? last_statement (above) : nullptr;
      if (!above || (last && stmt_ends_bb_p (last) && !can_pass (last)))
        {
          m_gained = gained;
          return;
        }
      m_bb = above;
      from = gsi_last_bb (above);
      if (last && stmt_ends_bb_p (last))
        gsi_prev (&from);
    }
}

class loop *
ascent::blocking_loop () const
{
  class loop *loop = m_bb->loop_father;
  edge body = m_after ? nullptr : edge_past_first_test (loop);
  return body && body->dest == m_bb
                 && operands_exist_after (loop_preheader_edge (loop)->src)
             ? loop
             : nullptr;
}

void
ascent::move () const
{
  if (!m_gained || unreachable_is_checked ())
    return;
  std::map<tree, tree> copies;
  auto copy_of = [&] (tree value) {
    return copies.count (value) ? copies[value] : unshare_expr (value);
  };
  gimple_seq stmts = nullptr;
  for (auto i = m_copied.rbegin (); i != m_copied.rend (); ++i)
    {
      gimple *copy = gimple_copy (*i);
      for (unsigned op = 1; op < gimple_num_ops (copy); op++)
        gimple_set_op (copy, op, copy_of (gimple_op (copy, op)));
      tree result = gimple_assign_lhs (*i);
      copies[result] = make_ssa_name (TREE_TYPE (result));
      gimple_assign_set_lhs (copy, copies[result]);
      gimple_seq_add_stmt (&stmts, copy);
    }

  gcond *test = test_of (m_fact);
  edge place = m_after ? split_block (gimple_bb (m_after), m_after)
                       : split_block_after_labels (m_bb);
  fact_writer (place, gimple_location (test))
      .holds (relation_of (m_fact), copy_of (gimple_cond_lhs (test)),
              copy_of (gimple_cond_rhs (test)), stmts);
  forget (m_fact);
}

}

std::vector<class loop *>
hoist_facts (const std::vector<edge> &facts)
{
  completion judge (completion::MAY_STOP);
  std::vector<ascent> ascents;
  std::vector<class loop *> blocking;
  hash_set<class loop *> seen;
  for (edge fact : facts)
    if (relation_of (fact) != ERROR_MARK)
      {
        ascents.emplace_back (fact, judge);
        ascents.back ().climb ();
        class loop *loop = ascents.back ().blocking_loop ();
        if (loop && !seen.add (loop))
          blocking.push_back (loop);
      }

  /* Facts that meet at one place keep their order.  */
  for (auto i = ascents.rbegin (); i != ascents.rend (); ++i)
    i->move ();
  return blocking;
}

void
copy_first_test (class loop *loop)
{
  std::vector<basic_block> head = { loop->header }, copies;
  if (edge body = edge_past_first_test (loop))
    copy_loop_head (loop, body, head, copies);
}

}
