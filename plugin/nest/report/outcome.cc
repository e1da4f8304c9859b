#include "plugin/nest/report/outcome.h"
#include "plugin/annotate/tag.h"
#include "plugin/nest/report/explain.h"
#include "plugin/nest/review/review.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

void
make_remarks (const std::vector<remark> &remarks)
{
  for (const remark &r : remarks)
    if (r.refused.why)
      remark_refused (r.place, r.verb, r.refused.why, r.refused.subject);
    else
      remark_done (r.place, r.text);
}

/* What is left of REMARKS when the whole fast nest is taken back.  */
std::vector<remark>
taken_back (std::vector<remark> remarks)
{
  for (remark &r : remarks)
    if (!r.refused.why)
      r.refused.why = LW_VECTOR_DECLINED;
  return remarks;
}

/* Gives a loop that has stayed scalar the reason WHY, unless REMARKS have one.
 */
void
explain_scalar (const std::vector<remark> &remarks, const remark_place &place,
                const refusal &why)
{
  bool versioned = false;
  for (const remark &r : remarks)
    {
      if (r.refused.why)
        return;
      versioned |= strcmp (r.verb, "versioned") == 0;
    }
  if (options.enabled (versioned ? SPLIT : ALIAS))
    remark_refused (place, versioned ? "split" : "versioned", why.why,
                    why.subject);
}

}

void
report_leaf (const description &d, const lw_choice &choice, int leaf,
             const review_switch *guard, const review_switch *split)
{
  class loop *loop = d.shape.loops[leaf];
  remark_place place = loop_place (loop);
  std::vector<remark> whole = explain_plan (d, choice, leaf, true);
  std::vector<remark> unsplit
      = split ? explain_plan (d, choice, leaf, false) : whole;
  refusal scalar
      = choice.analysed
            ? explain_verdict (d, choice.plan.analysis->body[leaf].scalar)
            : refusal{ choice.cost.why, "" };
  if (!scalar.why)
    scalar.why = LW_VECTOR_DECLINED;

  bool waits = guard || split;
  if (!waits)
    make_remarks (whole);
  await_verdict (loop, guard, split, [=] (const verdict &v) {
    std::vector<remark> remarks = v.guard_dropped   ? taken_back (whole)
                                  : v.split_dropped ? unsplit
                                                    : whole;
    if (waits)
      make_remarks (remarks);
    if (!v.has_vectors)
      explain_scalar (remarks, place, scalar);
  });
}

void
report_unjoined (class loop *loop, const refusal &refused,
                 std::set<class loop *> &told)
{
  if (!loop_outer (loop) || !options.enabled (FLATTEN)
      || !told.insert (loop).second)
    return;
  remark_refused (loop_place (loop), "flattened", refused.why,
                  refused.subject);
  for (class loop *outer = loop; loop_outer (outer);
       outer = loop_outer (outer))
    if (tags_of (outer) & TAG_FLATTEN
        && (outer == loop || told.insert (outer).second))
      warning_at (
          loop_place (outer).get_location_t (), OPT_Wpragmas, "%s",
          refusal_text ("flattened", refused.why, refused.subject).c_str ());
}

}
