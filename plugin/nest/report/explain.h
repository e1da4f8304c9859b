/* Puts a plan into the user's words.  */

#ifndef LOOPWISE_NEST_EXPLAIN_H
#define LOOPWISE_NEST_EXPLAIN_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* What was done, in TEXT; or why VERB was REFUSED.  */
struct remark
{
  remark_place place;
  const char *verb;
  refusal refused;
  change_text text;
};

refusal explain_verdict (const description &d, lw_verdict verdict);

std::string explain_test (const description &d, const lw_plan &plan,
                          const lw_test &test);

/* The remarks on LEAF.  Unless WITH_SPLIT, they are those for when the review
   has taken its split back.  */
std::vector<remark> explain_plan (const description &d,
                                  const lw_choice &choice, int leaf,
                                  bool with_split);

}

#endif
