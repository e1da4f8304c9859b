/* Once GCC has interchanged one nest, it runs invariant motion over the whole
   function.  If a change is what let it, other loops reach the vectoriser
   simpler than under stock GCC.  So a fragile loop that loses a statement to
   that pass is kept from the vectoriser.  */

#ifndef LOOPWISE_INTERCHANGE_H
#define LOOPWISE_INTERCHANGE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Marks the loops of FN that are not known to be safe from the vectoriser's
   faults.  It comes ahead of the fast nests, which answer for themselves.  */
void mark_fragile_loops (function *fn);

/* They come before the tags are cleared, and after interchange.  */
extern const step watch_fragile_step, shield_fragile_step;

}

#endif
