/* Reads and analyses a nest whose innermost loop may be unrolled.  */

#ifndef LOOPWISE_UNROLL_SHORT_NEST_H
#define LOOPWISE_UNROLL_SHORT_NEST_H

#include "plugin/nest/read/description.h"

extern "C"
{
#include "lib/unroll/unroll.h"
}

namespace loopwise
{

/* Whether the current function's short loops may be changed at all.  */
bool may_unroll (function *fn);

/* Puts the loops of the current function into the form that the reader needs,
   for as long as it lives.  */
struct normal_loops
{
  normal_loops ();
  ~normal_loops ();
};

/* Fills D for TOP, and returns its analysis, which lasts until the next call.
   Returns null unless all its statements are understood.  */
const lw_analysis *analyse_nest (description &d, class loop *top);

/* The same, but null too if its innermost loop must not be unrolled.  */
const lw_analysis *analyse_short_nest (description &d, class loop *top);

}

#endif
