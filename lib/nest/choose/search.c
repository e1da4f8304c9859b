#include "lib/nest/choose/search.h"

lw_score
lw_score_of (const lw_choice *choice, const lw_policy *policy)
{
  const lw_plan *plan = &choice->plan;
  const lw_cost *cost = &choice->cost;
  lw_score score
      = { .described = true,
          .understood = choice->understood,
          .pays = choice->pays,
          .checks = choice->understood && lw_checks_from (plan->analysis, 0) };
  score.fit = choice->analysed;
  LW_FOR_EACH_LEAF (leaf, plan->analysis->nest)
    {
      const lw_body *body = &plan->analysis->body[leaf];
      score.fit = score.fit && (body->lanes || body->group);
      score.vectors |= choice->pays
                       && (plan->action[leaf].lanes
                           || lw_needs_slp (&plan->action[leaf]));
      score.marked_in_place |= lw_is_marked_in_place (choice, leaf);
      score.tests |= choice->pays
                     && (lw_is_copied (plan) || plan->action[leaf].gate.count);
    }
  if (choice->pays)
    {
      score.forced = policy->must_flatten && cost->joined;
      score.merit = cost->saved + cost->vectors;
      score.joined = cost->joined;
      score.growth = cost->growth;
    }
  return score;
}

/* Whether the plan for MORE loops should replace that for FEWER.  */
static bool
is_better (lw_score more, lw_score fewer)
{
  if (!more.pays || more.joined < fewer.joined)
    return false;
  if (more.joined > fewer.joined)
    return more.forced || more.merit >= fewer.merit
           || (more.vectors && more.checks);

  /* The same work is better done with its tests further out.  */
  return !fewer.pays || more.merit > fewer.merit
         || (more.merit == fewer.merit && fewer.tests);
}

static lw_trial
try_form (const lw_search *search, int top, lw_form form, int growth)
{
  return (lw_trial){ top, form, 0,
                     search->plan (search->compiler, top, form, growth) };
}

/* Tries the nest as it is, and again without what look like its checks.  */
static lw_trial
try_all_trips (const lw_search *search, int top, int growth)
{
  lw_trial checked = try_form (search, top, LW_WHOLE, growth);
  if (!checked.score.described)
    return checked;
  lw_trial unchecked = try_form (search, top, LW_UNCHECKED, growth);

  /* If neither pays, the user is told why the checks stay.  */
  bool idle = !checked.score.pays && !checked.score.marked_in_place;
  return unchecked.score.checks
                 && (idle || is_better (unchecked.score, checked.score))
             ? unchecked
             : checked;
}

/* The modes that pay, as one trial.  Its merit is the least of theirs, and it
 * is fit if every mode gets vectors.  */
static lw_trial
try_modes (const lw_search *search, int top, int growth)
{
  lw_trial all = { .top = top, .form = LW_IN_MODE };
  bool fit = true;
  for (int mode = 0; mode < LW_MAX_MODES; mode++)
    {
      lw_score one = search->plan (search->compiler, top, LW_IN_MODE + mode,
                                   growth - all.score.growth);
      fit &= one.vectors || !one.described;
      if (!one.pays)
        continue;
      one.growth += all.score.growth;
      one.vectors |= all.score.vectors;
      if (all.modes && all.score.merit < one.merit)
        one.merit = all.score.merit;
      if (all.modes && all.score.joined < one.joined)
        one.joined = all.score.joined;
      all.score = one;
      all.modes |= 1u << mode;
    }
  all.score.fit = fit && all.modes;
  return all;
}

/* Whether PART, a plan for some trips or modes, should replace that for ALL.
 */
static bool
does_more (lw_score part, lw_score all)
{
  return part.pays && !all.forced && !all.vectors
         && (part.vectors || !all.pays || part.merit > all.merit);
}

/* A nest that has no vectors as a whole may have some in parts.  If it has,
   they work out every mode and blend the results, which a copy for each mode
   still beats.  */
static lw_trial
try_nest (const lw_search *search, int top, int growth)
{
  lw_trial best = try_all_trips (search, top, growth);
  if (!best.score.fit)
    {
      lw_trial stretches = try_form (search, top, LW_IN_STRETCHES, growth);
      stretches.score.understood = best.score.understood;
      best = does_more (stretches.score, best.score) ? stretches : best;
      if (best.form == LW_IN_STRETCHES && best.score.vectors)
        return best;
    }
  lw_trial modes = try_modes (search, top, growth);
  bool wins = best.score.vectors
                  ? modes.score.fit && modes.score.joined >= best.score.joined
                  : does_more (modes.score, best.score);
  return wins ? modes : best;
}

/* Whether the trial for MORE loops lacks vectors that FEWER get in parts.  */
static bool
loses_parts (const lw_trial *more, const lw_trial *fewer)
{
  return fewer->form >= LW_IN_STRETCHES && fewer->score.vectors
         && !more->score.forced
         && (!more->score.vectors || (fewer->modes & ~more->modes));
}

static bool
is_innermost (const lw_search *search, int loop)
{
  return search->site[loop].last == loop;
}

/* The loop that holds LOOP and no other beside it, or LW_NONE.  */
static int
sole_parent (const lw_search *search, int loop)
{
  const lw_site *site = search->site;
  return loop > 0 && site[loop].parent == loop - 1
                 && site[loop - 1].last == site[loop].last
             ? loop - 1
             : LW_NONE;
}

static void
grow_from (lw_search *search, int leaf)
{
  lw_site *site = &search->site[leaf];
  site->alone = site->rejected = (lw_trial){ .top = LW_NONE };
  for (int top = leaf; top != LW_NONE; top = sole_parent (search, top))
    {
      lw_trial now = try_nest (search, top, search->growth);
      bool taken = now.score.described
                   && (top == leaf
                       || (is_better (now.score, site->alone.score)
                           && !loses_parts (&now, &site->alone)));
      if (taken)
        site->alone = now;
      if (!taken || !now.score.understood)
        {
          site->rejected = now;
          break;
        }
    }
  site->chosen = site->alone;
  search->growth -= site->alone.score.growth;
}

/* The scores of the nests that have been chosen inside TOP, as one.  It is
   understood if all are and there are several.  */
static lw_score
score_inside (const lw_search *search, int top)
{
  lw_score sum = { .understood = true };
  int previous = LW_NONE, leaves = 0;
  for (int loop = top; loop <= search->site[top].last; loop++)
    {
      const lw_trial *part = &search->site[loop].chosen;
      if (!is_innermost (search, loop))
        continue;
      leaves++;
      sum.understood &= part->score.understood && !part->score.marked_in_place
                        && part->form < LW_IN_STRETCHES;
      if (part->top == previous)
        continue;
      previous = part->top;
      sum.pays |= part->score.pays;
      sum.tests |= part->score.tests;
      sum.merit += part->score.merit;
      sum.joined += part->score.joined;
      sum.growth += part->score.growth;
    }
  sum.understood &= leaves > 1;
  return sum;
}

/* One guard for all the leaves of TOP runs less often than theirs, but copies
   the work between them too.  So it must also save more, or add no more.  */
static void
share_guard (lw_search *search, int top)
{
  lw_score parts = score_inside (search, top);
  if (!parts.understood || !parts.tests)
    return;
  lw_trial whole = try_nest (search, top, search->growth + parts.growth);
  if (!is_better (whole.score, parts)
      || (search->use_cost_model && whole.score.merit == parts.merit
          && whole.score.growth > parts.growth))
    return;
  search->growth += parts.growth - whole.score.growth;
  for (int loop = top; loop <= search->site[top].last; loop++)
    search->site[loop].chosen = whole;
}

void
lw_search_function (lw_search *search)
{
  for (int i = 0; i < search->innermost_loops; i++)
    grow_from (search, search->order[i]);
  for (int top = search->sites - 1; top >= 0; top--)
    if (search->site[top].last - top < LW_MAX_LOOPS)
      share_guard (search, top);
}
