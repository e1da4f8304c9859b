/* Asm statements of the plugin's own.  Most hold only a comment, and are a
   mark that one pass leaves for a later one.  */

#ifndef LOOPWISE_ASM_H
#define LOOPWISE_ASM_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The texts of the volatile marks.  Those of a promise and a seal are stored
   in LTO objects.  */
const char promise_text[] = "/* loopwise promise */";
const char seal_text[] = "/* loopwise: sealed fact */";
const char pin_text[] = "/* loopwise: not to be speculated */";
const char slp_text[] = "/* loopwise: kept for SLP */";
const char switch_text[] = "/* loopwise: switch */";
const char tally_text[] = "/* loopwise: tally */";
const char count_text[] = "/* loopwise: count */";
const char no_distribution_text[] = "/* loopwise: not to be distributed */";
const char in_order_text[] = "/* loopwise: trips stay in order */";

/* Whether AS is one of those, and so does nothing when it runs.  */
bool is_mark (const gasm *as);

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

/* An asm of TEXT that makes RESULT, or a new name, of VALUE.  OUT and IN are
   their constraints.  */
gasm *build_asm_copy (const char *text, const char *out, const char *in,
                      tree value, tree result = NULL_TREE);

/* Starts BB with a volatile asm of TEXT, which has no operands.  */
void add_volatile_asm (basic_block bb, const char *text);

/* Those of the current function that have TEXT.  */
std::vector<gasm *> find_asms (const char *text);
void remove_asms (const char *text);

}

#endif
