/* Which arithmetic the target does without a call into libgcc.  New code uses
   no other, as firmware may be linked without that library.  */

#ifndef LOOPWISE_ARITHMETIC_H
#define LOOPWISE_ARITHMETIC_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The most bits, up to 64, in which the current function multiplies inline. */
unsigned inline_multiply_width ();

/* The most bits in which the target has an instruction that divides.  */
unsigned divide_instruction_width ();

/* The most bits in which BB divides inline by any unsigned constant.  A power
   of two takes only a shift, at any width.  */
unsigned inline_divide_width (basic_block bb);

}

#endif
