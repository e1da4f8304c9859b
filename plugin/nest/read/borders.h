/* The branches and functions of a loop at which it could be split.  */

#ifndef LOOPWISE_NEST_BORDERS_H
#define LOOPWISE_NEST_BORDERS_H

#include "plugin/nest/read/region.h"
#include "plugin/nest/read/variation.h"

extern "C"
{
#include "lib/nest/model/nest.h"
}

namespace loopwise
{

/* A statement as one of the core's functions of a COUNTER and a BOUND.  */
struct border_function
{
  lw_function function = LW_OPAQUE;
  tree counter = NULL_TREE, bound = NULL_TREE;

  /* Of a comparison: what mostly holds, and its result then.  */
  lw_comparison usual = LW_SAME;
  bool result = false;
};

/* STMT, in the innermost LOOP whose variations are VALUES.  */
border_function border_function_of (class loop *loop, const variations &values,
                                    gimple *stmt);

/* Whether the one loop of R, less the edges in COLD, may have borders.  If so,
   adds the edges that a stretch between them is not to take.  */
bool find_stretch (const region &r, std::set<edge> &cold);

}

#endif
