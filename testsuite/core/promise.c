/* Promises against the sets of counts that they admit.  */

#include "lib/annotation/promise.h"
#include "lib/count/divisible.h"
#include "testsuite/test.h"

#define LARGEST 7  /* Of a clause.  */
#define COUNTS 64u /* Beyond any least common multiple of two.  */

static uint64_t
admitted (lw_promise p)
{
  uint64_t set = 0;
  for (uint64_t n = 0; n < COUNTS; n++)
    if (n >= p.min && n <= p.max && (p.multiple ? n % p.multiple : n) == 0)
      set |= UINT64_C (1) << n;
  return set;
}

static void
check_one (lw_promise p)
{
  uint64_t set = admitted (p);
  CHECK (lw_promise_satisfiable (p) == (set != 0));
  CHECK (lw_promise_binds (p) == (set != UINT64_MAX));
  for (uint64_t n = 0; n < COUNTS; n++)
    {
      lw_clause broken = lw_promise_broken_by (p, n);
      CHECK ((broken == LW_NO_CLAUSE) == (set >> n & 1));
      CHECK ((broken == LW_CLAUSE_MAX) == (n > p.max));
      CHECK ((broken == LW_CLAUSE_MIN) == (n <= p.max && n < p.min));
    }
  if (!set)
    return;
  lw_promise tight = lw_promise_tighten (p);
  CHECK (admitted (tight) == set);
  CHECK (tight.min == (uint64_t) __builtin_ctzll (set));
  CHECK (tight.max == LW_NO_MAX ? p.max == LW_NO_MAX : set >> tight.max == 1);
}

static void
check_small_promises (void)
{
  enum
  {
    VALUES = LARGEST + 1,
    PROMISES = VALUES * VALUES * (VALUES + 1)
  };
  static lw_promise all[PROMISES];
  static uint64_t sets[PROMISES];
  for (unsigned i = 0; i < PROMISES; i++)
    {
      unsigned max = i / VALUES / VALUES;
      all[i] = (lw_promise){ .min = i % VALUES,
                             .max = max < VALUES ? max : LW_NO_MAX,
                             .multiple = i / VALUES % VALUES };
      sets[i] = admitted (all[i]);
      check_one (all[i]);
    }
  for (unsigned i = 0; i < PROMISES; i++)
    for (unsigned j = 0; j < PROMISES; j++)
      CHECK (admitted (lw_promise_combine (all[i], all[j]))
             == (sets[i] & sets[j]));
}

static void
check_extremes (void)
{
  lw_promise a = lw_promise_empty (), b = a;
  a.multiple = UINT64_C (1) << 63;
  b.multiple = 3;
  lw_promise both = lw_promise_combine (a, b);
  CHECK (lw_promise_satisfiable (both) && lw_promise_tighten (both).max == 0);
  both.min = 1;
  CHECK (!lw_promise_satisfiable (both));
  a.min = a.multiple + 1;
  CHECK (!lw_promise_satisfiable (a));

  a.avg = 5;
  CHECK (lw_promise_combine (a, b).avg == 5);
  b.avg = 9;
  CHECK (lw_promise_combine (a, b).avg == 9);
}

static void
check_divisibility (void)
{
  const uint64_t starts[]
      = { 0, (UINT64_C (1) << 32) - 150, (UINT64_C (1) << 63) - 150, -300 };
  for (unsigned i = 0; i < 4 * 300; i++)
    {
      uint64_t divisor = starts[i / 300] + i % 300;
      lw_divisibility test = lw_divisibility_by (divisor);
      for (unsigned j = 0; j < 4 * 300; j++)
        {
          uint64_t n = starts[j / 300] + j % 300;
          CHECK ((!(n & test.low_bits) && n * test.inverse <= test.limit)
                 == ((divisor ? n % divisor : n) == 0));
        }
    }
}

int
main (void)
{
  check_small_promises ();
  check_extremes ();
  check_divisibility ();
  return 0;
}
