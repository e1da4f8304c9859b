/* Writes the body of a leaf once for each trip of its period.  */

#ifndef LOOPWISE_NEST_PERIOD_H
#define LOOPWISE_NEST_PERIOD_H

#include "plugin/nest/emit/body.h"

namespace loopwise
{

class period_writer
{
public:
  /* STARTS are the first values of the kept HEADERS of LEAF.  */
  period_writer (const description &d, const lw_plan &plan, int leaf,
                 recurrence_writer &recurrences, body_writer &body,
                 const std::vector<int> &headers,
                 const std::vector<tree> &starts);

  /* Writes the values that repeat to AHEAD, and the rest to LOOP, which has an
     empty header and latch.  The writers are left at the period's last trip.
   */
  void write (basic_block ahead, class loop *loop);

private:
  void write_trip (bool periodic, basic_block bb);

  const description &m_d;
  const lw_analysis &m_analysis;
  int m_leaf, m_period;
  recurrence_writer &m_recurrences;
  body_writer &m_body;
  std::map<int, tree> m_carried; /* By header, for the next trip to write.  */
};

}

#endif
