/* GCC keeps the low bits that a branch implies only if it can record them for
   every use of a name, and often erases them again.  So a multiple of 16 is
   also written into the data flow, as

     carrier = (n /[exact] 16) << 4;

   GCC works out the bits afresh from that, and may move it like any other
   arithmetic.  Unlike `n & -16' it says by itself that it equals N, so it can
   be taken out again after any inlining, and costs nothing.  */

#ifndef LOOPWISE_ASSUME_VALUES_CARRIER_H
#define LOOPWISE_ASSUME_VALUES_CARRIER_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/count/low-bits.h"
}

namespace loopwise
{

/* Adds to STMTS a copy of NAME that shows the bits KNOWN, and returns it.  For
   a pointer that is __builtin_assume_aligned, which GCC removes itself.  */
tree build_carrier (gimple_seq *stmts, tree name, lw_low_bits known);

/* Whether STMT is the first of a carrier.  */
bool starts_carrier (const gimple *stmt);

bool has_carriers (function *fn);

/* Replaces the carriers of FN by the values that they carry, except those
   that a loop may use.  Of these, one that is inside a loop
   becomes a mask for good.  Call it before GCC moves invariants.  */
void settle_carriers (function *fn);

/* Replaces all the rest.  */
void release_carriers (function *fn);

}

#endif
