/* Writes recurrences as induction variables of the fast nest's loops.  */

#ifndef LOOPWISE_NEST_RECURRENCES_H
#define LOOPWISE_NEST_RECURRENCES_H

#include "plugin/nest/emit/invariants.h"

namespace loopwise
{

class recurrence_writer
{
public:
  recurrence_writer (const description &d, const lw_plan &plan,
                     invariant_writer &invariants)
      : m_d (d), m_plan (plan), m_invariants (invariants)
  {
  }

  /* From now on LOOP, which has its preheader and latch edges, runs loop ID,
     and its first trip has the number FIRST.  Null stands for a single trip.
   */
  void open (int id, class loop *loop, tree first);

  /* From now on a trip of loop ID stands for ROWS, and values are those of row
     ROW among them.  If ROWS is 0, they are those of trip ROW.  */
  void
  select_row (int id, int rows, int row)
  {
    m_row = { id, rows, row };
  }

  /* The number of the trip that follows the current one at loop ID.  */
  tree next_trip (int id);

  /* The value of the recurrence N in BB, a block of loop ID.  */
  tree value (int n, basic_block bb, int id);

  /* Its value when the loops from loop ID inwards start.  */
  tree start_value (int n, basic_block bb, int id);

  /* The value of the header N in the trip that follows a stretch.  */
  tree value_after_stretch (int n, basic_block bb);

private:
  struct variable
  {
    lw_poly poly;
    tree type, value, next;
  };

  struct open_loop
  {
    class loop *loop;
    tree first;
    std::vector<variable> variables;
  };

  tree typed (int n, lw_poly p, basic_block bb);
  tree sum (lw_poly p, tree type, basic_block bb);
  variable variable_for (const lw_poly &p, tree type, int id);

  const description &m_d;
  const lw_plan &m_plan;
  invariant_writer &m_invariants;
  std::array<open_loop, LW_MAX_LOOPS> m_loops = {};
  struct
  {
    int loop, rows, row;
  } m_row = { 0, 1, 0 };
};

}

#endif
