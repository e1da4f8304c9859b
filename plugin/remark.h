/* Tells the user what was done to a loop, or why not, through -fopt-info.  */

#ifndef LOOPWISE_REMARK_H
#define LOOPWISE_REMARK_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/refusal.h"
}

namespace loopwise
{

/* Whether E leads straight to a call that does not return.  */
bool is_fatal (edge e);

/* Where LOOP stands in the source.  Take it before rewriting the loop.  */
dump_user_location_t loop_place (class loop *loop);

/* VALUE, an SSA name, declaration or memory reference, as the user would
   write it: "n", "im->size", "y * w".  */
std::string user_name (tree value);

/* "'x' at line 33", or as much of that as STMT tells.  */
std::string culprit (gimple *stmt);

/* "loopwise: TEXT".  TEXT starts with a verb such as "flattened".  */
void remark_done (const dump_user_location_t &place, const std::string &text);

/* "loopwise: not VERB: " and the sentence for WHY, about SUBJECT.  */
std::string refusal_text (const char *verb, lw_refusal why,
                          const std::string &subject = "");
void remark_refused (const dump_user_location_t &place, const char *verb,
                     lw_refusal why, const std::string &subject = "");

}

#endif
