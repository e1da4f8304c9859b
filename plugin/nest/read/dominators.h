/* What the code ahead of a nest has loaded and tested.  */

#ifndef LOOPWISE_NEST_DOMINATORS_H
#define LOOPWISE_NEST_DOMINATORS_H

#include "plugin/nest/read/values.h"

namespace loopwise
{

/* Reads the loads whose locations are unchanged when LOOP is entered, and the
   tests that every way to it has passed.  */
void read_dominating_facts (value_reader &values, class loop *loop);

}

#endif
