/* The steps that use or test each promise, and remove its markers.  */

#ifndef LOOPWISE_ASSUME_H
#define LOOPWISE_ASSUME_H

#include "plugin/pass.h"

namespace loopwise
{

/* The second serves the functions that skip GCC's early optimisations.  */
extern const step assume_step, assume_unoptimised_step;

/* Passes the facts on to GCC's vectoriser and unroller.  */
extern const step remind_step;

}

#endif
