/* Reads a loop's condition as two values that close in on each other.  */

#ifndef LOOPWISE_ASSUME_GAP_H
#define LOOPWISE_ASSUME_GAP_H

#include "plugin/assume/shape.h"

extern "C"
{
#include "lib/count/count.h"
}

namespace loopwise
{

/* The trees behind an lw_gap.  */
struct gap_trees
{
  tree low, high;   /* The two sides at the first test.  */
  tree sides[2];    /* The same at every test, before any extension.  */
  tree gap;         /* Unsigned, and in terms of what the sides are made of. */
  tree counter;     /* A side that moves, before any extension.  */
  affine_iv motion; /* Of COUNTER.  */
};

/* Whether the only test of SHAPE, which is stable and computes nothing
   invariant inside the loop, has a gap.  If so, fills GAP and TREES.  */
bool describe_gap (const loop_shape &shape, lw_gap &gap, gap_trees &trees);

/* How often the body of SHAPE's loop, which has a gap, can start by what GCC
   knows of its bound; or LW_NO_MAX.  */
uint64_t known_limit (const loop_shape &shape);

/* VALUE in the unsigned TYPE, with no arithmetic that can overflow.  */
tree modular (tree type, tree value);

}

#endif
