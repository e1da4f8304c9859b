#include "plugin/interchange.h"
#include "plugin/growth.h"
#include "plugin/hoisting.h"
#include "plugin/hold.h"

namespace loopwise
{

namespace
{

/* SSA versions from before the pass.  GCC takes one function at a time through
   it.  */
std::vector<unsigned> held;
std::set<unsigned> old_values;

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
  dependents_by_loop known;
  std::vector<tree> invariants;
  old_values.clear ();
  for (tree name : values_in_loops ())
    {
      gimple *def = SSA_NAME_DEF_STMT (name);
      old_values.insert (SSA_NAME_VERSION (name));
      if (!is_dependent (gimple_bb (def)->loop_father, def, known))
        invariants.push_back (name);
    }
  held = hold (invariants);
  return 0;
}

/* Interchange gives each of its loops a new counter.  Nothing else in that
   pass adds a value to a loop's header.  */
bool
is_interchanged (class loop *loop)
{
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    if (!old_values.count (SSA_NAME_VERSION (gimple_phi_result (gsi.phi ()))))
      return true;
  return false;
}

/* Whether STMT is arithmetic that GCC does not run too early.  Backstop: no
   program is known in which only this motion would.  */
bool
is_harmless_arithmetic (gimple *stmt)
{
  return is_gimple_assign (stmt) && !gimple_vuse (stmt)
         && !may_trap_early (stmt,
                             may_hoist_a_trap (gimple_bb (stmt)->loop_father));
}

/* Interchange takes the statements of the outer loop into the inner one, and
   relies on the motion to bring them back.  So that runs once more, with the
   arithmetic of those loops free.  */
unsigned
free_invariants (function *fn)
{
  if (held.empty ())
    return 0;
  let_go (held);
  /* The pass may have noted that it cannot analyse a held name.  */
  scev_reset ();

  std::set<unsigned> invariants (held.begin (), held.end ());
  std::vector<tree> staying;
  bool may_move = false;
  for (tree name : values_in_loops ())
    if (invariants.count (SSA_NAME_VERSION (name)))
      {
        gimple *def = SSA_NAME_DEF_STMT (name);
        if (is_interchanged (gimple_bb (def)->loop_father)
            && is_harmless_arithmetic (def))
          may_move = true;
        else
          staying.push_back (name);
      }
  if (!may_move)
    return 0;

  calculate_dominance_info (CDI_DOMINATORS);
  held = hold (staying);
  unsigned todo = loop_invariant_motion_in_fun (fn, false);
  let_go (held);
  scev_reset ();
  return todo;
}

}

const step hold_invariants_step
    = { "*lw-hold", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_move_after_interchange, hold_invariants };
const step free_invariants_step
    = { "*lw-let-go", PASS_POS_INSERT_AFTER, "tree-linterchange",
        may_move_after_interchange, free_invariants };

}
