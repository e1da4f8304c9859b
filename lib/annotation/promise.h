/* What the programmer says about the trip count of one loop.  */

#ifndef LW_PROMISE_H
#define LW_PROMISE_H

#include <stdbool.h>
#include <stdint.h>

#define LW_NO_MAX UINT64_MAX

/* The trip count is the number of times that the body starts.  */
typedef struct lw_promise
{
  uint64_t min;      /* The condition ends the loop at no smaller count.  */
  uint64_t max;      /* The body starts no more often; or LW_NO_MAX.  */
  uint64_t multiple; /* Divides any count at which the condition ends it.  */
  uint64_t avg;      /* A hint, never relied on; 0 when there is none.  */
} lw_promise;

#endif
