#include "plugin/interchange.h"
#include "plugin/growth.h"
#include "plugin/hoisting.h"
#include "plugin/hold.h"

namespace loopwise
{

namespace
{

/* GCC takes one function at a time through these passes.  */
std::vector<unsigned> held;

bool
may_move_after_interchange (function *fn)
{
  return flag_loop_interchange && is_changed (fn);
}

/* A value that varies with its own loop can leave it only if that loop is
   interchanged.  It is not held, as GCC's analyses stop at a held name.  */
unsigned
hold_invariants (function *)
{
  std::map<class loop *, std::set<gimple *>> varying;
  std::vector<tree> invariants;
  for (tree name : values_in_loops ())
    {
      gimple *def = SSA_NAME_DEF_STMT (name);
      class loop *loop = gimple_bb (def)->loop_father;
      if (!varying.count (loop))
        varying[loop] = dependents_of (loop);
      if (!varying[loop].count (def))
        invariants.push_back (name);
    }
  held = hold (invariants);
  return 0;
}

}

const step hold_invariants_step
    = { "*lw-hold", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_move_after_interchange, hold_invariants };
const step free_invariants_step
    = { "*lw-let-go", PASS_POS_INSERT_AFTER, "tree-linterchange",
        may_move_after_interchange,
        [] (function *) { return let_go (held), 0u; } };

}
