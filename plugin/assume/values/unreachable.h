/* What the program itself assumes, by a branch to __builtin_unreachable.

   GCC may give the tested value its range on all paths, as overreach.h shows.
   That holds until another computation is merged with it, and a loop that
   loopwise changes offers new ones.  */

#ifndef LOOPWISE_ASSUME_VALUES_UNREACHABLE_H
#define LOOPWISE_ASSUME_VALUES_UNREACHABLE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Erases such ranges, as LOOP is about to be changed.  It may be the root.  */
void forget_assumed_ranges (class loop *loop);

/* Also removes the branches, from which GCC would derive them again.  The
   control flow is left to be cleaned up.  */
void forget_assumptions (class loop *loop);

/* Notes the values ahead of the range pass, which may delete the branches.  */
extern const step note_assumptions_step;

}

#endif
