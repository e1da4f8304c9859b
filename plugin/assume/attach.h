/* Hands a promise that is bound to its loop over to the passes that use it. */

#ifndef LOOPWISE_ATTACH_H
#define LOOPWISE_ATTACH_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/promise.h"
}

namespace loopwise
{

/* Makes PROMISE, which is satisfiable and written at PRAGMA_LOCATION, travel
   with LOOP, or has it tested in check mode.  Call it once for each loop,
   right after the CFG is built; it splits edges.  BODY_START holds the
   MARK_BODY marker of LOOP.  CONDITION_END is entered exactly when LOOP's own
   condition ends it, and is null if that cannot happen.  */
void attach_promise (class loop *loop, const lw_promise &promise,
                     location_t pragma_location, basic_block body_start,
                     basic_block condition_end);

}

#endif
