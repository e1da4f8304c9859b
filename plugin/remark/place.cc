/* Inlining leaves each statement in a BLOCK for every call that it came
   through, with that call's location.  GCC 11 keeps those only under -g.  */

#include "plugin/remark/place.h"
#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

/* Calls to look at, in search of the user's call of a library function.  */
const int most_calls = 64;

const int most_forwarders = 4;

bool
is_known (location_t place)
{
  return LOCATION_LOCUS (place) > BUILTINS_LOCATION;
}

bool
has_place (gimple *stmt)
{
  return stmt && is_known (gimple_location (stmt));
}

/* The blocks of the inlined calls that PLACE is in, from the inside out.  */
std::vector<tree>
inlined_calls (location_t place)
{
  std::vector<tree> calls;
  for (tree block = LOCATION_BLOCK (place);
       block && TREE_CODE (block) == BLOCK; block = BLOCK_SUPERCONTEXT (block))
    if (inlined_function_outer_scope_p (block))
      calls.push_back (block);
  return calls;
}

/* PLACE, or the innermost inlined call around it, that is the user's; or
   UNKNOWN_LOCATION.  */
location_t
users_part (location_t place)
{
  if (!is_in_library (place))
    return place;
  for (tree call : inlined_calls (place))
    if (!is_in_library (BLOCK_SOURCE_LOCATION (call)))
      return BLOCK_SOURCE_LOCATION (call);
  return UNKNOWN_LOCATION;
}

/* A call of the user's that leads to NODE, among the next *BUDGET calls.  */
location_t
users_call (cgraph_node *node, std::set<cgraph_node *> &seen, int *budget)
{
  if (!node || !seen.insert (node).second)
    return UNKNOWN_LOCATION;
  for (cgraph_edge *e = node->callers; e && --*budget > 0; e = e->next_caller)
    {
      location_t place = has_place (e->call_stmt)
                             ? users_part (gimple_location (e->call_stmt))
                             : UNKNOWN_LOCATION;
      location_t caller = DECL_SOURCE_LOCATION (e->caller->decl);

      /* The call of a destructor may have no place of its own.  */
      if (!is_known (place))
        place = is_in_library (caller) ? users_call (e->caller, seen, budget)
                                       : caller;
      if (is_known (place))
        return place;
    }

  /* Constructors and destructors are called by way of aliases.  */
  ipa_ref *alias;
  location_t place = UNKNOWN_LOCATION;
  FOR_EACH_ALIAS (node, alias)
    if (!is_known (place))
      place = users_call (dyn_cast<cgraph_node *> (alias->referring), seen,
                          budget);
  return place;
}

/* PLACE, or if that is in a library the user's call that leads there.  */
location_t
users_location (location_t place)
{
  if (!is_in_library (place))
    return place;
  location_t found = users_part (place);
  location_t home = DECL_SOURCE_LOCATION (current_function_decl);
  if (!is_known (found) && !is_in_library (home))
    found = home;
  if (!is_known (found))
    {
      std::set<cgraph_node *> seen;
      int budget = most_calls;
      found = users_call (cgraph_node::get (current_function_decl), seen,
                          &budget);
    }
  return is_known (found) ? found : place;
}

/* Only a statement can give a dump location its count.  */
dump_user_location_t
counted (location_t place, basic_block bb)
{
  gimple *carrier = gimple_build_nop ();
  gimple_set_location (carrier, place);
  gimple_set_bb (carrier, bb);
  return carrier;
}

/* Whether one way from BB is fatal, at once or after empty blocks.  */
bool
is_check (basic_block bb)
{
  for (edge e : *bb->succs)
    {
      for (int i = 0; i < most_forwarders && single_succ_p (e->dest)
                      && empty_block_p (e->dest);
           i++)
        e = single_succ_edge (e->dest);
      if (is_fatal (e))
        return true;
    }
  return false;
}

/* The statement that is most like LOOP's own condition, or null.  That is the
   exit test which decides whether the latch runs, once the loop is rotated,
   and the one in the header until then.  Rotation may have moved an assertion
   behind it.  */
gimple *
condition_of (class loop *loop)
{
  for (basic_block bb = loop->latch;
       bb && single_pred_p (bb)
       && loop_exits_from_bb_p (loop, single_pred (bb));
       bb = single_pred (bb))
    if (!is_check (single_pred (bb))
        && has_place (last_statement (single_pred (bb))))
      return last_statement (single_pred (bb));

  std::vector<basic_block> tests;
  if (loop_exits_from_bb_p (loop, loop->header))
    tests.push_back (loop->header);
  for (edge exit : get_loop_exit_edges (loop))
    tests.push_back (exit->src);
  std::stable_partition (tests.begin (), tests.end (),
                         [] (basic_block bb) { return !is_check (bb); });
  for (basic_block bb : tests)
    if (has_place (last_statement (bb)))
      return last_statement (bb);

  for (auto gsi = gsi_start_nondebug_bb (loop->header); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (has_place (gsi_stmt (gsi)))
      return gsi_stmt (gsi);
  return nullptr;
}

/* The condition of the loop around STMT, or null.  */
gimple *
condition_around (gimple *stmt)
{
  class loop *loop
      = gimple_bb (stmt) ? gimple_bb (stmt)->loop_father : nullptr;
  return loop && loop_outer (loop) ? condition_of (loop) : nullptr;
}

}

remark_place::remark_place (location_t place, basic_block bb)
    : dump_user_location_t (counted (users_location (place), bb))
{
  if (get_location_t () != place)
    in_library = place;
}

remark_place::remark_place (gimple *stmt)
    : remark_place (gimple_location (stmt), gimple_bb (stmt))
{
}

remark_place::remark_place (const dump_user_location_t &place)
    : dump_user_location_t (place)
{
  if (is_in_library (place.get_location_t ()))
    *this = remark_place (place.get_location_t (), nullptr);
}

bool
is_fatal (edge e)
{
  if (single_succ_p (e->dest) && empty_block_p (e->dest))
    e = single_succ_edge (e->dest);
  gimple *last = last_statement (e->dest);
  return last && is_gimple_call (last) && gimple_call_noreturn_p (last);
}

remark_place
loop_place (class loop *loop)
{
  if (gimple *condition = condition_of (loop))
    return condition;
  return { DECL_SOURCE_LOCATION (current_function_decl), loop->header };
}

std::string
at_line (gimple *stmt)
{
  location_t place = stmt ? users_part (gimple_location (stmt)) : 0;
  if (!is_known (place))
    return "";
  gimple *condition = condition_around (stmt);
  const char *file = LOCATION_FILE (place);
  const char *usual = LOCATION_FILE (users_location (
      condition ? gimple_location (condition)
                : DECL_SOURCE_LOCATION (current_function_decl)));
  std::string text = " at line " + std::to_string (LOCATION_LINE (place));
  return file && usual && strcmp (file, usual) != 0
             ? text + " of " + lbasename (file)
             : text;
}

tree
written_callee (gcall *call)
{
  gimple *condition = condition_around (call);
  std::vector<tree> around_loop;
  if (condition)
    around_loop = inlined_calls (gimple_location (condition));

  tree callee = gimple_call_fndecl (call);
  location_t place = gimple_location (call);
  for (tree block : inlined_calls (place))
    {
      if (!is_in_library (place)
          || std::count (around_loop.begin (), around_loop.end (), block))
        break;
      tree function = BLOCK_ORIGIN (block);
      if (TREE_CODE (function) == FUNCTION_DECL
          && !is_library_detail (function))
        callee = function;
      place = BLOCK_SOURCE_LOCATION (block);
    }
  return callee;
}

}
