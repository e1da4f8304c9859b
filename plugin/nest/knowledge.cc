#include "plugin/nest/knowledge.h"
#include "plugin/annotate/tag.h"

namespace loopwise
{

namespace
{

/* The latch count of the loops from FIRST to LAST run as one, by GET.  */
bool
joined_latch_count (const region &r, int first, int last,
                    bool (*get) (class loop *, widest_int *),
                    widest_int *total)
{
  *total = 1;
  for (int level = first; level <= last; level++)
    {
      widest_int latches;
      if (!get (r.loops[level], &latches) || !wi::fits_uhwi_p (*total))
        return false;
      *total *= latches + 1;
    }
  *total -= 1;
  return wi::fits_uhwi_p (*total);
}

bool
upper_bound_of (class loop *loop, widest_int *latches)
{
  return get_max_loop_iterations (loop, latches);
}

}

void
inherit_knowledge (const description &d, const lw_plan &plan, int level,
                   class loop *loop)
{
  const class loop *original = d.shape.loops[level];
  bool innermost = level == d.shape.innermost ();
  bool joined = level >= plan.merged && plan.merged < d.shape.innermost ();
  widest_int latches;

  /* The counter does not wrap, which its test alone does not show.  */
  record_niter_bound (loop, wi::to_widest (TYPE_MAX_VALUE (sizetype)) - 1,
                      false, true);
  if (joined_latch_count (d.shape, innermost ? plan.merged : level, level,
                          upper_bound_of, &latches))
    record_niter_bound (loop, latches, false, true);
  if ((!joined || (innermost && plan.dissolved == plan.merged))
      && joined_latch_count (d.shape, innermost ? plan.merged : level, level,
                             get_estimated_loop_iterations, &latches))
    record_niter_bound (loop, latches, true, false);

  loop->warned_aggressive_loop_optimizations = true;
  loop->finite_p = true;
  loop->dont_vectorize = original->dont_vectorize || plan.stays_scalar;
  loop->unroll = innermost || !joined ? original->unroll : 0;
  set_tags (loop, joined ? 0 : tags_of (original));
  loop->safelen = joined ? 0 : original->safelen;
  loop->owned_clique = d.shape.loops[0]->owned_clique;
}

void
insist_on_vectors (class loop *loop)
{
  if (!loop->dont_vectorize)
    loop->force_vectorize = cfun->has_force_vectorize_loops = true;
}

void
mark_first_copy (const lw_plan &plan, class loop *loop)
{
  loop->safelen = std::max (loop->safelen, lw_safe_length (&plan));
  if (plan.insist)
    insist_on_vectors (loop);
}

void
mark_remainder (const lw_plan &plan, class loop *loop)
{
  loop->dont_vectorize = true;
  loop->any_estimate = false;
  set_tags (loop, 0);
  if (plan.chunk > 1)
    loop->unroll = 1;
  if (lw_no_tests (plan.gate))
    record_niter_bound (loop, plan.chunk - 2, false, true);
}

void
demote_original (const region &r, profile_count entries)
{
  profile_count left = loop_preheader_edge (r.loops[0])->count ();
  if (entries.nonzero_p ())
    for (basic_block bb : r.body)
      bb->count = bb->count.apply_scale (left, entries);
}

}
