#include "lib/annotation/request.h"

lw_request
lw_request_empty (void)
{
  return (lw_request){ .promise = lw_promise_empty () };
}

static lw_value_fault
add_promise (lw_request *r, lw_promise p)
{
  p = lw_promise_combine (r->promise, p);
  if (!lw_promise_satisfiable (p))
    return LW_UNSATISFIABLE;
  r->promise = p;
  return LW_VALUE_ACCEPTED;
}

lw_value_fault
lw_request_add (lw_request *r, lw_role role, uint64_t value)
{
  lw_promise p = lw_promise_empty ();
  switch (role)
    {
    case LW_ROLE_NONE:
      break;
    case LW_ROLE_MIN:
      p.min = value;
      break;
    case LW_ROLE_MAX:
      p.max = value;
      break;
    case LW_ROLE_MAX_UNLESS_ZERO:
      p.max = value ? value : LW_NO_MAX;
      break;
    case LW_ROLE_MAX_UNLESS_ALL_ONES:
      p.max = value == UINT32_MAX ? LW_NO_MAX : value;
      break;
    case LW_ROLE_MULTIPLE:
      if (!value)
        return LW_ZERO_MULTIPLE;
      p.multiple = value;
      break;
    case LW_ROLE_AVG:
      p.avg = value;
      break;
    case LW_ROLE_LIKELY_MIN:
      r->likely_min = value;
      break;
    case LW_ROLE_LIKELY_MAX:
      r->likely_max = value == UINT32_MAX ? 0 : value;
      break;
    case LW_ROLE_LIKELY_COUNT:
      if (__builtin_add_overflow (r->likely_sum, value, &r->likely_sum))
        r->likely_sum = UINT64_MAX;
      r->likely_counts++;
      break;
    case LW_ROLE_UNROLL:
      if (value > LW_MAX_UNROLL)
        return LW_UNROLL_TOO_LARGE;
      r->unroll = value ? (unsigned) value : 1;
      break;
    case LW_ROLE_FLATTEN:
      r->flatten = true;
      break;
    case LW_ROLE_DISABLE:
      r->disable = true;
      break;
    }
  return add_promise (r, p);
}

/* A likely minimum alone gives no average: "at least 1" would pass a long
   loop off as too short to vectorise.  */
static uint64_t
average (const lw_request *r)
{
  if (r->promise.avg)
    return r->promise.avg;
  if (r->likely_counts)
    return r->likely_sum / r->likely_counts;
  if (r->likely_min > r->likely_max)
    return 0;
  return r->likely_max - (r->likely_max - r->likely_min) / 2;
}

lw_promise
lw_request_promise (const lw_request *r)
{
  lw_promise p = r->promise;
  p.avg = average (r);
  if (p.avg > p.max)
    p.avg = p.max;
  return p;
}
