/* [[loopwise::trip_count (min, max, multiple)]] and its GNU spelling, on the
   variable that a loop declares.  GCC shows a plugin no attribute of a
   statement.  */

#ifndef LOOPWISE_ATTRIBUTE_H
#define LOOPWISE_ATTRIBUTE_H

#include "plugin/annotate/complain.h"

namespace loopwise
{

void register_attributes ();

bool has_trip_count (tree decl);

/* Adds DECL's attributes to REQUEST; or complains and returns false.  */
bool add_attributes (lw_request &request, tree decl);

/* GCC shows a plugin the body of a constructor again for each of its clones.
 */
void remove_trip_count (tree decl);

/* Reports an attribute that is not on the variable of a loop.  */
void misplaced_attribute (location_t at);

}

#endif
