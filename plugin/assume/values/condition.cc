/* LOOPWISE_ASSUME (c) reaches the CFG as

     if (assume ("c"))
       if (c) kept (); else broken ("c");

   In a normal build both arms first become dead ends, so nothing that C does
   can reach the rest of the function, while GCC inlines its calls.  If it is
   then free of side effects, it becomes

     if (!c) __builtin_unreachable ();

   and otherwise nothing.  In check mode, `broken' becomes the report.  */

#include "plugin/annotate/tag.h"
#include "plugin/assume/check.h"
#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/steps.h"
#include "plugin/bisect.h"
#include "plugin/options.h"
#include "plugin/remark.h"
#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

enum marker
{
  NONE,
  START,
  KEPT,
  BROKEN
};

bool markers_seen = false;

marker
marker_of (const gimple *stmt)
{
  static const char *const names[]
      = { nullptr, "__loopwise_assume", "__loopwise_kept",
          "__loopwise_broken" };
  tree callee = is_gimple_call (stmt) ? gimple_call_fndecl (stmt) : NULL_TREE;
  if (callee && DECL_NAME (callee))
    for (marker kind : { START, KEPT, BROKEN })
      if (id_equal (DECL_NAME (callee), names[kind])
          && gimple_call_num_args (stmt) == (kind != KEPT))
        return kind;
  return NONE;
}

std::vector<gimple *>
markers_in (function *fn)
{
  std::vector<gimple *> markers;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (marker_of (gsi_stmt (gsi)))
        markers.push_back (gsi_stmt (gsi));
  return markers;
}

void
end_path_at (gimple *stmt)
{
  basic_block bb = gimple_bb (stmt);
  remove_edge (split_block (bb, stmt));
  gcall *trap = gimple_build_call (builtin_decl_explicit (BUILT_IN_TRAP), 0);
  gimple_call_set_ctrl_altering (trap, true);
  gimple_stmt_iterator end = gsi_last_bb (bb);
  gsi_insert_after (&end, trap, GSI_NEW_STMT);
}

unsigned
isolate (function *fn)
{
  std::vector<gimple *> markers = markers_in (fn);
  if (markers.empty ())
    return 0;
  markers_seen = true;
  free_dominance_info (CDI_DOMINATORS);
  for (gimple *stmt : markers)
    {
      /* Loads and stores may pass a marker.  */
      DECL_IS_NOVOPS (gimple_call_fndecl (stmt)) = true;
      if (marker_of (stmt) != START && !options.check)
        end_path_at (stmt);
    }
  loops_state_set (fn, LOOPS_NEED_FIXUP);
  return TODO_cleanup_cfg;
}

void
remove (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  unlink_stmt_vdef (stmt);
  gsi_remove (&gsi, true);
  release_defs (stmt);
}

/* The edge into the condition that follows START, or null.  */
edge
condition_entry (gimple *start)
{
  tree result = gimple_call_lhs (start);
  auto *test = safe_dyn_cast<gcond *> (last_statement (gimple_bb (start)));
  if (!test || gimple_cond_lhs (test) != result
      || !integer_zerop (gimple_cond_rhs (test))
      || (gimple_cond_code (test) != NE_EXPR
          && gimple_cond_code (test) != EQ_EXPR))
    return nullptr;
  edge if_true, if_false;
  extract_true_false_edges_from_block (gimple_bb (test), &if_true, &if_false);
  return gimple_cond_code (test) == NE_EXPR ? if_true : if_false;
}

bool
is_pure (gimple *stmt)
{
  switch (gimple_code (stmt))
    {
    case GIMPLE_COND:
    case GIMPLE_SWITCH:
    case GIMPLE_ASSIGN:
    case GIMPLE_CALL:
      return gimple_clobber_p (stmt)
             || gimple_call_builtin_p (stmt, BUILT_IN_UNREACHABLE)
             || (!gimple_has_side_effects (stmt) && !gimple_vdef (stmt)
                 && !stmt_could_throw_p (cfun, stmt));
    case GIMPLE_DEBUG:
    case GIMPLE_LABEL:
    case GIMPLE_NOP:
    case GIMPLE_PREDICT:
      return true;
    default:
      return false;
    }
}

/* The code of one condition.  */
class region
{
public:
  /* Whether all that BB leads to is without effect and ends at a marker.  */
  bool
  read (basic_block bb)
  {
    auto done = m_done.emplace (bb, false);
    if (!done.second || bb->index == EXIT_BLOCK)
      return done.first->second;
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        if (marker_of (stmt) > START)
          {
            m_ends.push_back (stmt);
            return done.first->second = EDGE_COUNT (bb->succs) == 0;
          }
        if (!is_pure (stmt))
          return false;

        /* A debugger is not to see a side effect either.  */
        if (is_gimple_debug (stmt) || gimple_clobber_p (stmt))
          m_dropped.push_back (stmt);
      }
    for (unsigned i = 0; i < EDGE_COUNT (bb->succs); i++)
      if ((EDGE_SUCC (bb, i)->flags & EDGE_COMPLEX)
          || !read (EDGE_SUCC (bb, i)->dest))
        return false;
    return done.first->second = true;
  }

  /* Whether ENTRY is the only way into what has been read.  */
  bool
  is_closed (edge entry) const
  {
    for (const auto &block : m_done)
      for (edge e : *block.first->preds)
        if (e != entry && !m_done.count (e->src))
          return false;
    return true;
  }

  /* Makes the condition lead to REST when it is true, and else nowhere.  */
  void
  join (basic_block rest) const
  {
    for (gimple *stmt : m_dropped)
      remove (stmt);
    for (gimple *end : m_ends)
      {
        basic_block bb = gimple_bb (end);
        bool kept = marker_of (end) == KEPT;
        location_t place = gimple_location (end);
        while (!gsi_end_p (gsi_after_labels (bb)))
          remove (gsi_stmt (gsi_last_bb (bb)));
        gimple_stmt_iterator last = gsi_last_bb (bb);
        if (kept)
          make_single_succ_edge (bb, rest, EDGE_FALLTHRU);
        else
          gsi_insert_after (&last, build_dead_end (place), GSI_NEW_STMT);
      }
  }

private:
  std::map<basic_block, bool> m_done;
  std::vector<gimple *> m_ends, m_dropped;
};

std::string
quoted_text (gimple *start)
{
  const char *text = c_getstr (gimple_call_arg (start, 0));
  return text ? "'" + std::string (text) + "'" : "the condition";
}

/* Makes a fact of the condition after START, or says why not.  */
lw_refusal
rely_on (gimple *start, const remark_place &place)
{
  if (!options.enabled (ASSUME))
    return LW_PROMISE_SWITCHED_OFF;
  if (loop_disabled (gimple_bb (start)->loop_father))
    return LW_DISABLED;
  if (unreachable_is_checked ())
    return LW_CONDITION_WOULD_RUN;
  edge entry = condition_entry (start);
  region condition;
  if (!entry || !condition.read (entry->dest) || !condition.is_closed (entry))
    return LW_CONDITION_HAS_EFFECT;
  if (!count_change (place))
    return LW_LIMIT_REACHED;
  basic_block bb = entry->src;
  condition.join (split_edge (EDGE_SUCC (bb, EDGE_SUCC (bb, 0) == entry)));
  return LW_ACCEPTED;
}

/* Gives START's call the result EVALUATE.  */
void
decide (gimple *start, bool evaluate)
{
  tree result = gimple_call_lhs (start);
  if (!result)
    return remove (start);
  tree value = build_int_cst (TREE_TYPE (result), evaluate);
  if (condition_entry (start))
    {
      auto *test = as_a<gcond *> (last_statement (gimple_bb (start)));
      gimple_cond_set_lhs (test, value);
      update_stmt (test);
    }
  gimple_stmt_iterator gsi = gsi_for_stmt (start);
  gsi_replace (&gsi, gimple_build_assign (result, value), true);
}

/* In preprocessed source, the macro's own tokens are marked as those of a
   system header, though they stand on the user's line.  */
remark_place
place_of (gimple *start)
{
  remark_place place = start;
  if (!is_in_library (DECL_SOURCE_LOCATION (current_function_decl)))
    {
      static_cast<dump_user_location_t &> (place) = start;
      place.in_library = UNKNOWN_LOCATION;
    }
  return place;
}

void
resolve (gimple *start)
{
  if (options.check || !optimize || optimize_debug)
    return decide (start, options.check);
  remark_place place = place_of (start);
  lw_refusal why = rely_on (start, place);
  if (why)
    remark_refused (place, "assumed", why, quoted_text (start));
  else
    remark_done (place, "assumed " + quoted_text (start));
  decide (start, !why);
}

unsigned
resolve_all (function *fn)
{
  std::vector<gimple *> markers = markers_in (fn);
  if (markers.empty ())
    return 0;
  free_dominance_info (CDI_DOMINATORS);
  markers.erase (
      std::remove_if (markers.begin (), markers.end (),
                      [] (gimple *stmt) { return marker_of (stmt) != START; }),
      markers.end ());
  for (gimple *start : markers)
    resolve (start);
  for (gimple *end : markers_in (fn))
    {
      if (options.check && marker_of (end) == BROKEN)
        report_false_condition (end, gimple_call_arg (end, 0));
      remove (end);
    }
  mark_virtual_operands_for_renaming (fn);
  loops_state_set (fn, LOOPS_NEED_FIXUP);
  return TODO_update_ssa | TODO_cleanup_cfg;
}

bool
any_condition (function *)
{
  return markers_seen;
}

}

const step isolate_conditions_step
    = { "lw-isolate", PASS_POS_INSERT_BEFORE, "tree-ompexp",
        [] (function *) { return true; }, isolate };
const step conditions_step = { "lw-condition", PASS_POS_INSERT_BEFORE,
                               "tree-mergephi1", any_condition, resolve_all };
const step conditions_unoptimised_step
    = { "lw-uncondition", PASS_POS_INSERT_BEFORE, "tree-release_ssa",
        any_condition, resolve_all };

}
