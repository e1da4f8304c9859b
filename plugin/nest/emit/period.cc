#include "plugin/nest/emit/period.h"

namespace loopwise
{

period_writer::period_writer (const description &d, const lw_plan &plan,
                              int leaf, recurrence_writer &recurrences,
                              body_writer &body,
                              const std::vector<int> &headers,
                              const std::vector<tree> &starts)
    : m_d (d), m_analysis (*plan.analysis), m_leaf (leaf),
      m_period (plan.action[leaf].period), m_recurrences (recurrences),
      m_body (body)
{
  for (size_t i = 0; i < headers.size (); i++)
    m_carried[headers[i]] = starts[i];
}

/* Writes to BB those statements of one trip that are PERIODIC, or are not.  */
void
period_writer::write_trip (bool periodic, basic_block bb)
{
  for (const auto &header : m_carried)
    if (m_analysis.periodic[header.first] == periodic)
      m_body.define (header.first, header.second);
  for (const region_block &block : m_d.shape.blocks)
    for (auto gsi = gsi_start_bb (block.bb);
         block.loop_id == m_leaf && !gsi_end_p (gsi); gsi_next (&gsi))
      {
        auto n = m_d.node_of.find (gimple_get_lhs (gsi_stmt (gsi)));
        if (periodic
            == (n != m_d.node_of.end () && m_analysis.periodic[n->second]))
          m_body.write_statement (gsi_stmt (gsi), bb, m_leaf);
      }
  for (auto &header : m_carried)
    if (m_analysis.periodic[header.first] == periodic)
      header.second
          = convert_in (bb, m_d.sources[header.first].type,
                        unshare_expr (m_body.value (
                            m_d.nodes[header.first].operand[1], bb, m_leaf)));
}

void
period_writer::write (basic_block ahead, class loop *loop)
{
  std::vector<std::map<int, tree>> repeated (m_period);
  for (int trip = 0; trip < m_period; trip++)
    {
      m_recurrences.select_row (m_leaf, 0, trip);
      write_trip (true, ahead);
      for (size_t n = 0; n < m_d.nodes.size (); n++)
        if (m_d.nodes[n].loop == m_leaf && m_analysis.periodic[n]
            && m_d.sources[n].value)
          repeated[trip][n] = m_body.value (n, ahead, m_leaf);
    }

  std::map<int, gphi *> phis;
  for (auto &header : m_carried)
    if (!m_analysis.periodic[header.first])
      {
        gphi *phi = phis[header.first] = create_phi_node (
            same_value_name (m_d.sources[header.first].value), loop->header);
        add_phi_arg (phi, header.second, loop_preheader_edge (loop),
                     UNKNOWN_LOCATION);
        header.second = gimple_phi_result (phi);
      }
  for (int trip = 0; trip < m_period; trip++)
    {
      m_recurrences.select_row (m_leaf, m_period, trip);
      for (const auto &value : repeated[trip])
        m_body.define (value.first, value.second);
      write_trip (false, loop->header);
    }
  for (const auto &phi : phis)
    add_phi_arg (phi.second, m_carried[phi.first], loop_latch_edge (loop),
                 UNKNOWN_LOCATION);
}

}
