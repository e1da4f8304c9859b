/* Moves facts up to the earliest point from which they are sure to be met.  */

#ifndef LOOPWISE_ASSUME_VALUES_HOIST_H
#define LOOPWISE_ASSUME_VALUES_HOIST_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Moves FACTS.  Needs loops in normal form and scalar evolutions.  Returns the
   loops whose first test is all that keeps a fact from leaving them.  */
std::vector<class loop *> hoist_facts (const std::vector<edge> &facts);

/* Copies the first test of LOOP, one of those, ahead of it.  The caller
   updates SSA form.  */
void copy_first_test (class loop *loop);

}

#endif
