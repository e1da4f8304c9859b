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
report_verdicts (function *fn)
{
  std::set<origin> vectors = origins_of_vector_work (fn);
  auto is_vector = [&] (origin at) { return vectors.count (at); };
  for (const waiting_loop &w : waiting)
    w.report (
        { w.guard && w.guard->turned_off, w.split && w.split->turned_off,
          std::any_of (w.origins.begin (), w.origins.end (), is_vector) });
  waiting.clear ();
}

unsigned
review (function *fn)
{
  bool changed = settle_switches ();
  if (!waiting.empty ())
    report_verdicts (fn);
  forget_switches ();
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
  std::vector<basic_block> body (loop->num_nodes);
  get_loop_body_with_size (loop, body.data (), body.size ());
  for (basic_block bb : body)
    for (auto gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      waiting.back ().origins.push_back (origin_of (gsi_stmt (gsi)));
}

const step review_step = { "lw-review", PASS_POS_INSERT_AFTER, "tree-vect",
                           [] (function *) { return true; }, review };

}
