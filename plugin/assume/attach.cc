#include "plugin/assume/attach.h"
#include "plugin/annotate/tag.h"

namespace loopwise
{

void
attach_promise (class loop *loop, const lw_promise &promise, location_t,
                basic_block, basic_block)
{
  if (promise.max != LW_NO_MAX)
    record_niter_bound (loop, promise.max, false, true);
  note_relied_on (loop);
}

}
