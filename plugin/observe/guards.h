/* Counts how often the guard of a nest holds, and which of its tests fails. */

#ifndef LOOPWISE_OBSERVE_GUARDS_H
#define LOOPWISE_OBSERVE_GUARDS_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Each leaf has a line in the record, for the guard and its own gate.  Without
   'observe', nothing is counted.  */
class guard_counters
{
public:
  /* For PLAN, which is that for MODE of the nest D.  No nest of the function
     may have been rebuilt yet.  */
  guard_counters (const description &d, const lw_plan &plan, int mode);

  /* The index of the test of its length with which the gate of LEAF starts. */
  static int
  gate_length (int leaf)
  {
    return -1 - leaf;
  }

  /* The block that a test is to branch to in place of FAILURE, if it has the
     INDEX in the plan's pool.  */
  basic_block failing (int index, basic_block failure) const;

  /* Notes in BB that the guard has held, and so has the gate of LEAF.  */
  void pass (int leaf, basic_block bb) const;

private:
  struct line
  {
    tree slot;
    std::map<int, unsigned> counter_of; /* By test.  */
  };
  std::map<int, line> m_lines; /* By leaf.  */
};

}

#endif
