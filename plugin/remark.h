/* Tells the user what was done to a loop, or why not, through -fopt-info.  A
   remark has under 200 characters; what does not fit follows in notes.  */

#ifndef LOOPWISE_REMARK_H
#define LOOPWISE_REMARK_H

#include "plugin/remark/name.h"
#include "plugin/remark/place.h"

extern "C"
{
#include "lib/refusal.h"
}

namespace loopwise
{

/* "'x' at line 33", or as much of that as STMT tells.  */
std::string culprit (gimple *stmt);

/* A change, told as "VERB NAMES PURPOSE, when CONDITIONS".  */
struct change_text
{
  std::string verb;               /* "versioned to keep" */
  std::vector<std::string> names; /* "'s->n'", "'s->sum'" */
  std::string purpose;            /* "in registers" */
  std::vector<std::string> conditions;
};

void remark_done (const remark_place &place, const change_text &change);

/* "loopwise: TEXT".  TEXT starts with a verb such as "flattened".  */
void remark_done (const remark_place &place, const std::string &text);

/* "loopwise: not VERB: " and the sentence for WHY, about SUBJECT.  */
std::string refusal_text (const char *verb, lw_refusal why,
                          const std::string &subject = "");
void remark_refused (const remark_place &place, const char *verb,
                     lw_refusal why, const std::string &subject = "");

}

#endif
