/* What later passes are told about the loops of a fast nest.  */

#ifndef LOOPWISE_NEST_LOOP_INFO_H
#define LOOPWISE_NEST_LOOP_INFO_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Gives LOOP, which runs loop ID, what still holds of the original.  */
void inherit_loop_info (const description &d, const lw_plan &plan, int id,
                        class loop *loop);

/* The innermost loop, or the first of its two copies; and the second.  */
void mark_first_copy (const lw_plan &plan, class loop *loop);
void mark_remainder (const lw_plan &plan, class loop *loop);

/* Scales the profile of the original nest, which was entered ENTRIES times, to
   what the guard leaves it.  */
void demote_original (const region &r, profile_count entries);

}

#endif
