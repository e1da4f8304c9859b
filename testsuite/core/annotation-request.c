/* Requests, against the set of counts that they allow.  */

#include "lib/annotation/request.h"
#include "testsuite/test.h"

/* Every clause is at most this, so no least common multiple is above 216.  */
#define LARGEST 6
#define COUNTS 256

static bool
allows (lw_role role, uint64_t value, uint64_t count)
{
  switch (role)
    {
    case LW_ROLE_MIN:
      return count >= value;
    case LW_ROLE_MAX_UNLESS_ZERO:
      return !value || count <= value;
    case LW_ROLE_MAX:
    case LW_ROLE_MAX_UNLESS_ALL_ONES:
      return count <= value;
    case LW_ROLE_MULTIPLE:
      return count % value == 0;
    default:
      return true;
    }
}

/* Tries every way of adding DEPTH more arguments to R, which allows BEFORE. */
static void
extend (lw_request r, const bool *before, int depth)
{
  lw_promise p = lw_request_promise (&r);
  CHECK (p.avg <= p.max);
  for (uint64_t count = 0; count < COUNTS; count++)
    CHECK (before[count] == !lw_promise_broken_by (p, count));
  for (lw_role role = LW_ROLE_NONE; depth && role <= LW_ROLE_DISABLE; role++)
    for (uint64_t value = role == LW_ROLE_MULTIPLE; value <= LARGEST; value++)
      {
        bool after[COUNTS], any = false;
        for (uint64_t count = 0; count < COUNTS; count++)
          any |= after[count] = before[count] && allows (role, value, count);
        lw_request next = r;
        CHECK (lw_request_add (&next, role, value)
               == (any ? LW_VALUE_ACCEPTED : LW_UNSATISFIABLE));
        extend (next, any ? after : before,
                role <= LW_ROLE_MULTIPLE ? depth - 1 : 0);
      }
}

static uint64_t
average (lw_role first, uint64_t a, lw_role second, uint64_t b)
{
  lw_request r = lw_request_empty ();
  CHECK (!lw_request_add (&r, first, a) && !lw_request_add (&r, second, b));
  return lw_request_promise (&r).avg;
}

int
main (void)
{
  bool all[COUNTS];
  for (int count = 0; count < COUNTS; count++)
    all[count] = true;
  lw_request r = lw_request_empty ();
  extend (r, all, 3);

  CHECK (lw_request_add (&r, LW_ROLE_MULTIPLE, 0) == LW_ZERO_MULTIPLE);
  CHECK (lw_request_add (&r, LW_ROLE_UNROLL, 65535) == LW_UNROLL_TOO_LARGE);
  CHECK (!lw_request_add (&r, LW_ROLE_UNROLL, 0) && r.unroll == 1);
  CHECK (!lw_request_add (&r, LW_ROLE_MAX_UNLESS_ALL_ONES, UINT32_MAX)
         && r.promise.max == LW_NO_MAX);

  CHECK (average (LW_ROLE_LIKELY_MIN, 10, LW_ROLE_LIKELY_MAX, 20) == 15);
  CHECK (average (LW_ROLE_LIKELY_MIN, 1, LW_ROLE_NONE, 0) == 0);
  CHECK (average (LW_ROLE_LIKELY_MIN, 1, LW_ROLE_LIKELY_MAX, UINT32_MAX) == 0);
  CHECK (average (LW_ROLE_AVG, 7, LW_ROLE_LIKELY_COUNT, 99) == 7);
  CHECK (average (LW_ROLE_AVG, 99, LW_ROLE_MAX, 8) == 8);
  CHECK (average (LW_ROLE_LIKELY_COUNT, UINT64_MAX, LW_ROLE_LIKELY_COUNT, 9)
         == UINT64_MAX / 2);
}
