#include "plugin/heat.h"
#include "plugin/annotate/tag.h"

namespace loopwise
{

namespace
{

/* How many callers to look at in all, for one function.  */
const int most_callers = 32;

bool
allocates_or_prints (tree callee)
{
  if (!callee)
    return false;
  if (DECL_IS_OPERATOR_NEW_P (callee) || DECL_IS_OPERATOR_DELETE_P (callee))
    return true;
  if (!fndecl_built_in_p (callee, BUILT_IN_NORMAL))
    return DECL_IS_MALLOC (callee);
  switch (DECL_FUNCTION_CODE (callee))
    {
    case BUILT_IN_ALIGNED_ALLOC:
    case BUILT_IN_CALLOC:
    case BUILT_IN_FPRINTF:
    case BUILT_IN_FPRINTF_CHK:
    case BUILT_IN_FREE:
    case BUILT_IN_MALLOC:
    case BUILT_IN_POSIX_MEMALIGN:
    case BUILT_IN_PRINTF:
    case BUILT_IN_PRINTF_CHK:
    case BUILT_IN_REALLOC:
      return true;
    default:
      return false;
    }
}

/* Notes in TRAITS a call of CALLEE, made COUNT times in ENTRIES.  One that is
   not made most times is taken to deal with an error.  */
void
note_call (lw_function_traits &traits, tree callee, profile_count count,
           profile_count entries)
{
  if (count.apply_scale (2, 1) <= entries)
    return;
  traits.allocates |= allocates_or_prints (callee);
  traits.calls_nothing &= callee && fndecl_built_in_p (callee);
}

/* The current function has lost its own edges by now.  */
void
read_calls (lw_function_traits &traits)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (auto *call = dyn_cast<gcall *> (gsi_stmt (gsi)))
        if (!gimple_call_internal_p (call))
          note_call (traits, gimple_call_fndecl (call), bb->count,
                     ENTRY_BLOCK_PTR_FOR_FN (cfun)->count);
}

/* The calls of NODE, with those of the functions that are inlined into it.  */
void
read_edges (lw_function_traits &traits, cgraph_node *node,
            profile_count entries)
{
  for (cgraph_edge *e = node->callees; e; e = e->next_callee)
    if (e->inline_failed)
      note_call (traits, e->callee->decl, e->count, entries);
    else
      read_edges (traits, e->callee, entries);
}

/* Fills in what TRAITS say of the callers of NODE, while *BUDGET lasts.  */
void
read_callers (lw_function_traits &traits, cgraph_node *node, int *budget)
{
  traits.runs_once = node->frequency <= NODE_FREQUENCY_EXECUTED_ONCE;
  traits.has_unknown_callers = !node->only_called_directly_p ();
  for (cgraph_edge *e = node->callers; e; e = e->next_caller)
    {
      if (--*budget < 0)
        {
          traits.has_unknown_callers = true;
          return;
        }
      cgraph_node *caller
          = e->caller->inlined_to ? e->caller->inlined_to : e->caller;
      bool in_loop = e->count > caller->count;
      lw_function_traits theirs = {};
      if (!in_loop)
        {
          read_edges (theirs, caller, caller->count);
          read_callers (theirs, caller, budget);
        }
      traits.has_callers = true;
      traits.hottest_call
          = std::max (traits.hottest_call, lw_heat_in (&theirs, in_loop));
    }
}

}

lw_heat
heat_of (const class loop *loop)
{
  if (hints_of (loop).warmth == LW_OFTEN_RUN)
    return LW_REPEATED;
  static lw_function_traits traits;
  static int function_number = -1;
  if (function_number != cfun->funcdef_no)
    {
      int budget = most_callers;
      function_number = cfun->funcdef_no;
      traits = {};
      traits.profiled = profile_status_for_fn (cfun) == PROFILE_READ;
      traits.calls_nothing = true;
      read_calls (traits);
      read_callers (traits, cgraph_node::get (cfun->decl), &budget);
    }
  return lw_heat_in (&traits, loop_depth (loop) > 1);
}

}
