/* Which SSA names are what a memory location holds.

   Redundancy elimination turns the reloads of a bound into a web of PHIs over
   several loads.  The whole web stands for one load.  */

#ifndef LOOPWISE_NEST_CONTENTS_H
#define LOOPWISE_NEST_CONTENTS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether STMT loads a register, and has no other effect.  */
bool is_plain_load (gimple *stmt);

/* Whether the references A and B are one location of one type, however they
   are spelled.  */
bool is_same_location (tree a, tree b);

/* A load of the location that holds the result of PHI in the memory STATE, or
   null.  PHI must dominate the place that has this state.  */
gimple *load_behind (gphi *phi, tree state);

}

#endif
