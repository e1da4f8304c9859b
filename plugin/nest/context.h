/* What the code ahead of a nest has loaded and tested.  */

#ifndef LOOPWISE_NEST_CONTEXT_H
#define LOOPWISE_NEST_CONTEXT_H

#include "plugin/nest/values.h"

namespace loopwise
{

/* Reads the loads whose locations are unchanged when LOOP is entered, and the
   tests that every way to it has passed.  */
void read_context (value_reader &values, class loop *loop);

}

#endif
