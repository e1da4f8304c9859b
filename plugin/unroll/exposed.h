/* The loops around an unrolled one, and those near a folded counter.  They may
   now be innermost, with more invariants and plainer addresses, so they can
   lead GCC into the faults that a fast nest steers round; and here no plan
   stands between them and GCC.  */

#ifndef LOOPWISE_UNROLL_EXPOSED_H
#define LOOPWISE_UNROLL_EXPOSED_H

#include "plugin/pass.h"

namespace loopwise
{

/* Whether unrolling LOOP could make a computation that can trap invariant, in
   a nest that may stop short of it.  GCC moves such a one ahead of a call that
   does not return, an exception and a loop that does not end.  */
bool may_hasten_a_trap (class loop *loop);

/* Notes that LOOP, of the current function, is about to be unrolled.  */
void expose_loops_around (class loop *loop);

/* Notes that a value in LOOP is about to be folded.  That exposes the loops
   around it and inside it as well.  */
void expose_nest (class loop *loop);

/* Whether LOOP, or one inside it, will be kept from the vectoriser unless the
   nest pass rebuilds it.  */
bool will_be_shielded (const class loop *loop);

/* They come before and after the nest pass.  */
extern const step screen_step, shield_step;

}

#endif
