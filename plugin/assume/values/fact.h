/* A fact is a branch of the plugin's to __builtin_unreachable.  GCC's range
   analysis reads it, it survives inlining and LTO, and it leaves no code.  */

#ifndef LOOPWISE_ASSUME_VALUES_FACT_H
#define LOOPWISE_ASSUME_VALUES_FACT_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Adds facts on an edge, one after the other.  Each must be true whenever the
   edge is taken.  A value may be an expression that cannot overflow.  Under
   flags that would turn a fact into code, none is added.  */
class fact_writer
{
public:
  fact_writer (edge where, location_t place) : m_edge (where), m_place (place)
  {
  }

  /* A CODE B, after the statements NEEDED.  */
  void holds (tree_code code, tree a, tree b, gimple_seq needed = nullptr);

  /* These leave out what VALUE's type cannot express.  CODE is GE_EXPR or
     LE_EXPR.  */
  void compares (tree value, tree_code code, const widest_int &limit);
  void divides (uint64_t divisor, tree value);
  void divides_if_positive (uint64_t divisor, tree value);

private:
  edge m_edge;
  location_t m_place;
};

/* The call that ends a fact's dead end.  */
gcall *build_dead_end (location_t place);

/* Whether any function of this compilation has been given a fact.  */
bool facts_written ();

/* Whether BB has only a call of __builtin_unreachable, whoever wrote it.  */
bool is_unreachable (basic_block bb);

/* The edge that a correct program takes from BB, if BB ends in a fact.  */
edge fact_at (basic_block bb);

/* Those edges in FN.  Splitting a block leaves them valid.  */
std::vector<edge> facts_in (function *fn);

/* FACT, after seeing to it that nothing else leads to its destination.  */
edge with_own_block (edge fact);

/* Likewise, the last of the facts that follow FACT with nothing between.  */
edge end_of_facts (edge fact);

/* The assignment that defines VALUE, or null.  */
gassign *assignment_of (tree value);

gcond *test_of (edge fact);

/* How the operands of FACT's test compare, or ERROR_MARK for floating point.
 */
tree_code relation_of (edge fact);

/* Whether STMT computes nothing but operands of facts.  */
bool only_feeds_facts (gimple *stmt);

/* Makes a fact of each part of FACT, if GCC has joined `a && b' into one test.
   Each can then move by itself, and GCC loses none when it deletes another.
   The caller has the CFG cleaned up.  */
void split_conjunction (edge fact);

/* Makes the test of FACT constant.  Likewise.  */
void forget (edge fact);

}

#endif
