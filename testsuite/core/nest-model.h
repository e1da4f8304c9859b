/* What the polynomials and relations of lib/nest mean, written without it.

   A value is held as the int64_t with its bits, extended as its type asks.
   VALUE is an array of those, one for each symbol.  */

#ifndef NEST_MODEL_H
#define NEST_MODEL_H

#include "lib/nest/model/bounds.h"

static inline int64_t
wrap (uint64_t bits, lw_scalar type)
{
  int spare = 64 - type.width;
  return type.is_signed ? (int64_t) (bits << spare) >> spare
                        : (int64_t) (bits << spare >> spare);
}

static inline lw_scalar
unsigned_type (int width)
{
  return (lw_scalar){ (uint8_t) width, false, false };
}

static inline lw_scalar
signed_type (int width)
{
  return (lw_scalar){ (uint8_t) width, true, false };
}

static inline bool
compare (lw_comparison comparison, lw_scalar type, int64_t a, int64_t b)
{
  bool less = type.is_signed ? a < b : (uint64_t) a < (uint64_t) b;
  switch (comparison)
    {
    case LW_LESS:
      return less;
    case LW_AT_MOST:
      return less || a == b;
    case LW_GREATER:
      return !less && a != b;
    case LW_AT_LEAST:
      return !less;
    case LW_NO_COMMON_BIT:
      return !(a & b);
    default:
      return (a == b) == (comparison == LW_SAME);
    }
}

/* P modulo 2**64, which is P itself at small widths.  */
static inline int64_t
residue (const lw_poly *p, const int64_t *value)
{
  uint64_t sum = 0;
  for (int i = 0; i < p->terms; i++)
    {
      uint64_t term = (uint64_t) p->term[i].factor;
      for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
        term *= (uint64_t) value[lw_first_symbol (m)];
      sum += term;
    }
  return (int64_t) sum;
}

/* As plugin/nest/emit/invariants.cc computes it: each side wraps.  */
static inline bool
relation_holds (const lw_relation *relation, const int64_t *value)
{
  return compare (relation->comparison, relation->type,
                  wrap (residue (&relation->left, value), relation->type),
                  wrap (residue (&relation->right, value), relation->type));
}

/* The same numbers on every run.  */
static inline int
between (int low, int high)
{
  static uint64_t state = 1;
  state = state * 6364136223846793005u + 1442695040888963407u;
  return low + (int) ((state >> 33) % (unsigned) (high - low + 1));
}

#endif
