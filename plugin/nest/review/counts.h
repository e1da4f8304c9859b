/* Keeps the nest pass from costing GCC the count of a loop.  */

#ifndef LOOPWISE_NEST_COUNTS_H
#define LOOPWISE_NEST_COUNTS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether GCC counts a loop around TOP by a value that comes out of TOP.  With
   two versions of TOP, that value would be a PHI that it cannot follow.  */
bool feeds_a_count (class loop *top);

/* The numbers of the loops that niter can count with no assumption.  */
std::vector<int> counted_loops ();

/* Ends the compilation if one of the loops that were COUNTED is still there,
   and niter can no longer count it.  */
void verify_counts (const std::vector<int> &counted);

}

#endif
