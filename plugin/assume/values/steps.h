/* The steps that make facts about values, take them to the code that they
   simplify, and clear away what is left.  */

#ifndef LOOPWISE_ASSUME_VALUES_STEPS_H
#define LOOPWISE_ASSUME_VALUES_STEPS_H

#include "plugin/pass.h"

namespace loopwise
{

/* For LOOPWISE_ASSUME.  The third serves the functions that skip GCC's early
   optimisations.  */
extern const step isolate_conditions_step, conditions_step,
    conditions_unoptimised_step;

/* For the facts that early inlining brings into a function.  */
extern const step protect_inlined_facts_step;

/* Before inlining, after it, and after GCC has merged equal loads.  */
extern const step spread_step, spread_inlined_step, spread_loaded_step;

/* Ahead of GCC's loop passes, at their start, after its vectoriser, and at
   their end.  */
extern const step settle_step, revive_step, release_step, release_rest_step;

/* Before and after GCC chooses induction variables.  */
extern const step hide_counts_step, show_counts_step;

/* Whether FN had facts after inlining.  Valid until the loop passes end. */
bool has_promises (function *fn);

/* Whether it had those, or a loop whose promise has left no fact.  A max is
   still known then, as the loop's bound.  */
bool relies_on_promises (function *fn);

}

#endif
