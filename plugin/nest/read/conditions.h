/* Turns the conditions of branches into the core's comparisons.  */

#ifndef LOOPWISE_NEST_CONDITIONS_H
#define LOOPWISE_NEST_CONDITIONS_H

#include "plugin/nest/read/values.h"

namespace loopwise
{

/* The core's name for CODE.  Any that it has none for is LW_DIFFERENT.  */
lw_comparison comparison_of (tree_code code);
tree_code code_of (lw_comparison comparison);

/* Whether E is taken on a comparison of integers or pointers.  */
bool compares_integers (edge e);

/* When a switch takes one of its edges: if all the TESTS of its index hold. */
struct switch_cases
{
  bool known = false; /* There is such a list.  */
  std::vector<std::pair<lw_comparison, tree>> tests;
};

switch_cases cases_of (edge e);

/* Adds nodes of OPERATION for what holds when such an edge E is taken, and
   returns the last.  An LW_EXIT_TEST is always one node.  */
int read_condition (value_reader &values, lw_operation operation, edge e);

}

#endif
