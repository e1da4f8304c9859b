/* Asks GCC's alias oracle about the accesses of a nest.  */

#ifndef LOOPWISE_NEST_CONFLICTS_H
#define LOOPWISE_NEST_CONFLICTS_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Fills D's conflicts, and the kinds of its accesses.  */
void read_conflicts (description &d);

/* A copy of REF with no 'restrict' that holds for only a part of D's nest.  */
tree copy_for_whole_nest (const description &d, tree ref);

/* Whether A and B reach their value through the same types and members.  */
bool is_same_path (tree a, tree b);

/* REF, changed so that its types tell the oracle nothing.  */
tree of_any_type (tree ref);

/* A copy of REF that owes nothing to 'restrict'.  That speaks only of accesses
   that the program makes: not of other paths, nor of a load that GCC has
   speculated.  */
tree without_restrict (tree ref);

/* Whether 'restrict' says the same of A and B.  */
bool is_equally_restricted (tree a, tree b);

}

#endif
