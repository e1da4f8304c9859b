/* Whether GCC may do several iterations of a loop at once, by vectorising or
   unrolling it.  Only then is a multiple worth any code.  */

#ifndef LOOPWISE_ASSUME_BLOCKS_H
#define LOOPWISE_ASSUME_BLOCKS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether the flags and the target allow it in the current function.  */
bool makes_blocks ();

bool may_run_in_blocks (class loop *loop);

/* How many low bits of LOOP's count GCC's vectoriser will take to be 0.  */
unsigned low_zeros_of_count (class loop *loop);

}

#endif
