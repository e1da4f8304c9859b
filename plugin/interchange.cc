#include "plugin/interchange.h"
#include "plugin/growth.h"
#include "plugin/hoisting.h"
#include "plugin/hold.h"
#include "plugin/workarounds.h"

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

/* Whether LOOP is the only loop in another, or has only one in it.  */
bool
is_perfectly_nested (class loop *loop)
{
  return (loop_depth (loop) > 1 && !loop_outer (loop)->inner->next)
         || (loop->inner && !loop->inner->next);
}

/* Whether STMT is arithmetic that GCC does not run too early.  In a nest that
   may be interchanged it has to be free: that pass takes the statements of the
   outer loop into the inner one, and relies on the motion to bring them back.
 */
bool
is_harmless_arithmetic (gimple *stmt)
{
  return is_gimple_assign (stmt) && !gimple_vuse (stmt)
         && !is_wrongly_speculated (stmt) && !raises_for_nan (stmt)
         && !(may_trap (stmt)
              && may_hoist_a_trap (gimple_bb (stmt)->loop_father));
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
      if (!varying[loop].count (def)
          && !(is_perfectly_nested (loop) && is_harmless_arithmetic (def)))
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
