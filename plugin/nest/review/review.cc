#include "plugin/nest/review/review.h"

namespace loopwise
{

namespace
{

/* A loop is known again by where its statements come from, which its copies
   and its vector statements keep.  Their discriminators may change.  */
typedef std::pair<location_t, tree> origin;

origin
origin_of (gimple *stmt)
{
  return { LOCATION_LOCUS (gimple_location (stmt)), gimple_block (stmt) };
}

struct waiting_loop
{
  std::vector<origin> origins;
  const review_switch *guard, *split;
  std::function<void (const verdict &)> report;
};

std::vector<waiting_loop> waiting;

std::set<origin>
origins_of_vector_work (function *fn)
{
  std::set<origin> origins;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (is_vector_work (gsi_stmt (gsi)))
        origins.insert (origin_of (gsi_stmt (gsi)));
  origins.erase ({ UNKNOWN_LOCATION, NULL_TREE });
  return origins;
}

void
report_verdicts (function *fn, bool slp)
{
  std::set<origin> vectors = origins_of_vector_work (fn);
  auto is_vector = [&] (origin at) { return vectors.count (at); };
  for (const waiting_loop &w : waiting)
    if ((w.guard && w.guard->awaits_slp) == slp)
      w.report (
          { w.guard && w.guard->turned_off, w.split && w.split->turned_off,
            std::any_of (w.origins.begin (), w.origins.end (), is_vector) });
}

unsigned
review (function *fn, bool slp)
{
  bool changed = settle_switches (slp);
  if (!waiting.empty ())
    report_verdicts (fn, slp);
  if (slp)
    {
      waiting.clear ();
      forget_switches ();
    }
  if (!changed)
    return 0;
  free_numbers_of_iterations_estimates (fn);
  scev_reset ();
  return TODO_cleanup_cfg;
}

}

void
await_verdict (class loop *loop, const review_switch *guard,
               const review_switch *split,
               std::function<void (const verdict &)> report)
{
  waiting.push_back ({ {}, guard, split, std::move (report) });
  for (gimple *stmt : statements_of (loop))
    waiting.back ().origins.push_back (origin_of (stmt));
}

const step review_step = { "lw-review", PASS_POS_INSERT_AFTER, "tree-vect",
                           [] (function *) { return true; },
                           [] (function *fn) { return review (fn, false); } };
const step review_slp_step
    = { "lw-review-slp", PASS_POS_INSERT_AFTER, "tree-slp1",
        [] (function *) { return true; },
        [] (function *fn) { return review (fn, true); } };

}
