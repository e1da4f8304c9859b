/* Checks each rule against every operand of six bits, with and without a sign.
 */

#include "lib/count/low-bits.h"
#include "testsuite/test.h"

#define BITS 6
#define RANGE (1 << BITS)

static unsigned long bits_found;

/* RULE is to lead from the low bits of RESULT, and N, back to those of X.  */
static void
check_rule (lw_low_bits (*rule) (lw_low_bits, uint64_t), int x, int n,
            int result)
{
  for (unsigned count = 0; count <= BITS; count++)
    {
      lw_low_bits known = lw_lowest_bits ((lw_low_bits){ 64, result }, count);
      lw_low_bits found = rule (known, n);
      CHECK (found.value == (uint64_t) x % (1u << found.count));
      bits_found += found.count;
    }
}

static lw_low_bits
after_shift (lw_low_bits known, uint64_t n)
{
  return lw_bits_after_shift (known, n);
}

int
main (void)
{
  for (int x = -RANGE / 2; x < RANGE; x++)
    for (int n = -RANGE / 2; n < RANGE; n++)
      {
        check_rule (lw_bits_before_sum, x, n, x + n);
        check_rule (lw_bits_before_product, x, n, x * n);
        check_rule (lw_bits_before_mask, x, n, x & n);
        if (n)
          check_rule (lw_bits_before_remainder, x, n, x % n);
        if (n && x % n == 0)
          check_rule (lw_bits_before_exact_quotient, x, n, x / n);
        if (n >= 0 && n <= BITS)
          check_rule (after_shift, x >> n, n, x);
      }
  CHECK (bits_found);

  lw_low_bits zero = { 64, 0 };
  CHECK (lw_bits_before_sum (zero, 1).value == UINT64_MAX);
  CHECK (lw_bits_before_product (zero, 12).count == 62);
  CHECK (lw_bits_before_mask (zero, 0x2f).count == 4);
  CHECK (lw_bits_before_remainder (zero, 48).count == 4);
  return 0;
}
