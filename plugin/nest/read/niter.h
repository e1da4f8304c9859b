/* Hands the core what GCC's niter analysis says of a loop.  */

#ifndef LOOPWISE_NEST_NITER_H
#define LOOPWISE_NEST_NITER_H

#include "plugin/nest/read/values.h"

namespace loopwise
{

/* Fills all of NITER but its exit, for the EXIT of LOOP, and adds its nodes at
   the place of VALUES, which is ahead of LOOP.  Returns false if GCC has no
   count, or one that is no polynomial over a constant.  */
bool read_niter (value_reader &values, class loop *loop, edge exit,
                 lw_niter &niter);

}

#endif
