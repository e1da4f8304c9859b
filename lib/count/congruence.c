#include "lib/count/congruence.h"
#include "lib/count/divisible.h"

static unsigned
least (unsigned a, unsigned b)
{
  return a < b ? a : b;
}

/* Where SUM has VARIABLE, or its count of terms.  */
static unsigned
place_of (const lw_low_sum *sum, unsigned variable)
{
  unsigned i = 0;
  while (i < sum->count && sum->terms[i].variable != variable)
    i++;
  return i;
}

lw_low_sum
lw_low_constant (uint64_t n)
{
  return (lw_low_sum){ .bits = 64, .constant = n };
}

lw_low_sum
lw_low_variable (unsigned variable)
{
  return (lw_low_sum){ .bits = 64, .count = 1, .terms = { { variable, 1 } } };
}

lw_low_sum
lw_low_truncate (lw_low_sum sum, unsigned bits)
{
  sum.bits = least (sum.bits, bits);
  unsigned kept = 0;
  for (unsigned i = 0; i < sum.count; i++)
    if (lw_low_zeros (sum.terms[i].factor) < sum.bits)
      sum.terms[kept++] = sum.terms[i];
  sum.count = kept;
  return sum;
}

lw_low_sum
lw_low_add (lw_low_sum a, uint64_t factor, lw_low_sum b)
{
  a.bits = least (a.bits, b.bits + lw_low_zeros (factor));
  a.constant += factor * b.constant;
  for (unsigned i = 0; i < b.count; i++)
    {
      uint64_t product = factor * b.terms[i].factor;
      unsigned at = place_of (&a, b.terms[i].variable);
      if (at < a.count)
        a.terms[at].factor += product;
      else if (at < LW_LOW_SUM_TERMS)
        {
          a.terms[a.count].variable = b.terms[i].variable;
          a.terms[a.count++].factor = product;
        }
      else
        a.bits = least (a.bits, lw_low_zeros (product));
    }
  return lw_low_truncate (a, a.bits);
}

lw_low_sum
lw_congruence (lw_low_sum sum, lw_low_bits known)
{
  sum.constant -= known.value;
  return lw_low_truncate (sum, known.count);
}

lw_low_bits
lw_low_bits_of (lw_low_sum sum, const lw_low_sum *facts, unsigned count)
{
  lw_low_bits best
      = lw_lowest_bits ((lw_low_bits){ 64, sum.constant }, sum.bits);
  for (unsigned i = 0; i < sum.count; i++)
    best = lw_lowest_bits (best, lw_low_zeros (sum.terms[i].factor));

  /* Takes away the multiple of a fact that cancels its first term.  */
  for (unsigned i = 0; i < count; i++)
    {
      if (!facts[i].count)
        continue;
      uint64_t pivot = facts[i].terms[0].factor;
      unsigned at = place_of (&sum, facts[i].terms[0].variable);
      if (at == sum.count
          || lw_low_zeros (sum.terms[at].factor) < lw_low_zeros (pivot))
        continue;
      uint64_t times = (sum.terms[at].factor >> lw_low_zeros (pivot))
                       * lw_divisibility_by (pivot).inverse;
      lw_low_bits found = lw_low_bits_of (lw_low_add (sum, -times, facts[i]),
                                          facts + i + 1, count - i - 1);
      if (found.count > best.count)
        best = found;
    }
  return best;
}
