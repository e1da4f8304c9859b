#include "plugin/hoisting.h"
#include "plugin/asm.h"
#include "plugin/growth.h"
#include "plugin/speculation.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* GCC takes one function at a time through these passes.  */
loop_set changed;

bool
has_changed_loops (function *fn)
{
  return changed.is_for (fn);
}

bool
uses_header (class loop *loop, gimple *stmt, std::set<gimple *> &seen)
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
      && uses_header (loop, SSA_NAME_DEF_STMT (USE_FROM_PTR (use)), seen))
    return true;
  return false;
}

/* Whether STMT only computes or moves a value, and is in no cycle but those of
   natural loops.  */
bool
goes_on (gimple *stmt)
{
  bool computes = is_gimple_assign (stmt) || is_a<gcond *> (stmt)
                  || is_a<gswitch *> (stmt) || is_a<glabel *> (stmt)
                  || (is_gimple_call (stmt) && !gimple_vuse (stmt));
  if (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP)
    return false;
  return gimple_clobber_p (stmt)
         || (computes && !gimple_has_side_effects (stmt)
             && !stmt_could_throw_p (cfun, stmt));
}

/* A volatile asm of the program's own.  */
bool
may_halt (gimple *stmt)
{
  gasm *as = dyn_cast<gasm *> (stmt);
  return as && gimple_asm_volatile_p (as) && !is_mark (as);
}

/* Under -ffinite-loops GCC takes even a wait on a volatile flag to end.  */
bool
ends (class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  auto waits = [] (gimple *stmt) {
    return gimple_has_volatile_ops (stmt) && !gimple_clobber_p (stmt);
  };
  return finite_loop_p (loop)
         && (std::none_of (all.begin (), all.end (), waits)
             || number_of_latch_executions (loop) != chrec_dont_know);
}

bool
inner_loops_end (class loop *loop)
{
  for (class loop *child = loop->inner; child; child = child->next)
    if (!ends (child) || !inner_loops_end (child))
      return false;
  return true;
}

/* Whether STMT loads from a variable, and may miss it at some index.  Once
   that is a constant, GCC may take the load to be harmless.  */
bool
may_load_outside_variable (gimple *stmt)
{
  if (!gimple_assign_load_p (stmt))
    return false;
  tree ref = gimple_assign_rhs1 (stmt), object = get_base_address (ref);
  tree whole = ref;
  while (handled_component_p (whole))
    whole = TREE_OPERAND (whole, 0);
  return object && DECL_P (object) && whole != object
         && !is_always_readable (whole);
}

/* The answer of may_hoist_a_trap for the outermost loop TOP.  The root stands
   for the whole function, as an index may come from an earlier loop.  */
bool
is_hazardous (class loop *top)
{
  if (loop_outer (top))
    {
      std::vector<gimple *> all = statements_of (top);
      return std::any_of (all.begin (), all.end (), may_trap)
             && may_stop_unseen (top);
    }
  for (class loop *loop = top->inner; loop; loop = loop->next)
    for (gimple *stmt : statements_of (loop))
      if (may_load_outside_variable (stmt))
        return true;
  return false;
}

/* Whether the loops between STMT and AROUND all have constant counts.  */
bool
runs_a_fixed_count (gimple *stmt, class loop *around)
{
  for (class loop *loop = gimple_bb (stmt)->loop_father; loop != around;
       loop = loop_outer (loop))
    if (TREE_CODE (number_of_latch_executions (loop)) != INTEGER_CST)
      return false;
  return true;
}

/* Whether each run of LOOP is sure to get to BB.  */
bool
always_reaches (class loop *loop, basic_block bb)
{
  if (loop->inner || !loop->latch
      || !dominated_by_p (CDI_DOMINATORS, loop->latch, bb))
    return false;
  for (edge exit : get_loop_exit_edges (loop))
    if (!dominated_by_p (CDI_DOMINATORS, exit->src, bb))
      return false;
  return always_goes_on (loop);
}

/* Whether GCC may move STMT out of a loop that would not have run it: a
   changed one, or with EVERYWHERE any.  Invariant motion takes a branch along
   with the PHIs that it decides, and unswitching takes any.  */
bool
may_be_speculated (gimple *stmt, bool everywhere, dependents_by_loop &known)
{
  basic_block bb = gimple_bb (stmt);
  bool is_branch = is_a<gcond *> (stmt);
  if (is_branch ? !gimple_could_trap_p (stmt) : !is_wrongly_speculated (stmt))
    return false;
  for (class loop *loop = bb->loop_father;
       loop_outer (loop) && !is_dependent (loop, stmt, known);
       loop = loop_outer (loop))
    if ((everywhere || changed.has (loop))
        && !((is_branch || everywhere) && always_reaches (loop, bb)))
      return true;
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

void
pin_all (bool everywhere)
{
  basic_block bb;
  dependents_by_loop known;
  calculate_dominance_info (CDI_DOMINATORS);
  FOR_EACH_BB_FN (bb, cfun)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (may_be_speculated (gsi_stmt (gsi), everywhere, known))
        pin (gsi_stmt (gsi));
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

/* The conversions from floating point that were conditional in their loops
   ahead of the first invariant motion.  */
struct
{
  int function = -1;
  std::multimap<int, unsigned> versions_by_loop;
} conditional;

bool
is_misjudged_conversion (gimple *stmt)
{
  return is_gimple_assign (stmt)
         && gimple_assign_rhs_code (stmt) == FIX_TRUNC_EXPR
         && is_wrongly_speculated (stmt);
}

unsigned
note_conversions (function *fn)
{
  conditional.function = fn->funcdef_no;
  conditional.versions_by_loop.clear ();
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        class loop *loop = bb->loop_father;
        if (!loop_outer (loop) || !is_misjudged_conversion (gsi_stmt (gsi)))
          continue;
        calculate_dominance_info (CDI_DOMINATORS);
        if (!loop->latch || !dominated_by_p (CDI_DOMINATORS, loop->latch, bb))
          conditional.versions_by_loop.emplace (
              loop->num,
              SSA_NAME_VERSION (gimple_assign_lhs (gsi_stmt (gsi))));
      }
  return 0;
}

/* Without unswitching, what has left a loop stays out in any case.  */
bool
may_sink_conversions (function *fn)
{
  return flag_unswitch_loops && flag_trapping_math && loops_for_fn (fn)
         && number_of_loops (fn) > 1;
}

}

gimple *
conversion_hoisted_from (class loop *top)
{
  if (conditional.function != cfun->funcdef_no)
    return nullptr;
  auto own = conditional.versions_by_loop.equal_range (top->num);
  for (auto noted = own.first; noted != own.second; ++noted)
    {
      tree name = noted->second < num_ssa_names ? ssa_name (noted->second)
                                                : NULL_TREE;
      gimple *stmt = name ? SSA_NAME_DEF_STMT (name) : nullptr;
      if (stmt && gimple_bb (stmt) && is_misjudged_conversion (stmt)
          && !flow_bb_inside_loop_p (top, gimple_bb (stmt)))
        return stmt;
    }
  for (class loop *child = top->inner; child; child = child->next)
    if (gimple *stmt = conversion_hoisted_from (child))
      return stmt;
  return nullptr;
}

bool
may_trap (gimple *stmt)
{
  return gimple_could_trap_p (stmt) || is_wrongly_speculated (stmt)
         || (is_gimple_call (stmt) && !gimple_has_side_effects (stmt));
}

/* Each pass looks at a nest once, however many loops it has.  */
bool
may_hoist_a_trap (class loop *loop)
{
  static std::pair<int, opt_pass *> asked;
  static std::map<int, bool> answers;
  if (asked != std::make_pair (cfun->funcdef_no, current_pass))
    answers.clear ();
  asked = { cfun->funcdef_no, current_pass };
  for (unsigned depth = 0; depth <= std::min (loop_depth (loop), 1u); depth++)
    {
      class loop *top = superloop_at_depth (loop, depth);
      if (!answers.count (top->num))
        answers[top->num] = is_hazardous (top);
      if (answers[top->num])
        return true;
    }
  return false;
}

gimple *
trap_to_be_hoisted (class loop *top)
{
  class loop *around = loop_outer (top);
  if (!loop_outer (around) || !may_hoist_a_trap (around))
    return nullptr;
  for (gimple *stmt : statements_of (top))
    if (may_trap (stmt) && runs_a_fixed_count (stmt, around)
        && !varies_with (around, stmt))
      return stmt;
  return nullptr;
}

bool
may_trap_early (gimple *stmt, bool may_stop)
{
  return raises_for_nan (stmt) || is_wrongly_speculated (stmt)
         || ((may_stop || is_a<gcond *> (stmt)) && may_trap (stmt));
}

bool
may_stop_unseen (class loop *loop)
{
  for (gimple *stmt : statements_of (loop))
    if (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP || may_halt (stmt)
        || (!gimple_has_side_effects (stmt)
            && stmt_could_throw_p (cfun, stmt)))
      return true;
  return !inner_loops_end (loop);
}

bool
always_goes_on (class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  return std::all_of (all.begin (), all.end (), goes_on)
         && inner_loops_end (loop);
}

bool
is_dependent (class loop *loop, gimple *stmt, dependents_by_loop &known)
{
  if (!known.count (loop))
    known[loop] = dependents_of (loop);
  return known[loop].count (stmt);
}

bool
varies_with (class loop *loop, gimple *stmt)
{
  std::set<gimple *> seen;
  return uses_header (loop, stmt, seen);
}

std::set<gimple *>
dependents_of (class loop *loop, std::vector<gimple *> work)
{
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header); !gsi_end_p (gsi);
       gsi_next_nonvirtual_phi (&gsi))
    work.push_back (gsi.phi ());

  std::set<gimple *> found;
  while (!work.empty ())
    {
      gimple *stmt = work.back ();
      work.pop_back ();
      if (!flow_bb_inside_loop_p (loop, gimple_bb (stmt))
          || !found.insert (stmt).second)
        continue;
      ssa_op_iter iter;
      def_operand_p def;
      imm_use_iterator uses;
      use_operand_p use;
      FOR_EACH_PHI_OR_STMT_DEF (def, stmt, iter, SSA_OP_DEF)
      FOR_EACH_IMM_USE_FAST (use, uses, DEF_FROM_PTR (def))
        work.push_back (USE_STMT (use));
    }
  return found;
}

void
loop_set::add_from (class loop *loop)
{
  if (!is_for (cfun))
    {
      m_function = cfun->funcdef_no;
      m_first_new = number_of_loops (cfun);
      m_loops.clear ();
    }
  for (; loop_outer (loop); loop = loop_outer (loop))
    m_loops.insert (loop->num);
}

bool
loop_set::is_for (function *fn) const
{
  return m_function == fn->funcdef_no;
}

bool
loop_set::has (const class loop *loop) const
{
  return m_loops.count (loop->num) || loop->num >= m_first_new;
}

void
expect_invariants (class loop *loop)
{
  changed.add_from (loop);
}

void
pin_speculated ()
{
  pin_all (false);
}

bool
is_pin (gimple *stmt)
{
  gasm *as = dyn_cast<gasm *> (stmt);
  return as && strcmp (gimple_asm_string (as), pin_text) == 0;
}

const step pin_step
    = { "lw-pin", PASS_POS_INSERT_BEFORE, "tree-lim2", has_changed_loops,
        [] (function *) { return pin_speculated (), 0u; } };
const step note_conversions_step
    = { "*lw-conversions", PASS_POS_INSERT_BEFORE, "tree-lim2",
        may_sink_conversions, note_conversions };
const step repin_step
    = { "lw-repin", PASS_POS_INSERT_BEFORE, "tree-unswitch", has_changed_loops,
        [] (function *) { return pin_speculated (), 0u; } };

/* After the vectoriser a pin costs next to nothing.  */
const step last_pin_step
    = { "lw-last-pin", PASS_POS_INSERT_BEFORE, "tree-lim4", is_changed,
        [] (function *) { return pin_all (true), 0u; } };
const step unpin_step = { "lw-unpin", PASS_POS_INSERT_BEFORE,
                          "tree-veclower21", is_changed, unpin };

}
