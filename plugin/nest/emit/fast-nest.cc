/* The fast nest is built afresh from the plan, block by block, and the
   original is not edited.  So nothing that was known of the old loops reaches
   the new ones unless it is handed over here.  */

#include "plugin/nest/emit/fast-nest.h"
#include "plugin/nest/emit/body.h"
#include "plugin/nest/emit/guards.h"
#include "plugin/nest/emit/jam.h"
#include "plugin/nest/emit/loop-info.h"
#include "plugin/nest/emit/motion.h"
#include "plugin/nest/emit/period.h"
#include "plugin/nest/emit/slp.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* One run through the blocks of a loop.  */
struct run
{
  class loop *loop; /* Null if the loop is dissolved.  */
  tree trips;
  profile_count header_count;
  std::vector<tree> starts; /* Of the headers that are kept.  */
  basic_block remainder;    /* Where a first copy hands over, or null.  */
};

class builder
{
public:
  builder (const description &d, const lw_plan &plan,
           const nest_switches &switches, const guard_counters &counters,
           stretch_loop *around, multiples &known)
      : m_d (d), m_r (d.shape), m_plan (plan), m_nest (*plan.analysis->nest),
        m_switches (switches), m_counters (counters), m_around (around),
        m_known (known), m_invariants (d, plan, nullptr),
        m_recurrences (d, plan, m_invariants), m_body (d, plan, m_recurrences)
  {
  }

  void build ();

private:
  std::vector<int> kept_headers (int id) const;
  int
  parent (int id) const
  {
    return m_nest.loop[id].parent;
  }
  bool is_dissolved (int id) const;
  class loop *home_of (int id) const;
  basic_block add_block (int id, profile_count count);
  basic_block copy_of (basic_block bb);
  tree incoming (tree result, edge e, basic_block from);
  void resume (basic_block from);
  basic_block end_stretch (basic_block from);
  void follow (edge e, basic_block from);
  basic_block landing (edge e, basic_block from);
  void hand_over (edge e, int id, basic_block from);
  void leave_loop (edge e, int id, basic_block last, basic_block out);
  void write_last_test (int id, edge exit, basic_block bb, tree trips);
  void leave_with_sums (edge e, int id, basic_block last, basic_block out);
  void write_counted_exit (const region_block &block, basic_block bb);
  void write_block (const region_block &block);
  class loop *new_loop (int id);
  void open_loop (int id, basic_block ahead, tree first);
  void close_loop (int id);
  class loop *write_run (int id, basic_block ahead, tree first);
  class loop *write_periods (int id, basic_block ahead);
  basic_block pass_switch (int id, basic_block ahead, basic_block second,
                           tree *on);
  void write_split (int id, basic_block ahead);
  void write_jam (int id, basic_block ahead);
  void write_loop (int id, basic_block ahead);
  tree whole_chunks (basic_block bb, tree trips, int multiple);

  const description &m_d;
  const region &m_r;
  const lw_plan &m_plan;
  const lw_nest &m_nest;
  const nest_switches &m_switches;
  const guard_counters &m_counters;
  stretch_loop *m_around;
  multiples &m_known;
  invariant_writer m_invariants;
  recurrence_writer m_recurrences;
  body_writer m_body;
  trip_counts m_counts = {};
  std::array<run, LW_MAX_LOOPS> m_runs = {};
  std::map<basic_block, basic_block> m_copies;
  std::map<tree, tree> m_phi_results;
  std::vector<profile_count> m_entries; /* Into each original loop.  */
  basic_block m_last = nullptr;
};

profile_count
scaled (profile_count count, profile_count to, profile_count from)
{
  return from.nonzero_p () ? count.apply_scale (to, from) : to;
}

std::vector<int>
builder::kept_headers (int id) const
{
  std::vector<int> headers;
  for (size_t n = 0; n < m_d.nodes.size (); n++)
    if (m_d.nodes[n].operation == LW_HEADER && m_d.nodes[n].loop == id
        && m_plan.analysis->kept[n])
      headers.push_back (n);
  return headers;
}

/* Whether loop ID is gone, as its leaf always runs its trips.  */
bool
builder::is_dissolved (int id) const
{
  return !lw_is_leaf (&m_nest, id)
         && id >= lw_action_for (&m_plan, id)->dissolved;
}

class loop *
builder::home_of (int id) const
{
  while (id >= 0 && !m_runs[id].loop)
    id = parent (id);
  return id >= 0 ? m_runs[id].loop : loop_outer (m_r.loops[0]);
}

basic_block
builder::add_block (int id, profile_count count)
{
  return m_last = new_block (m_last, home_of (id), count);
}

/* The new block for BB, with a PHI for each of its own that is kept.  */
basic_block
builder::copy_of (basic_block bb)
{
  if (m_copies.count (bb))
    return m_copies[bb];
  int id = m_r.loop_id_of (bb);
  basic_block copy = m_copies[bb]
      = add_block (id, scaled (bb->count, m_runs[id].header_count,
                               m_r.loops[id]->header->count));
  for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    {
      tree result = gimple_phi_result (gsi.phi ());
      int n = m_d.node_of.at (result);
      if (m_plan.analysis->kept[n] && m_d.sources[n].value == result)
        {
          m_phi_results[result] = same_value_name (result);
          create_phi_node (m_phi_results[result], copy);
          m_body.define (n, m_phi_results[result]);
        }
    }
  return copy;
}

/* What the PHI with RESULT gets when E is taken, computed in FROM.  */
tree
builder::incoming (tree result, edge e, basic_block from)
{
  int n = m_d.incoming.at ({ result, e });
  for (int left = bb_loop_depth (e->src) - bb_loop_depth (e->dest);
       left > 0 && m_plan.analysis->kept[n]
       && m_d.nodes[n].operation == LW_LEAVE
       && (!m_d.sources[n].value || m_d.sources[n].value == result);
       left--)
    n = m_d.nodes[n].operand[0];
  return convert_in (from, TREE_TYPE (result),
                     unshare_expr (m_body.value (n, from, m_d.nodes[n].loop)));
}

/* Goes from FROM, after a stretch, to the trips that are left.  */
void
builder::resume (basic_block from)
{
  m_around->resume (from, m_invariants.symbol (LW_STRETCH), [&] (int n) {
    return m_plan.analysis->kept[n]
               ? m_body.value (m_d.nodes[n].operand[1], from, 0)
               : m_recurrences.value_after_stretch (n, from);
  });
}

/* The same if there are any.  Returns the block that follows if not.  */
basic_block
builder::end_stretch (basic_block from)
{
  profile_probability even = profile_probability::even ();
  basic_block done = add_block (-1, from->count.apply_probability (even));
  basic_block more = add_block (-1, done->count);
  tree all = m_invariants.poly (
      lw_poly_offset (m_plan.analysis->count[0].whole, -1), sizetype);
  branch (from,
          build2 (EQ_EXPR, boolean_type_node, m_invariants.symbol (LW_STRETCH),
                  all),
          done, more, even);
  resume (more);
  return done;
}

/* Goes from FROM, which has no branch, to where E leads.  Null stands for the
 * end of an open-ended stretch.  */
void
builder::follow (edge e, basic_block from)
{
  if (!e)
    {
      m_body.store_cells (0, -1, from);
      return resume (from);
    }
  int id = m_r.loop_id_of (e->dest);
  m_body.store_cells (m_r.loop_id_of (e->src), id, from);
  if (id < 0 && m_around)
    from = end_stretch (from);
  fall_through (from, id < 0 ? e->dest : copy_of (e->dest));
  for (auto gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi); gsi_next (&gsi))
    {
      tree result = gimple_phi_result (gsi.phi ());
      tree target = id < 0 ? result : m_phi_results[result];
      if (!target)
        continue;
      tree value = virtual_operand_p (result) ? gimple_vop (cfun)
                                              : incoming (result, e, from);
      add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (target)), value,
                   single_succ_edge (from),
                   gimple_phi_arg_location_from_edge (gsi.phi (), e));
    }
}

/* A block for what has to be done when FROM branches as E does.  */
basic_block
builder::landing (edge e, basic_block from)
{
  int id = m_r.loop_id_of (e->dest);
  if (id >= 0 && e->dest == m_r.loops[id]->latch && single_pred_p (e->dest)
      && e->src->loop_father == m_r.loops[id]
      && gimple_seq_empty_p (phi_nodes (e->dest)))
    return copy_of (e->dest);
  basic_block bb
      = add_block (id, from->count.apply_probability (e->probability));
  follow (e, bb);
  return bb;
}

/* At the end of a first copy, goes on with the remainder if there is one.  */
void
builder::hand_over (edge e, int id, basic_block from)
{
  const run &first = m_runs[id];
  basic_block rest = add_block (
      parent (id),
      from->count.apply_probability (profile_probability::even ()));
  basic_block done = add_block (parent (id), rest->count);
  branch (
      from,
      build2 (EQ_EXPR, boolean_type_node, first.trips, m_counts.of_loop[id]),
      done, rest, profile_probability::even ());
  follow (e, done);

  fall_through (rest, first.remainder);
  auto phi = gsi_start_phis (first.remainder);
  for (int n : kept_headers (id))
    {
      tree next = m_body.value (m_d.nodes[n].operand[1], rest, id);
      add_phi_arg (phi.phi (),
                   convert_in (rest, m_d.sources[n].type, unshare_expr (next)),
                   single_succ_edge (rest), UNKNOWN_LOCATION);
      gsi_next (&phi);
    }
}

/* Takes the exit E of leaf ID, from its block LAST by way of OUT, with its
   ordered sums gathered in vectors.  */
void
builder::leave_with_sums (edge e, int id, basic_block last, basic_block out)
{
  std::vector<int> sums;
  for (int n : kept_headers (id))
    if (m_plan.analysis->is_ordered_sum[n]
        && SCALAR_FLOAT_TYPE_P (m_d.sources[n].type)
        && (sums.empty ()
            || types_compatible_p (m_d.sources[n].type,
                                   m_d.sources[sums[0]].type)))
      sums.push_back (m_d.nodes[n].operand[1]);
  if (sums.size () < 2)
    return follow (e, out);

  std::sort (sums.begin (), sums.end ());
  std::vector<tree> values;
  values.reserve (sums.size ());
  for (int n : sums)
    values.push_back (m_body.value (n, last, id));
  size_t lanes = std::min<size_t> (sums.size (), m_plan.action[id].group);
  std::vector<tree> gathered
      = write_slp_roots (out, values, 1 << floor_log2 (lanes));
  for (size_t i = 0; i < sums.size (); i++)
    m_body.define (sums[i], gathered[i]);
  follow (e, out);
  for (size_t i = 0; i < sums.size (); i++)
    m_body.define (sums[i], values[i]);
}

/* Takes the counted exit E of loop ID, from its block LAST by way of OUT.  */
void
builder::leave_loop (edge e, int id, basic_block last, basic_block out)
{
  if (m_plan.action[id].group)
    leave_with_sums (e, id, last, out);
  else if (m_runs[id].remainder)
    hand_over (e, id, out);
  else
    follow (e, out);
}

/* Ends BB, the last block of a trip of leaf ID, with a test that takes EXIT
   after TRIPS.  */
void
builder::write_last_test (int id, edge exit, basic_block bb, tree trips)
{
  class loop *loop = m_runs[id].loop;
  profile_count entries = loop_preheader_edge (loop)->src->count;
  profile_probability leaves = entries.nonzero_p () && bb->count.nonzero_p ()
                                   ? entries.probability_in (bb->count)
                                   : profile_probability::unlikely ();
  basic_block out = add_block (parent (id), entries);
  leave_loop (exit, id, bb, out);
  branch (
      bb,
      build2 (NE_EXPR, boolean_type_node, m_recurrences.next_trip (id), trips),
      loop->latch, out, leaves.invert ());
  gimple_set_location (last_statement (bb),
                       loop_place (m_r.loops[id]).get_location_t ());
}

void
builder::write_counted_exit (const region_block &block, basic_block bb)
{
  const run &current = m_runs[block.loop_id];
  edge exit
      = EDGE_SUCC (block.bb, !loop_exit_edge_p (block.bb->loop_father,
                                                EDGE_SUCC (block.bb, 0)));
  edge stay = EDGE_SUCC (block.bb, EDGE_SUCC (block.bb, 0) == exit);
  if (!current.loop)
    return follow (exit, bb);

  profile_count entries = loop_preheader_edge (current.loop)->src->count;
  profile_probability leaves = exit->probability;
  if (m_d.loops[block.loop_id].exits_at_latch && entries.nonzero_p ()
      && bb->count.nonzero_p ())
    leaves = entries.probability_in (bb->count);
  basic_block out = add_block (m_r.loop_id_of (exit->dest),
                               bb->count.apply_probability (leaves));
  leave_loop (exit, block.loop_id, bb, out);
  branch (bb,
          build2 (NE_EXPR, boolean_type_node,
                  m_recurrences.next_trip (block.loop_id), current.trips),
          landing (stay, bb), out, leaves.invert ());
  gimple_set_location (last_statement (bb),
                       gimple_location (last_statement (block.bb)));
}

void
builder::write_block (const region_block &block)
{
  basic_block bb = m_copies.at (block.bb);
  m_body.write_statements (block, bb);
  edge only = block.forced               ? block.forced
              : single_succ_p (block.bb) ? single_succ_edge (block.bb)
                                         : nullptr;
  if (block.bb == m_r.loops[block.loop_id]->latch)
    {
      if (m_d.loops[block.loop_id].open_ended)
        write_last_test (0, nullptr, bb, m_runs[0].trips);
      close_loop (block.loop_id);
    }
  else if (only && m_r.loop_id_of (only->dest) > block.loop_id)
    write_loop (m_r.loop_id_of (only->dest), bb);
  else if (only)
    follow (only, bb);
  else if (m_plan.analysis->count[block.loop_id].test
           == m_d.branch_of.at (block.bb))
    write_counted_exit (block, bb);
  else
    {
      m_body.write_branch (block, bb);
      for (edge e : *block.bb->succs)
        make_edge (bb, landing (e, bb),
                   e->flags & (EDGE_TRUE_VALUE | EDGE_FALSE_VALUE))
            ->probability
            = e->probability;
    }
}

class loop *
builder::new_loop (int id)
{
  class loop *loop = alloc_loop ();
  place_new_loop (cfun, loop);
  flow_loop_tree_node_add (home_of (parent (id)), loop);
  return m_runs[id].loop = loop;
}

void
builder::open_loop (int id, basic_block ahead, tree first)
{
  class loop *original = m_r.loops[id];
  run &current = m_runs[id];
  std::vector<int> headers = kept_headers (id);
  current.loop = nullptr;
  if (is_dissolved (id))
    {
      fall_through (ahead,
                    m_copies[original->header] = add_block (id, ahead->count));
      for (size_t i = 0; i < headers.size (); i++)
        m_body.define (headers[i], current.starts[i]);
      return m_recurrences.open (id, nullptr, first);
    }

  class loop *loop = new_loop (id);
  loop->header = copy_of (original->header);
  loop->latch = m_d.loops[id].open_ended ? add_block (id, loop->header->count)
                                         : copy_of (original->latch);
  fall_through (ahead, loop->header);
  fall_through (loop->latch, loop->header);
  for (size_t i = 0; i < headers.size (); i++)
    add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (
                     m_phi_results.at (m_d.sources[headers[i]].value))),
                 current.starts[i], single_succ_edge (ahead),
                 UNKNOWN_LOCATION);
  m_recurrences.open (id, loop, first);
}

void
builder::close_loop (int id)
{
  class loop *loop = m_runs[id].loop;
  for (int n : kept_headers (id))
    {
      tree next = m_body.value (m_d.nodes[n].operand[1], loop->latch, id);
      add_phi_arg (
          as_a<gphi *> (
              SSA_NAME_DEF_STMT (m_phi_results.at (m_d.sources[n].value))),
          convert_in (loop->latch, m_d.sources[n].type, unshare_expr (next)),
          loop_latch_edge (loop), UNKNOWN_LOCATION);
    }
}

/* Writes the blocks of loop ID, with the loops inside it, after AHEAD.  */
class loop *
builder::write_run (int id, basic_block ahead, tree first)
{
  for (const region_block &block : m_r.blocks)
    if (block.loop_id == id)
      m_copies.erase (block.bb);
  open_loop (id, ahead, first);
  for (const region_block &block : m_r.blocks)
    if (block.loop_id == id && m_copies.count (block.bb))
      write_block (block);
  if (m_runs[id].loop)
    inherit_loop_info (m_d, m_plan, id, m_runs[id].loop);
  return m_runs[id].loop;
}

/* The same for a leaf that runs a period in each trip.  */
class loop *
builder::write_periods (int id, basic_block ahead)
{
  const run &current = m_runs[id];
  class loop *loop = new_loop (id);
  loop->header = add_block (id, current.header_count);
  loop->latch = add_block (id, current.header_count - ahead->count);
  fall_through (ahead, loop->header);
  fall_through (loop->latch, loop->header);
  m_recurrences.open (id, loop, size_zero_node);
  period_writer (m_d, m_plan, id, m_recurrences, m_body, kept_headers (id),
                 current.starts)
      .write (ahead, loop);

  const lw_action &action = m_plan.action[id];
  tree periods = compute (ahead, TRUNC_DIV_EXPR, sizetype, current.trips,
                          size_int (action.period));
  write_last_test (
      id, m_d.loops[id].open_ended ? nullptr : m_r.exits_of (id)[0],
      loop->header,
      whole_chunks (ahead, periods, action.chunk / action.period));
  m_recurrences.select_row (id, 1, 0);
  inherit_loop_info (m_d, m_plan, id, loop);
  return loop;
}

tree
builder::whole_chunks (basic_block bb, tree trips, int multiple)
{
  if (multiple == 1)
    return trips;
  tree rounded
      = pow2p_hwi (multiple)
            ? compute (bb, BIT_AND_EXPR, sizetype, trips, size_int (-multiple))
            : compute (bb, MINUS_EXPR, sizetype, trips,
                       compute (bb, TRUNC_MOD_EXPR, sizetype, trips,
                                size_int (multiple)));
  if (TREE_CODE (rounded) == SSA_NAME)
    m_known.emplace_back (rounded, multiple);
  return rounded;
}

/* Ends AHEAD with the switch of leaf ID, if it has one, which leads to SECOND
   when it is off.  Returns the block that follows when it is on, and sets *ON
   to a mask that then has all its bits.  */
basic_block
builder::pass_switch (int id, basic_block ahead, basic_block second, tree *on)
{
  *on = build_all_ones_cst (sizetype);
  if (!m_switches.split[id])
    return ahead;
  *on = write_switch (ahead, *m_switches.split[id]);
  profile_probability stays = profile_probability::very_likely ();
  basic_block next = new_block (ahead, ahead->loop_father,
                                ahead->count.apply_probability (stays));
  branch (ahead, build2 (NE_EXPR, boolean_type_node, *on, size_zero_node),
          next, second, stays);
  return next;
}

void
builder::write_split (int id, basic_block ahead)
{
  const lw_action &action = m_plan.action[id];
  run &current = m_runs[id];
  run whole = current;
  profile_probability enters = profile_probability::likely ();
  basic_block first
      = add_block (parent (id), ahead->count.apply_probability (enters));
  basic_block second = add_block (
      parent (id),
      ahead->count.apply_probability (profile_probability::even ()));
  current.trips = whole_chunks (
      ahead, m_counts.first_copy[id],
      action.chunk > 1 ? action.chunk : lw_known_multiple (&m_plan, id));
  tree on;
  basic_block fork = pass_switch (id, ahead, second, &on);
  tree done = action.chunk > 1
                  ? compute (ahead, BIT_AND_EXPR, sizetype, current.trips, on)
                  : size_zero_node;
  branch (fork,
          build2 (NE_EXPR, boolean_type_node, current.trips, size_zero_node),
          first, second, enters);

  std::vector<int> headers = kept_headers (id);
  for (size_t i = 0; i < headers.size (); i++)
    {
      gphi *phi = create_phi_node (
          make_ssa_name (m_d.sources[headers[i]].type), second);
      for (edge e : *second->preds)
        add_phi_arg (phi, unshare_expr (current.starts[i]), e,
                     UNKNOWN_LOCATION);
      whole.starts[i] = gimple_phi_result (phi);
    }
  current.remainder = action.chunk > 1 ? second : nullptr;
  current.header_count = whole.header_count.apply_probability (enters);
  mark_first_copy (action, action.period
                               ? write_periods (id, first)
                               : write_run (id, first, size_zero_node));
  current = whole;

  /* GCC unrolls only a loop that the profile shows to run long enough.  */
  int usual = std::max (action.chunk / 2, 2);
  if (action.gate.count && m_r.loops[id]->unroll != USHRT_MAX)
    usual = std::max (usual, 2 * m_r.loops[id]->unroll + 1);
  current.header_count = second->count.apply_scale (usual, 1);
  if (review_switch *review = m_switches.split[id])
    review->whole_count = whole.header_count;
  mark_remainder (action, write_run (id, second, done), m_switches.split[id]);
}

/* Writes loop ID twice: for whole groups of rows, and for those left over.  */
void
builder::write_jam (int id, basic_block ahead)
{
  int leaf = id + 1, rows = m_plan.action[leaf].rows;
  run &current = m_runs[id];
  profile_probability enters = profile_probability::likely ();
  profile_probability even = profile_probability::even ();
  basic_block first
      = add_block (parent (id), ahead->count.apply_probability (enters));
  basic_block done
      = add_block (parent (id), ahead->count.apply_probability (even));
  basic_block second = add_block (parent (id), done->count);
  tree grouped = whole_chunks (ahead, current.trips, rows);
  branch (ahead, build2 (NE_EXPR, boolean_type_node, grouped, size_zero_node),
          first, second, enters);

  tree groups = compute (first, RSHIFT_EXPR, sizetype, grouped,
                         size_int (exact_log2 (rows)));
  basic_block after
      = write_jammed_rows ({ m_d, m_plan, m_recurrences, m_body, leaf, groups,
                             m_counts.of_loop[leaf], current.header_count },
                           first);
  branch (after, build2 (EQ_EXPR, boolean_type_node, grouped, current.trips),
          done, second, even);
  for (edge e : get_loop_exit_edges (m_r.loops[id]))
    if (m_r.takes (e))
      follow (e, done);

  current.header_count = second->count.apply_scale (rows / 2, 1);
  mark_last_rows (rows, write_run (id, second, grouped));
}

void
builder::write_loop (int id, basic_block ahead)
{
  class loop *original = m_r.loops[id];
  const lw_action &action = m_plan.action[id];
  bool innermost = lw_is_leaf (&m_nest, id);
  int entered = innermost ? action.dissolved : id;
  run &current = m_runs[id];
  current = { nullptr,
              m_counts.of_loop[id],
              is_dissolved (id) ? ahead->count
                                : scaled (original->header->count,
                                          ahead->count, m_entries[entered]),
              {},
              nullptr };
  m_body.load_cells (id, ahead);
  for (int n : kept_headers (id))
    current.starts.push_back (
        convert_in (ahead, m_d.sources[n].type,
                    unshare_expr (m_body.value (m_d.nodes[n].operand[0], ahead,
                                                parent (id)))));

  if (innermost && action.chunk)
    return write_split (id, ahead);
  if (!innermost && m_plan.action[id + 1].rows)
    return write_jam (id, ahead);
  if (innermost)
    current.trips
        = whole_chunks (ahead, current.trips, lw_known_multiple (&m_plan, id));
  class loop *loop = write_run (id, ahead, size_zero_node);
  if (innermost)
    mark_first_copy (action, loop);
  if (action.group)
    keep_for_slp (loop->header);
}

/* Debug statements may use a value outside its loop with no PHI between.  */
void
reset_debug_uses (class loop *top, tree name)
{
  imm_use_iterator uses;
  gimple *user;
  FOR_EACH_IMM_USE_STMT (user, uses, name)
    if (is_gimple_debug (user)
        && !flow_bb_inside_loop_p (top, gimple_bb (user)))
      {
        gimple_debug_bind_reset_value (user);
        update_stmt (user);
      }
}

void
builder::build ()
{
  class loop *top = m_r.loops[0];
  for (const auto &known : m_d.node_of)
    if (TREE_CODE (known.first) == SSA_NAME
        && !SSA_NAME_IS_DEFAULT_DEF (known.first)
        && m_r.loop_id_of (gimple_bb (SSA_NAME_DEF_STMT (known.first))) >= 0)
      reset_debug_uses (top, known.first);
  for (class loop *loop : m_r.loops)
    m_entries.push_back (loop_preheader_edge (loop)->count ());

  write_guard (m_d, m_plan, m_switches.guard, m_around, m_counters,
               m_invariants);
  write_tallies (m_d, m_plan, m_invariants);
  basic_block ahead;
  m_counts = write_counts (m_plan, m_counters, m_invariants, &ahead);
  m_last = ahead;
  basic_block start = add_block (-1, ahead->count);
  fall_through (ahead, start);
  write_loop (0, start);
  demote_original (m_r, m_entries[0]);
}

}

void
build_fast_nest (const description &d, const lw_plan &plan,
                 const nest_switches &switches, const guard_counters &counters,
                 stretch_loop *around, multiples &known)
{
  if (around)
    around->open (plan);
  builder (around ? around->resumed : d, plan, switches, counters, around,
           known)
      .build ();
}

void
finish_fast_nests (const multiples &known, int first_block, int first_loop,
                   const std::vector<tree> &old_values)
{
  loops_state_set (LOOPS_NEED_FIXUP);
  calculate_dominance_info (CDI_DOMINATORS);
  fix_loop_structure (nullptr);
  mark_virtual_operands_for_renaming (cfun);
  rewrite_into_loop_closed_ssa (nullptr, TODO_update_ssa);
  scev_reset ();
  hide_split_points (first_block);
  cleanup_tree_cfg ();

  /* This forgets what is known of the values that it moves.  */
  move_invariants (old_values, first_loop);
  for (const auto &multiple : known)
    if (!SSA_NAME_IN_FREE_LIST (multiple.first))
      set_nonzero_bits (multiple.first,
                        wi::shwi (-least_bit_hwi (multiple.second),
                                  TYPE_PRECISION (sizetype)));
  scev_reset ();
}

}
