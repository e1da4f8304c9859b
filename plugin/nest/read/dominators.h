/* What the code ahead of a nest has loaded and tested.  */

#ifndef LOOPWISE_NEST_DOMINATORS_H
#define LOOPWISE_NEST_DOMINATORS_H

#include "plugin/nest/read/values.h"

namespace loopwise
{

/* Reads the loads whose locations are unchanged when LOOP is entered.  */
void read_dominating_loads (value_reader &values, class loop *loop);

/* Reads the tests that every way to LOOP has passed.  */
void read_dominating_tests (value_reader &values, class loop *loop);

}

#endif
