/* For each innermost loop, describes it with ever more of the loops around it
   and keeps the largest nest that the core finds no worse.  Only when every
   nest of the function is chosen is any code changed.  */

#include "plugin/nest/pass.h"
#include "plugin/annotate/tag.h"
#include "plugin/nest/read/exits.h"
#include "plugin/nest/report/explain.h"
#include "plugin/nest/emit/fast-nest.h"
#include "plugin/nest/emit/loop-info.h"
#include "plugin/nest/read/target.h"
#include "plugin/nest/review/vectoriser.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* A plan is large and follows from these two, so it is made again when needed.
 */
struct choice
{
  description d;
  lw_policy policy;
};

lw_plan &
plan_for (const choice &c)
{
  static lw_plan plan;
  static lw_nest nest;
  nest = c.d.nest ();
  lw_plan_nest (&plan, &nest, &c.policy);
  return plan;
}

bool
must_flatten (class loop *loop)
{
  for (; loop_outer (loop); loop = loop_outer (loop))
    if (tags_of (loop) & TAG_FLATTEN)
      return options.enabled (FLATTEN);
  return false;
}

/* Why LOOP cannot be part of any nest.  */
lw_refusal
objection_to (class loop *loop, bool forced)
{
  if (loop_disabled (loop))
    return LW_DISABLED;
  if (loop->inner && loop->inner->next)
    return LW_FLATTEN_SIBLINGS;
  if (loop->simduid || loop->force_vectorize)
    return LW_NEST_SIMD;
  if (flag_trapv || flag_sanitize_coverage || sanitize_flags_p (flag_sanitize))
    return LW_NEST_INSTRUMENTED;
  return optimize_loop_nest_for_speed_p (loop) || forced ? LW_ACCEPTED
                                                         : LW_NEST_FOR_SIZE;
}

/* Says that LOOP is not joined with those inside it, and warns if that was
   asked of it or of a loop around it.  */
void
refuse_flattening (class loop *loop, const refusal &refused,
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

/* One way to take a nest, and what came of it.  */
struct trial
{
  std::unique_ptr<choice> taken; /* Null if it cannot be described.  */
  lw_standing standing;
  refusal refused; /* Why that is, or why its levels do not all join.  */
};

trial
try_shape (const region &shape, const lw_policy &policy,
           const definedness_map &definedness)
{
  std::unique_ptr<choice> c (new choice{ {}, policy });
  c->d.shape = shape;
  c->d.definedness = &definedness;
  refusal refused = describe (c->d);
  if (refused.why)
    return { nullptr, {}, refused };
  const lw_plan &plan = plan_for (*c);
  refused = explain_verdict (c->d, plan.flatten.verdict);
  return { std::move (c), lw_standing_of (&plan), refused };
}

/* Tries the nest as it is, and again without what look like its checks.  */
trial
try_nest (class loop *top, class loop *innermost, lw_policy policy,
          const definedness_map &definedness)
{
  policy.must_flatten = must_flatten (top);
  if (lw_refusal why = objection_to (top, policy.must_flatten))
    return { nullptr, {}, { why, "" } };
  if (loop_depth (innermost) - loop_depth (top) >= LW_MAX_LOOPS)
    return { nullptr, {}, { LW_NEST_TOO_LARGE, "" } };
  region shape;
  for (class loop *loop = top; loop; loop = loop->inner)
    shape.loops.push_back (loop);
  trial checked = try_shape (shape, policy, definedness);
  if (checked.taken && policy.alias)
    shape.cold_edges = failures_of_checks (checked.taken->d.shape);
  if (shape.cold_edges.empty ())
    return checked;
  trial unchecked = try_shape (shape, policy, definedness);
  return std::move (
      lw_is_better_unchecked (unchecked.standing, checked.standing) ? unchecked
                                                                    : checked);
}

class chooser
{
public:
  void consider (class loop *innermost);

  std::vector<std::unique_ptr<choice>> chosen;

private:
  lw_policy m_policy = read_policy ();
  definedness_map m_definedness{ cfun };
  std::set<class loop *> m_told;
};

void
chooser::consider (class loop *innermost)
{
  std::unique_ptr<choice> best;
  lw_standing standing = {};
  class loop *unjoined = loop_outer (innermost);
  refusal why_unjoined;
  for (class loop *top = innermost; loop_outer (top); top = loop_outer (top))
    {
      trial now = try_nest (top, innermost, m_policy, m_definedness);
      const refusal &refused = now.refused;
      if (now.taken && (!best || lw_is_better (now.standing, standing)))
        {
          best = std::move (now.taken);
          standing = now.standing;
          const region &shape = best->d.shape;
          unjoined
              = loop_outer (shape.loops[shape.innermost () - standing.joined]);
          /* A single loop's cost says nothing of the loop around it.  */
          why_unjoined
              = top == innermost && standing.understood ? refusal{} : refused;
          if (standing.understood)
            continue;
        }
      else if (!best && options.enabled (ALIAS))
        remark_refused (loop_place (innermost), "versioned", refused.why,
                        refused.subject);
      if (!why_unjoined.why)
        why_unjoined = refused.why ? refused : refusal{ LW_COST_NO_GAIN, "" };
      break;
    }

  if (best)
    {
      if (dump_enabled_p ())
        explain_plan (best->d, plan_for (*best));
      if (standing.pays)
        {
          m_policy.growth -= standing.growth;
          chosen.push_back (std::move (best));
        }
      else if (standing.insist_in_place)
        insist_on_vectors (innermost);
    }
  /* GCC leaves the exit test of such a loop at its top.  */
  if (why_unjoined.why == LW_FLATTEN_EARLY_EXIT
      && optimize_loop_for_size_p (innermost))
    why_unjoined = { LW_NEST_FOR_SIZE, "" };
  refuse_flattening (unjoined, why_unjoined, m_told);
}

bool
gate (function *fn)
{
  return number_of_loops (fn) > 1
         && (options.enabled (WIDEN) || options.enabled (ALIAS)
             || options.enabled (FLATTEN) || options.enabled (ASSUME));
}

unsigned
execute (function *fn)
{
  /* The hottest loops have the first call on 'growth'.  */
  std::vector<class loop *> loops = loops_of (fn, LI_ONLY_INNERMOST);
  std::sort (loops.begin (), loops.end (), [] (class loop *a, class loop *b) {
    auto key = [] (class loop *loop) {
      profile_count count = loop->header->count;
      return std::make_pair (
          count.initialized_p () ? -count.to_gcov_type () : 0, loop->num);
    };
    return key (a) < key (b);
  });

  calculate_dominance_info (CDI_DOMINATORS);
  chooser nests;
  for (class loop *loop : loops)
    nests.consider (loop);
  if (nests.chosen.empty ())
    return 0;

  free_numbers_of_iterations_estimates (fn);
  free_dominance_info (CDI_DOMINATORS);
  multiples known;
  int first_block = last_basic_block_for_fn (fn);
  for (const auto &c : nests.chosen)
    build_fast_nest (c->d, plan_for (*c), known);
  finish_fast_nests (known, first_block);
  return TODO_cleanup_cfg;
}

}

const step nest_step
    = { "lw-nest", PASS_POS_INSERT_BEFORE, "tree-unswitch", gate, execute };

}
