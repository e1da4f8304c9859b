/* Keeps chosen values from one run of GCC's invariant motion, without a change
   to the statements.  */

#ifndef LOOPWISE_HOLD_H
#define LOOPWISE_HOLD_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The values that the statements and PHIs in all loops define.  */
std::vector<tree> values_in_loops ();

/* Holds the definitions of NAMES, some of which may have been released.  The
   result is for let_go, which has to follow before a later pass makes a name.
 */
std::vector<unsigned> hold (const std::vector<tree> &names);
void let_go (const std::vector<unsigned> &held);

}

#endif
