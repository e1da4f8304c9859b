#include "plugin/assume/values/unreachable.h"
#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/overreach.h"

namespace loopwise
{

namespace
{

/* Of the current function: SSA versions, and the places of their definitions,
   by which the copies that GCC makes of them are found.  */
std::set<unsigned> unsure;
std::set<location_t> places;

/* Whether that has, or had, any such branch.  */
bool assumes;

/* The edges that the program assumes to be taken.  */
std::vector<edge>
assumptions ()
{
  std::vector<edge> all;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (safe_dyn_cast<gcond *> (last_statement (bb)) && !fact_at (bb))
      for (unsigned i : { 0, 1 })
        if (is_unreachable (EDGE_SUCC (bb, i)->dest))
          all.push_back (EDGE_SUCC (bb, !i));
  return all;
}

bool
comes_before (basic_block bb, class loop *loop)
{
  return loop_outer (loop) && bb != loop->header
         && dominated_by_p (CDI_DOMINATORS, loop->header, bb);
}

location_t
place_of (tree name)
{
  gimple *def = SSA_NAME_DEF_STMT (name);
  return def ? LOCATION_LOCUS (gimple_location (def)) : UNKNOWN_LOCATION;
}

/* Notes the values of the assumptions that LOOP is not behind, and that may be
   computed without them.  Returns those assumptions.  */
std::vector<edge>
note_assumptions (class loop *loop)
{
  std::vector<edge> doubtful;
  for (edge e : assumptions ())
    {
      std::vector<unsigned> versions;
      if (!comes_before (e->src, loop))
        note_unsure_operands (e, versions);
      if (!versions.empty ())
        doubtful.push_back (e);
      for (unsigned version : versions)
        {
          unsure.insert (version);
          places.insert (place_of (ssa_name (version)));
        }
    }
  places.erase (UNKNOWN_LOCATION);
  return doubtful;
}

void
erase_noted ()
{
  for (unsigned version = 1; version < num_ssa_names && !unsure.empty ();
       version++)
    if (tree name = name_with_range (version))
      if (unsure.count (version) || places.count (place_of (name)))
        reset_flow_sensitive_info (name);
}

/* Keeps the scans of a function by one pass to a few.  */
class scan_budget
{
public:
  /* The loop to scan for, if LOOP is about to change.  That is LOOP at first,
     then once the root, which serves all loops, and then null.  */
  class loop *
  scope (class loop *loop)
  {
    const int most_scans = 8;
    auto now = std::make_pair (cfun->funcdef_no, current_pass);
    if (m_asked != now)
      m_scans = 0;
    m_asked = now;
    if (!assumes || m_scans > most_scans)
      return nullptr;
    calculate_dominance_info (CDI_DOMINATORS);
    return m_scans++ < most_scans ? loop : current_loops->tree_root;
  }

private:
  std::pair<int, opt_pass *> m_asked;
  int m_scans = 0;
};

unsigned
start_function (function *fn)
{
  unsure.clear ();
  places.clear ();
  assumes = number_of_loops (fn) > 1 && !assumptions ().empty ();
  if (assumes)
    note_assumptions (loops_for_fn (fn)->tree_root);
  return 0;
}

}

void
forget_assumed_ranges (class loop *loop)
{
  static scan_budget budget;
  loop = budget.scope (loop);
  if (!loop)
    return;
  note_assumptions (loop);
  erase_noted ();
}

void
forget_assumptions (class loop *loop)
{
  static scan_budget budget;
  loop = budget.scope (loop);
  if (!loop)
    return;
  for (edge e : note_assumptions (loop))
    {
      gcond *test = as_a<gcond *> (last_statement (e->src));
      if (e->flags & EDGE_TRUE_VALUE)
        gimple_cond_make_true (test);
      else
        gimple_cond_make_false (test);
      update_stmt (test);
    }
  erase_noted ();
}

const step note_assumptions_step
    = { "*lw-note", PASS_POS_INSERT_BEFORE, "tree-vrp1",
        [] (function *) { return true; }, start_function };

}
