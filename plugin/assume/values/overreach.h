/* Given

     n = *p;
     if (c)
       FACT (n >= 16), use (n);

   GCC's first range pass records the range for N itself, as no use of N comes
   without the fact.  A later pass may give N a use that does, by merging it
   with another load of *P.  So such ranges are erased in between.

   Later passes take what holds at the end of a block to hold all through it,
   though a call there may not return, or a volatile access stop the machine.
   So a block is made to end between those and a fact, by a fence: a fact that
   says nothing, and that GCC cannot delete until it has done with ranges.  */

#ifndef LOOPWISE_ASSUME_VALUES_OVERREACH_H
#define LOOPWISE_ASSUME_VALUES_OVERREACH_H

#include "plugin/pass.h"

namespace loopwise
{

/* Notes the names of FN that a fact speaks of, but that may be computed in a
   run which does not get to the fact.  Call it before the range pass, which
   may delete the fact.  */
void note_overreach (function *fn);

/* Erases the ranges of those names, and of any that have become such since. */
void erase_overreach (function *fn);

/* Does the same for what the program assumes by __builtin_unreachable, in a
   function whose values loopwise is about to load again or copy.  The step
   notes those names ahead of the range pass.  */
void erase_assumed_ranges (function *fn);
extern const step note_assumed_step;

/* Adds the fences that the facts of FN need.  */
void add_fences (function *fn);

bool is_fence (edge fact);

}

#endif
