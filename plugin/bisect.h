/* The arguments 'skip' and 'limit', which find the change that breaks a
   program.  */

#ifndef LOOPWISE_BISECT_H
#define LOOPWISE_BISECT_H

#include "plugin/pass.h"
#include "plugin/remark.h"

namespace loopwise
{

/* Whether 'limit' allows one more change, at PLACE.  If so, the caller has to
   make it.  */
bool count_change (const remark_place &place);

/* The same, with a remark under VERB if not.  */
bool may_change (const remark_place &place, const char *verb);

/* Whether 'skip' names LOOP, one around it, or its function.  */
bool is_skipped (class loop *loop);

/* These disable what 'skip' names: as it is written, and after inlining, when
   a loop from a library has the place of its caller too.  */
extern const step skip_step, skip_inlined_step;

}

#endif
