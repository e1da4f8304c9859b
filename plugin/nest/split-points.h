/* Keeps GCC from splitting the loops around a fast nest.  */

#ifndef LOOPWISE_NEST_SPLIT_POINTS_H
#define LOOPWISE_NEST_SPLIT_POINTS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Leaves -fsplit-loops no test of LOOP's counter at which to split LOOP.  */
void hide_split_points (class loop *loop);

}

#endif
