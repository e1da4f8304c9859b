/* What keeps a promise from saying anything of a loop's bound.  */

#ifndef LOOPWISE_ASSUME_OBSTACLE_H
#define LOOPWISE_ASSUME_OBSTACLE_H

#include "plugin/assume/shape.h"
#include "plugin/remark.h"
#include "plugin/speculation.h"

namespace loopwise
{

struct obstacle
{
  lw_refusal why;      /* LW_ACCEPTED when there is none.  */
  std::string subject; /* For the refusal's sentence.  */

  explicit operator bool () const { return why != LW_ACCEPTED; }
};

/* The statements of LOOP, without those for debugging.  */
std::vector<gimple *> statements_of (const class loop *loop);

/* A way out of SHAPE's loop other than its condition, if there is one.  */
obstacle other_way_out (const loop_shape &shape);

/* Whether others could watch LOOP run, which makes it correct never to end. */
bool may_spin (const class loop *loop);

/* What makes TEST, the condition of LOOP, unstable.  If nothing, INVARIANTS
   gets the statements in LOOP that feed TEST and always give the same value,
   each after those that it needs.  */
obstacle instability (class loop *loop, gcond *test,
                      const definedness_map &definedness,
                      std::vector<gimple *> &invariants);

}

#endif
