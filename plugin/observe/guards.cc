#include "plugin/observe/guards.h"
#include "plugin/nest/emit/statements.h"
#include "plugin/nest/report/explain.h"
#include "plugin/observe/slots.h"
#include "plugin/observe/source-loops.h"

namespace loopwise
{

guard_counters::guard_counters (const description &d, const lw_plan &plan,
                                int mode)
{
  const size_t longest_test = 72;
  if (!is_observed (cfun))
    return;
  LW_FOR_EACH_LEAF (leaf, plan.analysis->nest)
    {
      line counted = {};
      std::vector<std::string> fields = { std::to_string (mode), "" };
      for (const lw_tests *tests : { &plan.guard, &plan.action[leaf].gate })
        for (int i = 0; i < tests->count; i++)
          {
            const lw_test &test = *lw_test_in (&plan, tests, i);

            /* At a border the guard is only tried again.  */
            if (test.purpose == LW_FOR_BORDER
                || (tests == &plan.guard && !lw_is_copied (&plan)))
              continue;
            counted.counter_of[tests->index[i]] = fields.size () - 1;
            fields.push_back (
                test.purpose == LW_FOR_LENGTH
                    ? LW_LENGTH_TEST
                    : explain_test (d, plan, test).substr (0, longest_test));
          }
      if (plan.action[leaf].gate.count
          && fields.size () - 2 < LW_MOST_GUARD_TESTS)
        {
          counted.counter_of[gate_length (leaf)] = fields.size () - 1;
          fields.push_back (LW_LENGTH_TEST);
        }
      expanded_location at = written_place (d.shape.loops[leaf]);
      if (counted.counter_of.empty () || !at.file)
        continue;
      fields[1] = std::to_string (counted.counter_of.size ());
      counted.slot
          = new_slot ("guard", at, fields, 1 + counted.counter_of.size ());
      m_lines[leaf] = counted;
    }
}

basic_block
guard_counters::failing (int index, basic_block failure) const
{
  basic_block bb = failure;
  for (const auto &item : m_lines)
    if (item.second.counter_of.count (index))
      {
        if (bb == failure)
          fall_through (
              bb = new_block (failure, failure->loop_father, failure->count),
              failure);
        append (bb, build_count (item.second.slot,
                                 item.second.counter_of.at (index)));
      }
  return bb;
}

void
guard_counters::pass (int leaf, basic_block bb) const
{
  if (m_lines.count (leaf))
    append (bb, build_count (m_lines.at (leaf).slot, 0));
}

}
