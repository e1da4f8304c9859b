/* Writes single statements of the fast nest and its guard.  */

#ifndef LOOPWISE_NEST_STATEMENTS_H
#define LOOPWISE_NEST_STATEMENTS_H

#include "plugin/nest/read/description.h"

namespace loopwise
{

/* Gives the value of a node, as a GIMPLE operand.  */
typedef std::function<tree (int)> node_values;

/* Each of these adds its statements to the end of BB, ahead of any branch.  */
void append (basic_block bb, gimple *stmt);
void append_sequence (basic_block bb, gimple_seq seq);
tree compute (basic_block bb, tree_code code, tree type, tree a, tree b);
tree convert_in (basic_block bb, tree type, tree value);

/* An SSA name for VALUE, in TYPE.  */
tree name_in (basic_block bb, tree type, tree value);

/* The unsigned type in which a value of WIDTH bits is computed.  */
tree unsigned_type_of (int width);

/* A copy of STMT, not yet placed, whose operands have VALUES and which sets
   RESULT, if it has one.  */
gimple *copy_statement (const description &d, basic_block bb, gimple *stmt,
                        const node_values &values, tree result);

/* A copy of the reference of ACCESS, whose parts have VALUES.  */
tree copy_reference (const description &d, basic_block bb, int access,
                     const node_values &values);

/* The same, to stand outside the loop for all accesses to its cell.  */
tree copy_moved_reference (const description &d, const lw_plan &plan,
                           basic_block bb, int access,
                           const node_values &values);

/* The sum, product or conversion N, made from VALUES so that it may wrap.  */
tree compute_wrapping (const description &d, basic_block bb, int n,
                       const node_values &values);

/* A new block of LOOP, placed after AFTER, that runs COUNT times.  */
basic_block new_block (basic_block after, class loop *loop,
                       profile_count count);

/* Ends FROM with a branch on COMPARISON to YES, with PROBABILITY, or NO.  */
void branch (basic_block from, tree comparison, basic_block yes,
             basic_block no, profile_probability probability);

void fall_through (basic_block from, basic_block to);

}

#endif
