/* Sums up what is known of the copies of one loop.  */

#ifndef LW_TOOLS_DIGEST_H
#define LW_TOOLS_DIGEST_H

#include "tools/loops.h"

/* Sets L's guard rate and its worst test.  */
void digest_guards (loop *l);

/* Chooses L's remarks: loopwise's and then GCC's, successes first.  */
void digest_remarks (loop *l);

/* An estimate of L's trips from the profile counts of its remarks.  */
uint64_t profiled_trips (const loop *l);

#endif
