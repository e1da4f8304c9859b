#include "plugin/nest/emit/motion.h"
#include "plugin/hoisting.h"
#include "plugin/hold.h"
#include "plugin/speculation.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* Whether invariant motion is sure to leave STMT in LOOP, whatever it uses. It
   moves what it knows to trap only from a block that dominates a latch.  That
   may be the latch of a loop further out, if STMT is on the way to an exit. */
bool
is_rooted (class loop *loop, gimple *stmt)
{
  if (!is_gimple_assign (stmt) || !gimple_could_trap_p (stmt))
    return false;
  for (; loop_outer (loop); loop = loop_outer (loop))
    if (!loop->latch
        || dominated_by_p (CDI_DOMINATORS, loop->latch, gimple_bb (stmt)))
      return false;
  return true;
}

/* Those statements, and all that vary with LOOP or depend on one of them.  */
std::set<gimple *>
immovables_of (class loop *loop)
{
  std::vector<gimple *> rooted;
  for (gimple *stmt : statements_of (loop))
    if (is_rooted (loop, stmt))
      rooted.push_back (stmt);
  return dependents_of (loop, rooted);
}

/* The answers of immovables_of so far.  */
using immovables_by_loop = std::map<class loop *, std::set<gimple *>>;

/* Whether STMT could be moved out of a loop whose number is below FIRST_NEW.
 */
bool
may_leave_old_loop (gimple *stmt, int first_new, immovables_by_loop &known)
{
  class loop *loop = gimple_bb (stmt)->loop_father;
  while (loop->num >= first_new)
    loop = loop_outer (loop);
  if (!loop_outer (loop))
    return false;
  if (!known.count (loop))
    known[loop] = immovables_of (loop);
  return !known[loop].count (stmt);
}

/* Adds to VALUES those by which STMT could be moved.  A branch is moved as the
   condition of the PHIs that it decides.  */
void
add_values_of (gimple *stmt, std::vector<tree> &values)
{
  if (is_a<gcond *> (stmt))
    for (basic_block bb = first_dom_son (CDI_DOMINATORS, gimple_bb (stmt)); bb;
         bb = next_dom_son (CDI_DOMINATORS, bb))
      for (auto gsi = gsi_start_nonvirtual_phis (bb); !gsi_end_p (gsi);
           gsi_next_nonvirtual_phi (&gsi))
        values.push_back (gimple_phi_result (gsi.phi ()));
  else if (tree value = SINGLE_SSA_TREE_OPERAND (stmt, SSA_OP_DEF))
    values.push_back (value);
}

/* Adds to HELD the values of the traps that GCC could run too early.  */
void
add_early_traps (int first_new, std::vector<tree> &held)
{
  for (class loop *top = current_loops->tree_root->inner; top; top = top->next)
    {
      immovables_by_loop known;
      bool may_stop = may_stop_unseen (top);
      for (gimple *stmt : statements_of (top))
        if (may_trap_early (stmt, may_stop)
            && may_leave_old_loop (stmt, first_new, known))
          add_values_of (stmt, held);
    }
}

}

void
move_invariants (std::vector<tree> held, int first_new)
{
  calculate_dominance_info (CDI_DOMINATORS);
  add_early_traps (first_new, held);
  std::vector<unsigned> versions = hold (held);
  loop_invariant_motion_in_fun (cfun, false);
  let_go (versions);
}

}
