#include "lib/annotation/promise.h"
#include "lib/gcd.h"

/* The least common multiple of A and B, or 0 if 64 bits cannot hold it.  */
static uint64_t
lcm (uint64_t a, uint64_t b)
{
  uint64_t product;
  if (!a || !b || __builtin_mul_overflow (a / lw_gcd (a, b), b, &product))
    return 0;
  return product;
}

/* The largest multiple of MULTIPLE that does not exceed N.  */
static uint64_t
round_down (uint64_t n, uint64_t multiple)
{
  return multiple ? n - n % multiple : 0;
}

lw_promise
lw_promise_empty (void)
{
  return (lw_promise){ .min = 0, .max = LW_NO_MAX, .multiple = 1, .avg = 0 };
}

bool
lw_promise_binds (lw_promise p)
{
  return p.min != 0 || p.max != LW_NO_MAX || p.multiple != 1;
}

lw_promise
lw_promise_combine (lw_promise a, lw_promise b)
{
  return (lw_promise){ .min = a.min > b.min ? a.min : b.min,
                       .max = a.max < b.max ? a.max : b.max,
                       .multiple = lcm (a.multiple, b.multiple),
                       .avg = b.avg ? b.avg : a.avg };
}

bool
lw_promise_satisfiable (lw_promise p)
{
  return round_down (p.max, p.multiple) >= p.min;
}

lw_clause
lw_promise_broken_by (lw_promise p, uint64_t count)
{
  if (count > p.max)
    return LW_CLAUSE_MAX;
  if (count < p.min)
    return LW_CLAUSE_MIN;
  if (round_down (count, p.multiple) != count)
    return LW_CLAUSE_MULTIPLE;
  return LW_NO_CLAUSE;
}

const char *
lw_clause_name (lw_clause clause)
{
  static const char *const names[] = { "", "max", "min", "multiple" };
  return names[clause];
}

uint64_t
lw_clause_value (lw_promise p, lw_clause clause)
{
  const uint64_t values[] = { 0, p.max, p.min, p.multiple };
  return values[clause];
}

lw_promise
lw_promise_tighten (lw_promise p)
{
  if (p.min)
    p.min = round_down (p.min - 1, p.multiple) + p.multiple;
  if (p.max != LW_NO_MAX || !p.multiple)
    p.max = round_down (p.max, p.multiple);
  return p;
}
