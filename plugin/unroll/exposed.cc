#include "plugin/unroll/exposed.h"
#include "plugin/asm.h"
#include "plugin/unroll/short-nest.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

const char pin_text[] = "/* loopwise: not to be speculated */";

/* GCC takes one function at a time through these passes.  */
struct
{
  int function_number = -1;
  std::set<int> loops;
  int first_new; /* A later loop may be one of those, found again.  */
  std::vector<int> unsafe;
} exposed;

bool
has_exposed_loops (function *fn)
{
  return exposed.function_number == fn->funcdef_no;
}

bool
is_exposed (const class loop *loop)
{
  return exposed.loops.count (loop->num) || loop->num >= exposed.first_new;
}

/* Whether STMT uses a value that is made from one of the PHIs at the head of
   LOOP.  */
bool
varies_with (class loop *loop, gimple *stmt, std::set<gimple *> &seen)
{
  basic_block bb = gimple_bb (stmt);
  if (!bb || !flow_bb_inside_loop_p (loop, bb) || !seen.insert (stmt).second)
    return false;
  if (is_a<gphi *> (stmt) && bb == loop->header)
    return true;
  ssa_op_iter iter;
  use_operand_p use;
  FOR_EACH_PHI_OR_STMT_USE (use, stmt, iter, SSA_OP_USE)
  if (TREE_CODE (USE_FROM_PTR (use)) == SSA_NAME
      && varies_with (loop, SSA_NAME_DEF_STMT (USE_FROM_PTR (use)), seen))
    return true;
  return false;
}

/* Whether LOOP only computes and moves values, in inner loops that all end. */
bool
always_goes_on (class loop *loop)
{
  for (class loop *child = loop->inner; child; child = child->next)
    if (!finite_loop_p (child) || !always_goes_on (child))
      return false;
  for (gimple *stmt : statements_of (loop))
    {
      bool computes = is_gimple_assign (stmt) || is_a<gcond *> (stmt)
                      || is_a<gswitch *> (stmt) || is_a<glabel *> (stmt)
                      || (is_gimple_call (stmt) && !gimple_vuse (stmt));
      if (!gimple_clobber_p (stmt)
          && (!computes || gimple_has_side_effects (stmt)
              || stmt_could_throw_p (cfun, stmt)))
        return false;
    }
  return true;
}

/* Whether a trip of LOOP may stop at a point that invariant motion or PRE
   takes to be passed.  They heed only exits and calls with side effects.  */
bool
may_stop_unseen (class loop *loop)
{
  for (class loop *child = loop->inner; child; child = child->next)
    if (!finite_loop_p (child) || may_stop_unseen (child))
      return true;
  for (gimple *stmt : statements_of (loop))
    if (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP
        || (gimple_has_side_effects (stmt)
                ? is_a<gasm *> (stmt) && !is_pin (stmt) && gimple_vdef (stmt)
                : stmt_could_throw_p (cfun, stmt)))
      return true;
  return false;
}

/* Whether GCC may move STMT out of an exposed loop that would not have run it.
   Invariant motion takes a branch along with the PHIs that it decides, and
   unswitching takes any.  */
bool
may_be_speculated (gimple *stmt)
{
  basic_block bb = gimple_bb (stmt);
  bool is_branch = is_a<gcond *> (stmt);
  if (is_branch ? !raises_for_nan (stmt) : !is_wrongly_speculated (stmt))
    return false;
  for (class loop *loop = bb->loop_father; loop_outer (loop);
       loop = loop_outer (loop))
    {
      std::set<gimple *> seen;
      if (varies_with (loop, stmt, seen))
        return false;
      if (is_exposed (loop)
          && !(is_branch && loop->latch
               && dominated_by_p (CDI_DOMINATORS, loop->latch, bb)))
        return true;
    }
  return false;
}

/* Passes each floating-point operand of STMT through a volatile asm.  */
void
pin (gimple *stmt)
{
  ssa_op_iter iter;
  use_operand_p use;
  gimple_stmt_iterator at = gsi_for_stmt (stmt);
  FOR_EACH_SSA_USE_OPERAND (use, stmt, iter, SSA_OP_USE)
    {
      tree value = USE_FROM_PTR (use);
      if (!FLOAT_TYPE_P (TREE_TYPE (value))
          || is_pin (SSA_NAME_DEF_STMT (value)))
        continue;
      gasm *as = build_asm_copy (pin_text, "=r", "X", value);
      gimple_asm_set_volatile (as, true);
      gsi_insert_before (&at, as, GSI_SAME_STMT);
      SET_USE (use, asm_output (as, 0));
    }
  update_stmt (stmt);
}

unsigned
unpin (function *)
{
  for (gasm *as : find_asms (pin_text))
    {
      gimple_stmt_iterator at = gsi_for_stmt (as);
      gsi_replace (&at,
                   gimple_build_assign (asm_output (as, 0), asm_input (as, 0)),
                   false);
    }
  return 0;
}

unsigned
screen (function *fn)
{
  definedness_map definedness (fn);
  calculate_dominance_info (CDI_DOMINATORS);
  for (class loop *loop : loops_of (fn))
    if (!loop->inner && is_exposed (loop))
      {
        description d;
        d.definedness = &definedness;
        const lw_analysis *analysis = analyse_nest (d, loop);
        if (!analysis || !lw_is_safe_as_it_is (analysis))
          exposed.unsafe.push_back (loop->num);
      }
  return 0;
}

/* A fast copy has been made by now, and answers for itself.  */
unsigned
shield (function *fn)
{
  for (int number : exposed.unsafe)
    if (class loop *loop = get_loop (fn, number))
      {
        loop->dont_vectorize = true;
        loop->force_vectorize = false;
        bar_distribution (loop->header);
      }
  return 0;
}

}

bool
may_hasten_a_trap (class loop *loop)
{
  if (loop_depth (loop) < 2)
    return false;
  auto may_trap = [] (gimple *stmt) {
    return gimple_could_trap_p (stmt) || is_wrongly_speculated (stmt)
           || (is_gimple_call (stmt) && !gimple_has_side_effects (stmt));
  };

  /* Any value of the nest may come to be invariant, in one copy or after.  */
  class loop *top = superloop_at_depth (loop, 1);
  std::vector<gimple *> all = statements_of (top);
  if (may_stop_unseen (top)
      && std::any_of (all.begin (), all.end (), may_trap))
    return true;

  auto may_leave_parent = [&] (gimple *stmt) {
    std::set<gimple *> seen;
    return !gimple_vuse (stmt) && gimple_get_lhs (stmt) && may_trap (stmt)
           && !varies_with (loop_outer (loop), stmt, seen);
  };
  std::vector<gimple *> own = statements_of (loop);
  return std::any_of (own.begin (), own.end (), may_leave_parent)
         && !always_goes_on (top);
}

void
expose_loops_around (class loop *loop)
{
  if (!has_exposed_loops (cfun))
    exposed = { cfun->funcdef_no, {}, int (number_of_loops (cfun)), {} };
  for (unsigned depth = 1; depth < loop_depth (loop); depth++)
    exposed.loops.insert (superloop_at_depth (loop, depth)->num);
}

void
pin_speculated ()
{
  basic_block bb;
  calculate_dominance_info (CDI_DOMINATORS);
  FOR_EACH_BB_FN (bb, cfun)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (may_be_speculated (gsi_stmt (gsi)))
        pin (gsi_stmt (gsi));
}

bool
is_pin (gimple *stmt)
{
  gasm *as = dyn_cast<gasm *> (stmt);
  return as && strcmp (gimple_asm_string (as), pin_text) == 0;
}

bool
will_be_shielded (const class loop *loop)
{
  auto is_inside = [loop] (int number) {
    class loop *unsafe = get_loop (cfun, number);
    return unsafe && (unsafe == loop || flow_loop_nested_p (loop, unsafe));
  };
  return has_exposed_loops (cfun)
         && std::any_of (exposed.unsafe.begin (), exposed.unsafe.end (),
                         is_inside);
}

const step pin_step
    = { "lw-pin", PASS_POS_INSERT_BEFORE, "tree-lim2", has_exposed_loops,
        [] (function *) { return pin_speculated (), 0u; } };
const step screen_step = { "*lw-screen", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", has_exposed_loops, screen };
const step shield_step = { "lw-shield", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", has_exposed_loops, shield };
const step unpin_step = { "lw-unpin", PASS_POS_INSERT_BEFORE,
                          "tree-veclower21", has_exposed_loops, unpin };

}
