/* Draws sums of five variables and true facts about them, and compares the
   bits that are found with the sums' values.  */

#include "lib/count/congruence.h"
#include "testsuite/test.h"

#define VARIABLES (LW_LOW_SUM_TERMS + 1)
#define ROUNDS 300000

typedef struct number
{
  lw_low_sum sum;
  uint64_t value;
} number;

static uint64_t values[VARIABLES];

static uint64_t
draw (uint64_t range)
{
  static uint64_t state = 1;
  state = state * UINT64_C (6364136223846793005) + 1442695040888963407;
  return (state >> 24) % range;
}

static number
draw_number (unsigned depth)
{
  unsigned variable = draw (VARIABLES);
  uint64_t n = draw (17) - 8;
  switch (draw (depth ? 7 : 3))
    {
    case 0:
      return (number){ lw_low_constant (n), n };
    case 1:
    case 2:
      return (number){ lw_low_variable (variable), values[variable] };
    case 3:
      {
        /* An extension may put anything above the bits that it keeps.  */
        number a = draw_number (depth - 1);
        unsigned bits = 1 + draw (8);
        return (number){ lw_low_truncate (a.sum, bits),
                         a.value + (n << bits) };
      }
    default:
      {
        number a = draw_number (depth - 1), b = draw_number (depth - 1);
        return (number){ lw_low_add (a.sum, n, b.sum), a.value + n * b.value };
      }
    }
}

static void
check_random_sums (void)
{
  unsigned gains = 0;
  for (unsigned round = 0; round < ROUNDS; round++)
    {
      for (unsigned i = 0; i < VARIABLES; i++)
        values[i] = draw (1 << 20) - (1 << 19);
      lw_low_sum facts[LW_MOST_CONGRUENCES];
      unsigned count = draw (LW_MOST_CONGRUENCES + 1);
      for (unsigned i = 0; i < count; i++)
        {
          number fact = draw_number (2);
          lw_low_bits all = { 64, fact.value };
          facts[i] = lw_congruence (fact.sum, lw_lowest_bits (all, draw (9)));
        }
      number asked = draw_number (4);
      lw_low_bits found = lw_low_bits_of (asked.sum, facts, count);
      lw_low_bits all = { 64, asked.value };
      CHECK (found.value == lw_lowest_bits (all, found.count).value);
      gains += found.count > lw_low_bits_of (asked.sum, facts, 0).count;
    }
  CHECK (gains > ROUNDS / 20);
}

static void
check_difference (void)
{
  lw_low_sum gap = lw_low_add (lw_low_variable (0), -1, lw_low_variable (1));
  lw_low_sum fact = lw_congruence (gap, (lw_low_bits){ 4, 0 });
  lw_low_bits found
      = lw_low_bits_of (lw_low_add (lw_low_constant (-1), 4, gap), &fact, 1);
  CHECK (found.count == 6 && found.value == 63);
  CHECK (lw_low_bits_of (lw_low_variable (0), &fact, 1).count == 0);
}

int
main (void)
{
  check_random_sums ();
  check_difference ();
  return 0;
}
