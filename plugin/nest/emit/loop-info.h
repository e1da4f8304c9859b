/* What later passes are told about the loops of a fast nest.  */

#ifndef LOOPWISE_NEST_LOOP_INFO_H
#define LOOPWISE_NEST_LOOP_INFO_H

#include "plugin/nest/read/description.h"
#include "plugin/nest/review/switch.h"

namespace loopwise
{

/* Gives LOOP, which runs loop ID, what still holds of the original.  */
void inherit_loop_info (const description &d, const lw_plan &plan, int id,
                        class loop *loop);

/* A leaf, or the first of its two copies; and the second, which learns its
   bound from the REVIEW if there is one.  */
void mark_first_copy (const lw_action &action, class loop *loop);
void mark_remainder (const lw_action &action, class loop *loop,
                     review_switch *review);

/* More branches can keep GCC from seeing that a variable is used only where it
   is set.  So it is not to warn of those that the nest D may find unset.  */
void silence_unset_variables (const description &d);

/* Scales the profile of the original nest, which was entered ENTRIES times, to
   what the guard leaves it, and keeps it from bringing warnings.  */
void demote_original (const region &r, profile_count entries);

/* LOOP runs the rows that do not fill a group of ROWS.  */
void mark_last_rows (int rows, class loop *loop);

}

#endif
