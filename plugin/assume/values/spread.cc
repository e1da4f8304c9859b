/* The life of a fact once it is written.

   Early, and again after inlining, it moves up as far as it holds, and its
   multiple goes to the users that follow.  GCC's propagation of constants and
   ranges does the rest.  After that, a fact that is still in a loop would only
   be a second exit, so it goes.  The carriers stay until the loop passes have
   used them.  */

#include "plugin/annotate/tag.h"
#include "plugin/assume/blocks.h"
#include "plugin/assume/values/carrier.h"
#include "plugin/assume/values/fact.h"
#include "plugin/assume/values/hoist.h"
#include "plugin/assume/values/implied.h"
#include "plugin/assume/values/multiple.h"
#include "plugin/assume/values/overreach.h"
#include "plugin/assume/values/recount.h"
#include "plugin/assume/values/steps.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* A fact leaves one loop whose first test is in its way in each round.  */
const unsigned most_rounds = 4;

/* The function that had facts or carriers after inlining.  GCC takes one at a
   time through the passes from there on.  */
function *promising;

/* The funcdef_no of the last one that had a promised loop by then.  */
int with_promised_loop = -1;

void
spread_multiples (function *fn)
{
  calculate_dominance_info (CDI_DOMINATORS);
  for (edge fact : facts_in (fn))
    spread_multiple (fact);
}

/* Returns whether it has rotated a loop, which it does only if MAY_ROTATE.  */
bool
hoist_once (function *fn, bool may_rotate)
{
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  std::vector<class loop *> blocking = hoist_facts (facts_in (fn));
  scev_finalize ();
  if (!may_rotate)
    blocking.clear ();
  for (class loop *loop : blocking)
    copy_first_test (loop);
  update_ssa (TODO_update_ssa);
  loop_optimizer_finalize ();
  loops_state_set (fn, LOOPS_NEED_FIXUP);
  cleanup_tree_cfg ();
  return !blocking.empty ();
}

/* A name that is computed on a fact's way up is known only below it, so
   multiples spread from both places.  */
unsigned
spread (function *fn, unsigned rotations)
{
  if (facts_in (fn).empty ())
    return 0;
  spread_multiples (fn);
  while (hoist_once (fn, rotations > 0))
    rotations--;
  spread_multiples (fn);
  return TODO_cleanup_cfg;
}

/* GCC may delete a fact, or split it off, and keep the ranges that it gave. */
unsigned
protect_facts (function *fn)
{
  if (!facts_in (fn).empty ())
    bar_code_folding (fn);
  return 0;
}

unsigned
spread_early (function *fn)
{
  std::vector<edge> facts = facts_in (fn);
  if (facts.empty ())
    return 0;
  bar_code_folding (fn);
  for (edge fact : facts)
    split_conjunction (fact);
  cleanup_tree_cfg ();
  return TODO_cleanup_cfg | spread (fn, most_rounds);
}

/* Rotation would now spoil the estimated profile.  */
unsigned
spread_inlined (function *fn)
{
  promising = !facts_in (fn).empty () || has_carriers (fn) ? fn : nullptr;
  for (class loop *loop : loops_of (fn))
    if (tags_of (loop) & TAG_PROMISED)
      with_promised_loop = fn->funcdef_no;
  return spread (fn, 0);
}

unsigned
spread_loaded (function *fn)
{
  unsigned todo = spread (fn, 0);
  if (number_of_loops (fn) > 1 && flag_tree_loop_optimize)
    for (edge fact : facts_in (fn))
      if (!loop_outer (fact->src->loop_father))
        preserve_bits (fact);
  note_overreach (fn);
  add_fences (fn);
  return todo;
}

unsigned
settle (function *fn)
{
  erase_overreach (fn);

  /* GCC may have taken the carriers out, while it had the facts.  */
  calculate_dominance_info (CDI_DOMINATORS);
  for (edge fact : facts_in (fn))
    if (loop_outer (fact->src->loop_father) && fact->src->loop_father->inner)
      spread_multiple (fact);

  unsigned todo = 0;
  for (edge fact : facts_in (fn))
    if (loop_outer (fact->src->loop_father) && !is_fence (fact))
      {
        forget (fact);
        todo = TODO_cleanup_cfg;
      }
  settle_carriers (fn);
  return todo;
}

/* Brings back the carriers that GCC has folded, for the passes of the plugin's
   that read them.  A loop in a nest gets its counter only after those, as that
   would hide how the rows follow each other.  */
unsigned
revive (function *fn)
{
  for (edge fact : facts_in (fn))
    if (is_preserved (fact) && !loop_outer (fact->src->loop_father))
      spread_multiple (fact);
  scev_reset ();
  std::vector<class loop *> outermost;
  for (class loop *loop = current_loops->tree_root->inner; loop;
       loop = loop->next)
    outermost.push_back (loop);
  recount_loops (outermost);
  return 0;
}

unsigned
release (function *fn)
{
  release_carriers (fn);
  if (scev_initialized_p ())
    scev_reset ();
  return 0;
}

unsigned
release_rest (function *fn)
{
  promising = nullptr;
  return release (fn);
}

bool
may_have_facts (function *)
{
  return facts_written () && !optimize_debug;
}

bool
always (function *)
{
  return true;
}

}

bool
has_promises (function *fn)
{
  return fn == promising;
}

bool
relies_on_promises (function *fn)
{
  return has_promises (fn) || with_promised_loop == fn->funcdef_no;
}

const step protect_inlined_facts_step
    = { "*lw-protect-facts", PASS_POS_INSERT_AFTER, "tree-einline",
        may_have_facts, protect_facts };
const step spread_step = { "lw-spread", PASS_POS_INSERT_BEFORE,
                           "tree-mergephi1", may_have_facts, spread_early };

const step spread_inlined_step = { "lw-respread", PASS_POS_INSERT_BEFORE,
                                   "tree-ccp2", always, spread_inlined };

/* Only now does a condition that reads memory share its loads with the code
   that follows.  */
const step spread_loaded_step
    = { "lw-reach", PASS_POS_INSERT_BEFORE, "tree-mergephi2", has_promises,
        spread_loaded };
const step settle_step = { "lw-settle", PASS_POS_INSERT_BEFORE, "tree-ch2",
                           has_promises, settle };
const step revive_step = { "lw-revive", PASS_POS_INSERT_BEFORE,
                           "tree-unswitch", has_promises, revive };
const step release_step = { "lw-release", PASS_POS_INSERT_BEFORE,
                            "tree-cunroll", has_promises, release };

/* GCC skips its loop passes if the last loop has gone by then.  */
const step release_rest_step = { "lw-release-rest", PASS_POS_INSERT_BEFORE,
                                 "tree-reassoc2", has_promises, release_rest };

}
