/* Makes up single loops that are fast only for some trips, or that a guard has
   to approach step by step.  */

#ifndef NEST_IDIOMS_H
#define NEST_IDIOMS_H

#include "testsuite/core/nest-builder.h"

/* These two are in stretches.  */
const program *make_up_borders (machine target);
const program *make_up_ring (machine target);

const program *make_up_periods (machine target);

/* Containers that check each index, so that loads follow stores.  */
const program *make_up_containers (machine target);

#endif
