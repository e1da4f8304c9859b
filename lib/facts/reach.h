/* Which values are made from a loop's counters, and how far from the loop.
   This is the cheap scan that keeps the prover away from everything else.  */

#ifndef LW_FACTS_REACH_H
#define LW_FACTS_REACH_H

#include "lib/facts/prover.h"

typedef struct lw_reach
{
  int loop;     /* The nearest whose counter it is made from, or none.  */
  int distance; /* In blocks past that loop; 0 inside it.  */
  int length;   /* In operations from the counter.  */
  int opaque;   /* The last block with an input of which nothing is known.  */
} lw_reach;

/* The reach of each value of PROVER's function, to be freed by the caller, or
   null if memory is short.  */
lw_reach *lw_find_reach (const lw_prover *prover);

#endif
