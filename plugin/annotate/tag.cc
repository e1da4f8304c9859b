/* A loop has no field for a plugin, so tags live in values of loop->safelen
   that GCC never makes, and that it copies and streams with the loop.  GCC
   reads a negative safelen as none, and one just under INT_MAX as ivdep.  */

#include "plugin/annotate/tag.h"

namespace loopwise
{

const int all_tags = TAG_DISABLE | TAG_FLATTEN;

unsigned
tags_of (const class loop *loop)
{
  if (loop->safelen < 0)
    return -loop->safelen & all_tags;
  return loop->safelen >= INT_MAX - all_tags ? INT_MAX - loop->safelen : 0;
}

void
set_tags (class loop *loop, unsigned tags)
{
  if (loop->safelen >= INT_MAX - all_tags)
    loop->safelen = INT_MAX - int (tags);
  else if (tags || loop->safelen < 0)
    loop->safelen = -int (tags);
}

bool
loop_disabled (const class loop *loop)
{
  for (; loop; loop = loop_outer (loop))
    if (tags_of (loop) & TAG_DISABLE)
      return true;
  return false;
}

void
attach_promise (class loop *loop, const lw_promise &promise, location_t,
                basic_block)
{
  if (promise.max != LW_NO_MAX)
    record_niter_bound (loop, promise.max, false, true);
}

}
