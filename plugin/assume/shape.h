/* Finds the parts of a promised loop from its markers.  */

#ifndef LOOPWISE_ASSUME_SHAPE_H
#define LOOPWISE_ASSUME_SHAPE_H

#include "plugin/assume/marker.h"

namespace loopwise
{

struct loop_shape
{
  class loop *loop; /* Null if the markers no longer show one loop.  */
  edge body;        /* Taken once for each start of the body.  */
  std::vector<basic_block> head; /* From the header to BODY's source.  */
  std::vector<edge> ends;        /* The exits of the loop's own condition.  */
  std::vector<edge> other_exits; /* Those that a correct program may take.  */

  bool
  in_head (basic_block bb) const
  {
    return !dominated_by_p (CDI_DOMINATORS, bb, body->dest);
  }

  /* The condition, if it is one test that every iteration makes.  */
  gcond *only_test () const;

  /* Whether the condition is tested ahead of the body's first start.  */
  bool tests_first () const;

  /* Whether the body is sure to start after each execution of the latch.  */
  bool starts_with_body () const;

  /* Whether HEAD can be copied, and is short enough for that.  */
  bool head_copies () const;
};

/* Splits the block at MARKED's body marker, to make the edge BODY.  Call it on
   every promise of a function before taking the shape of any.  */
void split_at_body (const marked_promise &marked);

loop_shape shape_of (const marked_promise &marked);

/* Whether the condition always ends the loop of MARKED at the same COUNT, with
   no branch that leaves sooner.  */
bool constant_count (const marked_promise &marked, const loop_shape &shape,
                     uint64_t *count);

}

#endif
