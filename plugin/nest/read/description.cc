/* Reads a nest, block by block, into a description.  */

#include "plugin/arithmetic.h"
#include "plugin/nest/read/conditions.h"
#include "plugin/nest/read/conflicts.h"
#include "plugin/nest/read/dominators.h"
#include "plugin/nest/read/niter.h"
#include "plugin/nest/read/target.h"
#include "plugin/nest/read/values.h"
#include "plugin/observe/slots.h"
#include "plugin/vectors.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

const size_t usual_nodes = 64;

class nest_reader
{
public:
  explicit nest_reader (description &d) : m_d (d), m_r (d.shape), m_values (d)
  {
  }
  refusal read ();

private:
  void read_loops ();
  void add_exit (int n, edge e);
  void begin_loop (int id);
  int leave (int n, int from, int to);
  int chooser_of (basic_block join, edge *first) const;
  void read_phi (gphi *phi, const region_block &block);
  void read_statement (gimple *stmt);
  void read_entry_test (const region_block &block);
  void read_branch (const region_block &block);
  void read_results (edge exit, bool after_nest);
  void end_loop (int id);

  description &m_d;
  const region &m_r;
  value_reader m_values;
  edge m_exit = nullptr; /* The only way out of the nest, if there is one.  */
  std::array<edge, LW_MAX_LOOPS> m_counted
      = {}; /* The exits that niter counts.  */
  bool m_too_many_exits = false;
};

void
nest_reader::read_loops ()
{
  for (size_t id = 0; id < m_r.loops.size (); id++)
    {
      class loop *loop = m_r.loops[id];
      std::vector<edge> exits = m_r.exits_of (id);
      if (exits.size () == 1 && id == 0)
        m_exit = exits[0];

      lw_loop &known = m_d.loops[id] = {};
      known.parent = m_r.parent_of (id);
      known.open_ended = m_d.in_stretches && exits.empty ();
      known.exits_at_latch = known.open_ended || m_r.exits_at_latch (id);
      known.unroll = loop->unroll == USHRT_MAX ? 0 : loop->unroll;
      known.independent = loop->safelen == INT_MAX;
      for (int outer = id; outer >= 0; outer = m_d.loops[outer].parent)
        m_d.loops[outer].last = id;
    }
}

/* Adds the branch N to the exits of the loops that E leaves.  */
void
nest_reader::add_exit (int n, edge e)
{
  for (int id = m_r.loop_id_of (e->src); id > m_r.loop_id_of (e->dest);
       id = m_d.loops[id].parent)
    {
      lw_loop &loop = m_d.loops[id];
      if (loop.exits == LW_MAX_EXITS)
        m_too_many_exits = true;
      else
        loop.exit[loop.exits++] = n;
    }
}

/* Reads what niter says of loop ID, at the end of its preheader.  The loop's
   own condition is the last of its tests.  */
void
nest_reader::begin_loop (int id)
{
  class loop *loop = m_r.loops[id];
  for (const region_block &block : m_r.blocks)
    for (edge e : *block.bb->succs)
      if (block.loop_id == id && block.always && !block.forced
          && loop_exit_edge_p (loop, e) && compares_integers (e))
        m_counted[id] = e;
  m_d.loops[id].niter.exit = LW_NONE;

  /* Its formula holds only from the first trip on.  */
  if (m_counted[id]
      && (m_d.in_stretches
          || !read_niter (m_values, loop, m_counted[id], m_d.loops[id].niter)))
    m_counted[id] = nullptr;
}

/* N as it is seen in loop TO after an exit from loop FROM.  */
int
nest_reader::leave (int n, int from, int to)
{
  for (int id = std::min (from, m_d.nodes[n].loop); id > to;
       id = m_d.loops[id].parent)
    {
      n = m_values.add (LW_LEAVE, m_d.sources[n].type, { n });
      m_d.nodes[n].left = id;
      m_d.nodes[n].loop = m_d.loops[id].parent;
    }
  return n;
}

/* The branch that alone decides by which of its two edges JOIN is reached, or
   0.  Sets *FIRST to the edge that is taken when its comparison holds.  */
int
nest_reader::chooser_of (basic_block join, edge *first) const
{
  basic_block fork = get_immediate_dominator (CDI_DOMINATORS, join);
  auto branch = m_d.branch_of.find (fork);
  edge second;
  return EDGE_COUNT (join->preds) == 2 && branch != m_d.branch_of.end ()
                 && fork->loop_father == join->loop_father
                 && m_d.nodes[branch->second].operation == LW_BRANCH
                 && compares_integers (EDGE_SUCC (fork, 0))
                 && extract_true_false_controlled_edges (fork, join, first,
                                                         &second)
             ? branch->second
             : 0;
}

void
nest_reader::read_phi (gphi *phi, const region_block &block)
{
  tree result = gimple_phi_result (phi);
  class loop *loop = m_r.loops[block.loop_id];
  std::vector<int> operands;
  if (block.bb == loop->header)
    {
      int first = m_d.in_stretches ? m_values.current_value (phi)
                                   : m_values.node (PHI_ARG_DEF_FROM_EDGE (
                                       phi, loop_preheader_edge (loop)));
      m_values.name (
          m_values.add (LW_HEADER, TREE_TYPE (result), { first, first }),
          result, phi);
      return;
    }
  for (edge e : *block.bb->preds)
    if (m_r.takes (e))
      {
        int n = m_values.node (PHI_ARG_DEF_FROM_EDGE (phi, e));
        operands.push_back (leave (n, m_r.loop_id_of (e->src), block.loop_id));
        m_d.incoming[{ result, e }] = operands.back ();
      }

  m_d.drops_merged_value |= operands.size () < gimple_phi_num_args (phi);
  int n = operands.size () > 1
              ? m_values.add (LW_MERGE, TREE_TYPE (result), operands)
              : operands[0];
  edge first;
  if (int chooser = operands.size () == 2 ? chooser_of (block.bb, &first) : 0)
    {
      lw_node &merge = m_d.nodes[n];
      merge.chooser = chooser;
      if (first != EDGE_PRED (block.bb, 0))
        std::swap (merge.operand[0], merge.operand[1]);
    }
  if (operands.size () > 1
      || (m_d.nodes[n].operation == LW_LEAVE && !m_d.sources[n].value))
    m_values.name (n, result, phi);
  else
    m_d.node_of[result] = n;
}

void
nest_reader::read_statement (gimple *stmt)
{
  if (bounds_a_lifetime (stmt))
    m_d.clobbers.push_back (stmt);
  if (is_tally (stmt))
    return m_values.read_intrinsic (stmt);
  if ((!is_gimple_assign (stmt) && !is_gimple_call (stmt))
      || gimple_clobber_p (stmt))
    return;
  if (is_call_in_place (stmt))
    return m_values.read_intrinsic (stmt);
  if (!gimple_vuse (stmt))
    return m_values.read_computation (stmt);
  tree to = gimple_assign_lhs (stmt), from = gimple_assign_rhs1 (stmt);
  if (loads_from_memory (stmt))
    m_values.read_access (stmt, LW_LOAD, from, to);
  if (gimple_vdef (stmt))
    m_values.read_access (stmt, LW_STORE, to, from);
}

void
nest_reader::read_entry_test (const region_block &block)
{
  gimple *test = last_statement (block.bb);
  bool only_way_in
      = single_pred_p (block.forced->dest)
        && dominated_by_p (CDI_DOMINATORS,
                           loop_preheader_edge (m_r.loops.back ())->src,
                           block.forced->dest);
  auto is_mode = [this] (edge e) { return m_r.other_modes.count (e); };
  bool selects_mode = std::any_of (block.bb->succs->begin (),
                                   block.bb->succs->end (), is_mode);
  size_t first = m_d.nodes.size ();
  if (gswitch *choice = dyn_cast<gswitch *> (test))
    for (const auto &part : cases_of (block.forced).tests)
      m_values.compare (LW_ENTRY_TEST, part.first,
                        gimple_switch_index (choice), part.second);
  else if (compares_integers (block.forced))
    read_condition (m_values, LW_ENTRY_TEST, block.forced);
  else
    {
      int truth = m_values.add (LW_FUNCTION, boolean_type_node,
                                { m_values.node (gimple_cond_lhs (test)),
                                  m_values.node (gimple_cond_rhs (test)) });
      m_d.nodes[truth].may_trap = true;
      m_d.sources[truth].stmt = test;
      int n = m_values.add (LW_ENTRY_TEST, void_type_node,
                            { truth, m_values.node (boolean_false_node) });
      m_d.nodes[n].comparison
          = block.forced->flags & EDGE_TRUE_VALUE ? LW_DIFFERENT : LW_SAME;
    }
  for (size_t n = first; n < m_d.nodes.size (); n++)
    if (m_d.nodes[n].operation == LW_ENTRY_TEST)
      {
        m_d.nodes[n].skips_loop = only_way_in;
        m_d.nodes[n].likely = is_expected (block.forced);
        m_d.nodes[n].fails_by_exit
            = loop_exits_from_bb_p (block.bb->loop_father, block.bb);
        m_d.nodes[n].selects_mode = selects_mode;
        m_d.nodes[n].is_ring = m_values.tests_a_ring (n);
        m_d.sources[n].stmt = test;
      }
}

void
nest_reader::read_branch (const region_block &block)
{
  gcond *test = as_a<gcond *> (last_statement (block.bb));
  edge stay = nullptr;
  for (edge e : *block.bb->succs)
    if (loop_exit_edge_p (block.bb->loop_father, e))
      stay = EDGE_SUCC (block.bb, EDGE_SUCC (block.bb, 0) == e);
  int n = stay && block.always && compares_integers (stay)
              ? read_condition (m_values, LW_EXIT_TEST, stay)
              : m_values.border (LW_BRANCH, void_type_node, test);
  if (!n)
    n = m_values.compare (LW_BRANCH, comparison_of (gimple_cond_code (test)),
                          gimple_cond_lhs (test), gimple_cond_rhs (test));
  m_d.sources[n].stmt = test;
  m_d.branch_of[block.bb] = n;
  if (m_d.nodes[n].operation == LW_BRANCH)
    {
      m_d.nodes[n].misjudged = is_wrongly_speculated (test);
      m_d.nodes[n].differs_in_vectors = differs_in_vectors (test);
      m_d.nodes[n].raises_in_vectors = raises_in_vectors (test);
    }
  for (edge e : *block.bb->succs)
    {
      add_exit (n, e);
      if (e == m_counted[block.loop_id])
        m_d.loops[block.loop_id].niter.exit = n;
    }
  for (edge e : *block.bb->succs)
    if (m_r.loop_id_of (e->dest) < 0 && e != m_exit)
      read_results (e, false);
}

void
nest_reader::read_results (edge exit, bool after_nest)
{
  for (auto gsi = gsi_start_nonvirtual_phis (exit->dest); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    {
      int n = m_values.node (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), exit));
      if (after_nest)
        n = leave (n, m_r.loop_id_of (exit->src), LW_NONE);
      m_d.incoming[{ gimple_phi_result (gsi.phi ()), exit }] = n;
      m_values.add (LW_RESULT, void_type_node, { n });
    }
}

void
nest_reader::end_loop (int id)
{
  class loop *loop = m_r.loops[id];
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    {
      int next = m_values.node (
          PHI_ARG_DEF_FROM_EDGE (gsi.phi (), loop_latch_edge (loop)));
      m_d.nodes[m_d.node_of.at (gimple_phi_result (gsi.phi ()))].operand[1]
          = next;
    }
  if (m_d.loops[id].open_ended)
    m_d.loops[id].exit[m_d.loops[id].exits++]
        = m_values.add (LW_EXIT_TEST, void_type_node);
  m_values.add (LW_END, void_type_node);
}

refusal
nest_reader::read ()
{
  m_d.nodes.reserve (usual_nodes);
  m_d.sources.reserve (usual_nodes);
  read_loops ();
  if (m_d.in_stretches)
    m_values.read_borders ();
  else
    read_dominating_loads (m_values, m_r.loops[0]);
  read_dominating_tests (m_values, m_r.loops[0]);
  for (const region_block &block : m_r.blocks)
    {
      class loop *loop = m_r.loops[block.loop_id];
      if (block.bb == loop->header)
        begin_loop (block.loop_id);
      m_values.place = &block;
      if (block.bb == loop->header)
        m_values.add (LW_BEGIN, void_type_node);
      for (auto gsi = gsi_start_nonvirtual_phis (block.bb); !gsi_end_p (gsi);
           gsi_next_nonvirtual_phi (&gsi))
        read_phi (gsi.phi (), block);
      for (auto gsi = gsi_start_nondebug_bb (block.bb); !gsi_end_p (gsi);
           gsi_next_nondebug (&gsi))
        {
          if (!is_tally (gsi_stmt (gsi)))
            m_d.loops[block.loop_id].size
                += estimate_num_insns (gsi_stmt (gsi), &eni_size_weights);
          read_statement (gsi_stmt (gsi));
          /* Backstop: the test at the end refuses it too, but later.  */
          if (m_d.nodes.size () > LW_MAX_NODES)
            return { LW_NEST_TOO_LARGE, "" };
        }
      if (block.forced)
        read_entry_test (block);
      else if (!single_succ_p (block.bb))
        read_branch (block);
      if (block.bb == loop->latch)
        end_loop (block.loop_id);
    }
  m_values.place = nullptr;
  if (m_exit)
    read_results (m_exit, true);

  if (m_d.nodes.size () > LW_MAX_NODES
      || m_d.accesses.size () > LW_MAX_ACCESSES || m_too_many_exits)
    return { LW_NEST_TOO_LARGE, "" };
  gcc_assert (!m_d.in_stretches || m_d.loops[0].exits_at_latch);
  return { m_values.met_abnormal ? LW_NEST_JUMPS : LW_ACCEPTED, "" };
}

}

lw_nest
description::nest () const
{
  lw_nest nest = {};
  nest.loops = shape.loops.size ();
  std::copy (loops.begin (), loops.begin () + nest.loops, nest.loop);
  nest.nodes = nodes.size ();
  nest.node = nodes.data ();
  nest.accesses = accesses.size ();
  nest.access = accesses.data ();
  nest.conflict = conflicts.data ();
  nest.in_stretches = in_stretches;
  nest.settles_choices
      = in_stretches
        || (drops_merged_value && loop_depth (shape.loops[0]) > 1);
  nest.address_width = TYPE_PRECISION (sizetype);
  nest.guard_width = guard_width;
  nest.divide_width = divide_width;
  nest.overreads = vectors_overread;
  nest.pointers_never_wrap = TYPE_OVERFLOW_UNDEFINED (ptr_type_node);
  nest.vector_bytes = vector_bytes ();
  nest.misorders_chains = misorders_chains;
  nest.shifts_lanes = vectorises_recurrences;
  nest.compiler = this;
  nest.follows = [] (const void *d, int leaf, int access) {
    return is_followed (*static_cast<const description *> (d), leaf, access);
  };
  return nest;
}

refusal
describe (description &d, class loop *top)
{
  d.guard_width = inline_multiply_width ();
  d.divide_width = inline_divide_width (loop_preheader_edge (top)->src);
  /* Other targets: RV32I has no multiplication.  */
  if (d.guard_width < TYPE_PRECISION (sizetype))
    return { LW_NEST_LIBGCC, "" };
  refusal refused = find_blocks (d.shape, top);
  if (!refused.why)
    refused = nest_reader (d).read ();
  if (refused.why)
    return refused;
  read_conflicts (d);
  read_gcc_analyses (d);
  return {};
}

}
