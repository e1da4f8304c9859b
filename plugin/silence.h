/* Keeps the copies of a loop from bringing new warnings.  GCC makes new
   statements of their accesses, which inherit a place but not a silence.  */

#ifndef LOOPWISE_SILENCE_H
#define LOOPWISE_SILENCE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Silences the accesses in LOOP, and the vectors and calls that they become.
   At a constant index GCC sees an overflow, or an element with no value, on
   paths that the program never takes.  */
void silence_accesses (class loop *loop);

/* Silences only the accesses in BB as they stand, so that a copy made earlier
   can still bring a warning.  */
void silence_block (basic_block bb);

/* Silences only the calls of memcpy and its kin that the stores in LOOP may
   become.  A guard that GCC sees through can leave them an absurd length.  */
void silence_library_calls (class loop *loop);

/* Does so once the loop passes have run.  */
extern const step silence_copies_step;

}

#endif
