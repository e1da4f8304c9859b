/* What the code ahead of a nest has loaded and tested.  */

#ifndef LOOPWISE_NEST_DOMINATORS_H
#define LOOPWISE_NEST_DOMINATORS_H

#include "plugin/nest/read/values.h"

namespace loopwise
{

/* Reads the loads whose locations are unchanged when LOOP is entered.  */
void read_dominating_loads (value_reader &values, class loop *loop);

/* Takes 'restrict' from the loads ahead of the nest of D that it repeats under
   another.  GCC may have speculated one, and RTL CSE would reuse its value for
   a load that leaves the nest, across a store that it only seems to miss.  */
void unrestrict_earlier_loads (const description &d);

/* Reads the tests that every way to LOOP has passed.  */
void read_dominating_tests (value_reader &values, class loop *loop);

}

#endif
