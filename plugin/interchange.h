/* Once GCC has interchanged one nest, it runs invariant motion over the whole
   function.  If a change is what let it, other loops would reach the later
   passes simpler than under stock GCC, and so the bugs in docs/gcc-bugs.md. In
   a changed function that motion gets only what the interchange itself has
   made invariant, and then harmless arithmetic in the interchanged loops.  */

#ifndef LOOPWISE_INTERCHANGE_H
#define LOOPWISE_INTERCHANGE_H

#include "plugin/pass.h"

namespace loopwise
{

/* They come straight before and after loop interchange.  */
extern const step hold_invariants_step, free_invariants_step;

}

#endif
