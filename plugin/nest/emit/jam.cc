/* Both loops are straight, so the outer one has a block before the leaf and a
   block after it.  Each statement is written for all rows before the next, so
   that the stores of a group stand together, after its loads.  */

#include "plugin/nest/emit/jam.h"
#include "plugin/nest/emit/loop-info.h"
#include "plugin/nest/emit/slp.h"

namespace loopwise
{

namespace
{

class jam_writer
{
public:
  explicit jam_writer (const jam_request &r)
      : m_r (r), m_outer (r.leaf - 1),
        m_rows (r.plan.action[r.leaf].rows, r.body)
  {
  }

  basic_block write (basic_block ahead);

private:
  void for_each_row (const std::function<void (body_writer &)> &write);
  std::vector<int> kept (lw_operation operation, int id) const;
  void write_blocks (int id, unsigned from, unsigned to, basic_block bb);
  class loop *open_loop (int id, basic_block ahead, profile_count count);
  basic_block close_loop (int id, class loop *loop, basic_block last,
                          tree trips);
  basic_block write_leaf (basic_block ahead, profile_count count);

  const jam_request &m_r;
  int m_outer;
  std::vector<body_writer> m_rows;
};

void
jam_writer::for_each_row (const std::function<void (body_writer &)> &write)
{
  for (size_t row = 0; row < m_rows.size (); row++)
    {
      m_r.recurrences.select_row (m_outer, m_rows.size (), row);
      write (m_rows[row]);
    }
  m_r.recurrences.select_row (m_outer, 1, 0);
}

std::vector<int>
jam_writer::kept (lw_operation operation, int id) const
{
  std::vector<int> nodes;
  for (size_t n = 0; n < m_r.d.nodes.size (); n++)
    if (m_r.d.nodes[n].operation == operation && m_r.d.nodes[n].loop == id
        && m_r.plan.analysis->kept[n])
      nodes.push_back (n);
  return nodes;
}

/* Writes to BB the blocks of loop ID among those numbered FROM to TO - 1.  */
void
jam_writer::write_blocks (int id, unsigned from, unsigned to, basic_block bb)
{
  for (unsigned i = from; i < to; i++)
    if (m_r.d.shape.blocks[i].loop_id == id)
      for (auto gsi = gsi_start_bb (m_r.d.shape.blocks[i].bb);
           !gsi_end_p (gsi); gsi_next (&gsi))
        for_each_row ([&] (body_writer &row) {
          row.write_statement (gsi_stmt (gsi), bb, id);
        });
}

class loop *
jam_writer::open_loop (int id, basic_block ahead, profile_count count)
{
  class loop *loop = alloc_loop ();
  place_new_loop (cfun, loop);
  flow_loop_tree_node_add (ahead->loop_father, loop);
  loop->header = new_block (ahead, loop, count);
  loop->latch = new_block (loop->header, loop, count - ahead->count);
  fall_through (ahead, loop->header);
  fall_through (loop->latch, loop->header);
  m_r.recurrences.open (id, loop, size_zero_node);
  return loop;
}

/* Ends LOOP in the block LAST, and returns the block after it.  */
basic_block
jam_writer::close_loop (int id, class loop *loop, basic_block last, tree trips)
{
  basic_block ahead = loop_preheader_edge (loop)->src;
  basic_block out = new_block (loop->latch, ahead->loop_father, ahead->count);
  branch (last,
          build2 (NE_EXPR, boolean_type_node, m_r.recurrences.next_trip (id),
                  trips),
          loop->latch, out, loop->latch->count.probability_in (last->count));
  gimple_set_location (
      last_statement (last),
      gimple_location (m_r.d.sources[m_r.plan.analysis->count[id].test].stmt));
  inherit_loop_info (m_r.d, m_r.plan, id, loop);
  loop->safelen = 0;
  return out;
}

basic_block
jam_writer::write_leaf (basic_block ahead, profile_count count)
{
  const description &d = m_r.d;
  int leaf = m_r.leaf;
  std::vector<int> headers = kept (LW_HEADER, leaf);
  auto operand = [&] (body_writer &row, int n, int i, basic_block bb, int id) {
    return convert_in (
        bb, d.sources[n].type,
        unshare_expr (row.value (d.nodes[n].operand[i], bb, id)));
  };

  for_each_row ([&] (body_writer &row) { row.load_cells (leaf, ahead); });
  class loop *loop = open_loop (leaf, ahead, count);
  basic_block bb = loop->header;
  for (int n : headers)
    for_each_row ([&] (body_writer &row) {
      tree start = operand (row, n, 0, ahead, m_outer);
      row.define (n, same_value_name (d.sources[n].value));
      add_phi_arg (create_phi_node (row.value (n, bb, leaf), bb), start,
                   single_succ_edge (ahead), UNKNOWN_LOCATION);
    });
  write_blocks (leaf, 0, d.shape.blocks.size (), bb);
  for_each_row ([&] (body_writer &row) {
    for (int n : headers)
      add_phi_arg (as_a<gphi *> (SSA_NAME_DEF_STMT (row.value (n, bb, leaf))),
                   operand (row, n, 1, bb, leaf), loop_latch_edge (loop),
                   UNKNOWN_LOCATION);
    for (int n : kept (LW_LEAVE, m_outer))
      row.define (n, operand (row, n, 0, bb, leaf));
  });
  keep_for_slp (bb);
  basic_block out = close_loop (leaf, loop, bb, m_r.leaf_trips);
  for_each_row (
      [&] (body_writer &row) { row.store_cells (leaf, m_outer, out); });
  return out;
}

basic_block
jam_writer::write (basic_block ahead)
{
  const region &shape = m_r.d.shape;
  class loop *leaf = shape.loops[m_r.leaf];
  unsigned inside = shape.index.at (leaf->header);
  profile_count count
      = m_r.rows_run.apply_scale (1, static_cast<int64_t> (m_rows.size ()));
  if (count < ahead->count)
    count = ahead->count;
  profile_count rows = shape.loops[m_outer]->header->count;

  class loop *loop = open_loop (m_outer, ahead, count);
  basic_block before = new_block (loop->header, loop, count);
  fall_through (loop->header, before);
  write_blocks (m_outer, 0, inside, before);
  basic_block after = write_leaf (
      before, rows.nonzero_p () ? leaf->header->count.apply_scale (count, rows)
                                : count);
  write_blocks (m_outer, inside, shape.blocks.size (), after);
  return close_loop (m_outer, loop, after, m_r.groups);
}

}

basic_block
write_jammed_rows (const jam_request &request, basic_block ahead)
{
  return jam_writer (request).write (ahead);
}

}
