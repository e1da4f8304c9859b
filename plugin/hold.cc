/* GCC moves no definition of a name that is live on an abnormal edge, so each
   held value is marked as one for the while.  The version of a name that is
   released is not used again before its pass ends.  */

#include "plugin/hold.h"

namespace loopwise
{

std::vector<tree>
values_in_loops ()
{
  std::vector<tree> values;
  unsigned i;
  tree name;
  FOR_EACH_SSA_NAME (i, name, cfun)
    {
      gimple *def = SSA_NAME_DEF_STMT (name);
      if (!virtual_operand_p (name) && def && gimple_bb (def)
          && loop_outer (gimple_bb (def)->loop_father))
        values.push_back (name);
    }
  return values;
}

std::vector<unsigned>
hold (const std::vector<tree> &names)
{
  std::vector<unsigned> held;
  for (tree name : names)
    if (!SSA_NAME_IN_FREE_LIST (name)
        && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
      {
        SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name) = true;
        held.push_back (SSA_NAME_VERSION (name));
      }
  return held;
}

void
let_go (const std::vector<unsigned> &held)
{
  for (unsigned version : held)
    if (tree name = ssa_name (version))
      SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name) = false;
}

}
