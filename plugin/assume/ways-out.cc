/* The ways out of a loop, those that its CFG does not show included.  */

#include "plugin/assume/obstacle.h"

namespace loopwise
{

namespace
{

/* Tells which statements are sure to pass control to the next.  */
class completion
{
public:
  bool
  completes (function *fn, gimple *stmt)
  {
    if (stmt_could_throw_p (fn, stmt))
      return false;
    if (auto *as = dyn_cast<gasm *> (stmt))
      return !gimple_asm_volatile_p (as);
    if (auto *call = dyn_cast<gcall *> (stmt))
      return returns (call);
    return !opt_for_fn (fn->decl, flag_trapv) || !is_gimple_assign (stmt)
           || gimple_assign_single_p (stmt)
           || !ANY_INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
           || !gimple_could_trap_p (stmt);
  }

private:
  bool
  returns (gcall *call)
  {
    int flags = gimple_call_flags (call);
    if (flags & (ECF_NORETURN | ECF_RETURNS_TWICE))
      return gimple_call_builtin_p (call, BUILT_IN_UNREACHABLE);
    if (gimple_call_internal_p (call)
        || ((flags & (ECF_CONST | ECF_PURE))
            && !(flags & ECF_LOOPING_CONST_OR_PURE)))
      return true;

    /* The likes of memcpy, sqrt and the atomics, but not printf.  */
    if (gimple_call_builtin_p (call, BUILT_IN_NORMAL))
      return flags & ECF_LEAF;

    tree callee = gimple_call_fndecl (call);
    cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
    availability known = AVAIL_NOT_AVAILABLE;
    if (node)
      node = node->ultimate_alias_target (&known);
    return known >= AVAIL_AVAILABLE && returns (node->get_fun ());
  }

  bool
  returns (function *fn)
  {
    if (!fn || !fn->cfg || fn == cfun)
      return false;

    /* A recursive call finds the answer `no'.  */
    auto answer = m_returns.emplace (fn, false);
    if (answer.second)
      answer.first->second = !has_cycle (fn) && all_complete (fn);
    return answer.first->second;
  }

  static bool
  has_cycle (function *fn)
  {
    push_cfun (fn);
    bool found = mark_dfs_back_edges ();
    pop_cfun ();
    return found;
  }

  bool
  all_complete (function *fn)
  {
    basic_block bb;
    FOR_EACH_BB_FN (bb, fn)
      for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
        if (!completes (fn, gsi_stmt (gsi)))
          return false;
    return true;
  }

  std::map<function *, bool> m_returns;
};

/* -ffinite-loops is no proof: GCC applies it to loops that poll, too.  */
class loop *
unbounded_inner_loop (class loop *loop)
{
  widest_int bound;
  for (class loop *inner = loop->inner; inner; inner = inner->next)
    {
      if (!max_loop_iterations (inner, &bound))
        return inner;
      if (class loop *deeper = unbounded_inner_loop (inner))
        return deeper;
    }
  return nullptr;
}

std::string
at_line (location_t place)
{
  return "at line " + std::to_string (LOCATION_LINE (place));
}

obstacle
other_exit (edge exit)
{
  gimple *last = last_statement (exit->src);
  if (is_gimple_call (last))
    return { LW_PROMISE_MAY_NOT_RETURN, culprit (last) };
  return { LW_PROMISE_OTHER_EXIT,
           "the branch " + at_line (gimple_location (last)) };
}

}

std::vector<gimple *>
statements_of (const class loop *loop)
{
  std::vector<gimple *> all;
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_nondebug_bb (blocks[i]); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      all.push_back (gsi_stmt (gsi));
  free (blocks);
  return all;
}

obstacle
other_way_out (const loop_shape &shape)
{
  if (!shape.other_exits.empty ())
    return other_exit (shape.other_exits[0]);
  if (shape.ends.size () > 1)
    return other_exit (shape.ends[1]);

  completion judge;
  for (gimple *stmt : statements_of (shape.loop))
    {
      if (gimple_bb (stmt)->flags & BB_IRREDUCIBLE_LOOP)
        return { LW_PROMISE_MAY_NOT_FINISH, at_line (gimple_location (stmt)) };
      if (!judge.completes (cfun, stmt))
        return { is_gimple_call (stmt) ? LW_PROMISE_MAY_NOT_RETURN
                                       : LW_PROMISE_OTHER_EXIT,
                 culprit (stmt) };
    }
  if (class loop *inner = unbounded_inner_loop (shape.loop))
    return { LW_PROMISE_MAY_NOT_FINISH,
             at_line (loop_place (inner).get_location_t ()) };
  return {};
}

bool
may_spin (const class loop *loop)
{
  std::vector<gimple *> all = statements_of (loop);
  return std::any_of (all.begin (), all.end (), gimple_has_side_effects);
}

}
