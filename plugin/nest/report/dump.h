/* Writes the planner's work to the dump, under -fdump-tree-all-details.  */

#ifndef LOOPWISE_NEST_DUMP_H
#define LOOPWISE_NEST_DUMP_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Writes the tree of loops and the nodes of D, and returns an observer that
   writes its analyses and candidates.  */
lw_observer dump_nest (const description &d);

/* Writes the plan that is carried out, or why none is.  */
void dump_choice (const lw_choice &choice);

}

#endif
