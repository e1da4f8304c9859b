/* Prepares loops for GCC's SLP vectoriser, which follows all its loop passes.
 */

#ifndef LOOPWISE_NEST_SLP_H
#define LOOPWISE_NEST_SLP_H

#include "plugin/pass.h"

namespace loopwise
{

/* Keeps the loop passes from the loop that BB is in.  The loop vectoriser
   would add ordered sums lane by lane, and predictive commoning would turn
   adjacent loads into a chain of registers.  */
void keep_for_slp (basic_block bb);

/* Adds to BB new names for VALUES, which are of one type, and returns them.
   The vectoriser will see the values make up vectors of LANES, and start its
   search from there: but for stores, it starts from nothing else.  */
std::vector<tree> write_slp_roots (basic_block bb, std::vector<tree> values,
                                   size_t lanes);

/* Takes away what those two have left, just ahead of the vectoriser.  */
extern const step open_to_slp_step;

}

#endif
