/* Which way a branch of a loop goes in most trips, away from the borders of an
   array and from the wrap of a ring.  This is a guess from the shape of the
   code.  The guard tests it, so a wrong one makes no wrong code.  */

#ifndef LW_FORKS_H
#define LW_FORKS_H

#include "lib/nest/model/nest.h"

/* A test that reads no data.  Way 0 is taken if "counter COMPARISON bound". */
typedef struct lw_fork
{
  lw_comparison comparison;
  bool has_counter;     /* If not, it is invariant.  */
  bool is_ring;         /* As in lw_node.  */
  bool bound_ends_loop; /* The loop's own bound is made from the same value. */
  bool bound_is_constant;
  int64_t bound;
  int work[2]; /* The accesses and branches that only that way leads to.  */
} lw_fork;

/* 0 or 1; or LW_NONE if nothing speaks for either.  */
int lw_usual_way (const lw_fork *fork);

#endif
