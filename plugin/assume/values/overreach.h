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

#include "plugin/gcc.h"

namespace loopwise
{

/* Notes the names of FN that a fact speaks of, but that may be computed in a
   run which does not get to the fact.  Call it before the range pass, which
   may delete the fact.  */
void note_overreach (function *fn);

/* Erases the ranges of those names, and of any that have become such since. */
void erase_overreach (function *fn);

/* Adds to VERSIONS such names of any branch that takes the edge FACT.  */
void note_unsure_operands (edge fact, std::vector<unsigned> &versions);

/* The name that has VERSION now, if it can have a range; or null.  */
tree name_with_range (unsigned version);

/* Adds the fences that the facts of FN need.  */
void add_fences (function *fn);

bool is_fence (edge fact);

}

#endif
