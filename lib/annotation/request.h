/* What the annotations on one loop ask for, once their arguments are numbers.
 */

#ifndef LW_REQUEST_H
#define LW_REQUEST_H

#include "lib/annotation/promise.h"

#define LW_MAX_UNROLL 65534

/* What one argument, or one bare word, stands for.  */
typedef enum lw_role
{
  LW_ROLE_NONE, /* A number that nothing uses.  */
  LW_ROLE_MIN,
  LW_ROLE_MAX,
  LW_ROLE_MAX_UNLESS_ZERO,     /* 0 says that there is none.  */
  LW_ROLE_MAX_UNLESS_ALL_ONES, /* 4294967295 says so.  */
  LW_ROLE_MULTIPLE,
  LW_ROLE_AVG,
  LW_ROLE_LIKELY_MIN,
  LW_ROLE_LIKELY_MAX,
  LW_ROLE_LIKELY_COUNT,
  LW_ROLE_UNROLL,
  LW_ROLE_FLATTEN,
  LW_ROLE_DISABLE
} lw_role;

typedef enum lw_value_fault
{
  LW_VALUE_ACCEPTED,
  LW_ZERO_MULTIPLE,
  LW_UNROLL_TOO_LARGE,
  LW_UNSATISFIABLE
} lw_value_fault;

typedef struct lw_request
{
  lw_promise promise; /* Always satisfiable.  */
  uint64_t likely_min, likely_max;
  uint64_t likely_sum, likely_counts;
  unsigned unroll; /* As in "#pragma GCC unroll": 1 forbids it; 0 is unset.  */
  bool flatten, disable;
} lw_request;

lw_request lw_request_empty (void);

/* Adds VALUE in ROLE to R, or leaves R alone and says why not.  */
lw_value_fault lw_request_add (lw_request *r, lw_role role, uint64_t value);

/* R's promise, with its hints boiled down to one average that fits it.  */
lw_promise lw_request_promise (const lw_request *r);

#endif
