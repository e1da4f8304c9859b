/* Recovers the known low bits that GCC erases when it moves a statement.  */

#ifndef LOOPWISE_LOW_ZEROS_H
#define LOOPWISE_LOW_ZEROS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* How many low bits of VALUE are zero.  Its name is marked accordingly.  */
unsigned mark_low_zeros (tree value);

}

#endif
