/* Asm statements that hold only a comment, with which one pass leaves a mark
   for a later one.  */

#ifndef LOOPWISE_ASM_H
#define LOOPWISE_ASM_H

#include "plugin/gcc.h"

namespace loopwise
{

tree asm_operand (const char *constraint, tree value);

inline tree
asm_input (const gasm *as, unsigned i)
{
  return TREE_VALUE (gimple_asm_input_op (as, i));
}

inline tree
asm_output (const gasm *as, unsigned i)
{
  return TREE_VALUE (gimple_asm_output_op (as, i));
}

/* Starts BB with a volatile asm of TEXT, which has no operands.  */
void add_volatile_asm (basic_block bb, const char *text);

/* Those of the current function that have TEXT.  */
std::vector<gasm *> find_asms (const char *text);
void remove_asms (const char *text);

}

#endif
