#include "plugin/arithmetic.h"

namespace loopwise
{

namespace
{

/* The widest of 8 to 64 bits at which the target has an instruction for CODE,
   or 0.  */
unsigned
widest_instruction (rtx_code code)
{
  for (unsigned bits = 64; bits >= 8; bits /= 2)
    {
      scalar_int_mode mode;
      if (int_mode_for_size (bits, false).exists (&mode)
          && have_insn_for (code, mode))
        return bits;
    }
  return 0;
}

}

unsigned
inline_multiply_width ()
{
  unsigned bits = widest_instruction (MULT);
  return bits == 32 && BITS_PER_WORD == 32 && has_widening_multiply () ? 64
                                                                       : bits;
}

unsigned
divide_instruction_width ()
{
  return std::min (has_division_with_remainder () ? inline_multiply_width ()
                                                  : widest_instruction (UDIV),
                   unsigned (BITS_PER_WORD));
}

unsigned
inline_divide_width (basic_block bb)
{
  /* Without the instruction GCC multiplies by the reciprocal, but only in code
     that it takes to be hot.  In a function that runs once, a block behind a
     guard is not.  */
  bool stays_hot = optimize_bb_for_speed_p (bb)
                   && cgraph_node::get (current_function_decl)->frequency
                          >= NODE_FREQUENCY_NORMAL;
  if (stays_hot && has_widening_multiply ())
    return std::min (inline_multiply_width (), unsigned (BITS_PER_WORD));
  return divide_instruction_width ();
}

}
