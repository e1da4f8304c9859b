#include "plugin/nest/read/modes.h"
#include "plugin/nest/read/variation.h"

extern "C"
{
#include "lib/nest/choose/search.h"
}

namespace loopwise
{

namespace
{

const unsigned max_mode_blocks = 64;

class mode_finder
{
public:
  mode_finder (class loop *top, class loop *leaf);
  bool is_left_to_gcc () const;
  void add_modes (const std::set<edge> &untaken);

  std::vector<std::set<edge>> modes;

private:
  bool is_reached (basic_block bb, const std::set<edge> &untaken) const;

  class loop *m_leaf;
  std::vector<basic_block> m_forks; /* Each after those that dominate it.  */
};

mode_finder::mode_finder (class loop *top, class loop *leaf) : m_leaf (leaf)
{
  variations values (top);
  basic_block *body = get_loop_body_in_dom_order (leaf);
  for (unsigned i = 0; i < leaf->num_nodes; i++)
    {
      gimple *test = last_statement (body[i]);
      if (test && !single_succ_p (body[i])
          && (is_a<gswitch *> (test)
              || (is_a<gcond *> (test)
                  && !loop_exits_from_bb_p (leaf, body[i])))
          && values.of_operands (test) == FIXED)
        m_forks.push_back (body[i]);
    }
  free (body);
}

bool
mode_finder::is_left_to_gcc () const
{
  auto is_unswitched = [this] (basic_block bb) {
    gimple *test = last_statement (bb);
    if (gswitch *choice = dyn_cast<gswitch *> (test))
      return unswitches_switches
             && expr_invariant_in_loop_p (m_leaf,
                                          gimple_switch_index (choice));
    return expr_invariant_in_loop_p (m_leaf, gimple_cond_lhs (test))
           && expr_invariant_in_loop_p (m_leaf, gimple_cond_rhs (test));
  };
  return m_forks.empty ()
         || (flag_unswitch_loops
             && tree_num_loop_insns (m_leaf, &eni_size_weights)
                    <= unsigned (param_max_unswitch_insns)
             && std::all_of (m_forks.begin (), m_forks.end (), is_unswitched));
}

bool
mode_finder::is_reached (basic_block bb, const std::set<edge> &untaken) const
{
  std::set<basic_block> seen;
  for (std::vector<basic_block> pending = { bb }; !pending.empty ();)
    {
      bb = pending.back ();
      pending.pop_back ();
      if (bb == m_leaf->header)
        return true;
      for (edge e : *bb->preds)
        if (!untaken.count (e) && seen.insert (e->src).second)
          pending.push_back (e->src);
    }
  return false;
}

/* Adds the modes that go on from the choices in UNTAKEN.  */
void
mode_finder::add_modes (const std::set<edge> &untaken)
{
  auto is_open = [&] (basic_block bb) {
    return !untaken.count (EDGE_SUCC (bb, 0))
           && !untaken.count (EDGE_SUCC (bb, 1)) && is_reached (bb, untaken);
  };
  auto fork = std::find_if (m_forks.begin (), m_forks.end (), is_open);
  if (fork == m_forks.end ())
    return modes.push_back (untaken);
  for (edge way : *(*fork)->succs)
    if (modes.size () < LW_MAX_MODES && !loop_exit_edge_p (m_leaf, way))
      {
        std::set<edge> more = untaken;
        more.insert ((*fork)->succs->begin (), (*fork)->succs->end ());
        more.erase (way);
        add_modes (more);
      }
}

}

std::vector<std::set<edge>>
modes_of (class loop *top)
{
  class loop *leaf = top;
  while (leaf->inner && !leaf->inner->next)
    leaf = leaf->inner;

  /* A loop with no branch but its exit has a header and a latch.  */
  if (leaf->inner || leaf->num_nodes <= 2 || leaf->num_nodes > max_mode_blocks)
    return {};
  mode_finder finder (top, leaf);
  if (!finder.is_left_to_gcc ())
    finder.add_modes ({});
  return finder.modes;
}

}
