/* What GCC and the target make of single statements and of loops.  */

#ifndef LOOPWISE_NEST_TARGET_H
#define LOOPWISE_NEST_TARGET_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Fills in what the cost model asks of NODE, which STMT makes in TYPE.  */
void read_traits (lw_node &node, gimple *stmt, tree type);

/* Whether the target can put a vector of TYPE in any order.  */
bool has_any_shuffle (tree type);

/* Notes in D the trip counts and the sizes of objects that GCC knows.  */
void read_gcc_analyses (description &d);

/* Answers lw_nest's FOLLOWS.  */
bool is_followed (const description &d, int leaf, int access);

/* The plugin's arguments and the current function's flags.  */
lw_policy read_policy ();

/* Whether VALUE is a pointer whose place in a vector GCC knows or chooses.  */
bool is_placed (tree value);

/* Whether a program means to take E every time, and not the other edge.  */
bool is_expected (edge e);

}

#endif
