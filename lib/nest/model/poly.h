/* Polynomials with integer factors over numbered symbols.

   A result that is too large to hold is "unknown", and so is every result
   computed from it; no arithmetic here wraps unless it is asked to.  */

#ifndef LW_POLY_H
#define LW_POLY_H

#include <assert.h>
#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum
{
  LW_MAX_TERMS = 16,
  LW_MAX_DEGREE = 6,
  LW_SYMBOL_BITS = 10,
  LW_MAX_SYMBOLS = 1 << LW_SYMBOL_BITS /* Symbols are 1 and up.  */
};

/* A product of symbols, LW_SYMBOL_BITS for each, the smallest lowest.  */
typedef uint64_t lw_monomial;
static_assert (LW_MAX_DEGREE * LW_SYMBOL_BITS <= 64,
               "a monomial has to hold all its symbols");

typedef struct lw_term
{
  int64_t factor;
  lw_monomial monomial;
} lw_term;

/* The terms are sorted by monomial and no factor is 0.  GCC builds a result in
   the caller's place only if its type is as aligned as a local variable.  */
typedef struct lw_poly
{
  alignas (max_align_t) int terms; /* -1 when unknown.  */
  lw_term term[LW_MAX_TERMS];
} lw_poly;

/* The first symbol of M, or 0 when there is none; and M without it.  */
static inline int
lw_first_symbol (lw_monomial m)
{
  return (int) (m % LW_MAX_SYMBOLS);
}

static inline lw_monomial
lw_other_symbols (lw_monomial m)
{
  return m >> LW_SYMBOL_BITS;
}

static inline bool
lw_poly_known (const lw_poly *p)
{
  return p->terms >= 0;
}

lw_poly lw_poly_unknown (void);
lw_poly lw_poly_constant (int64_t value);
lw_poly lw_poly_symbol (int symbol);

/* A + FACTOR * B.  */
lw_poly lw_poly_add_scaled (const lw_poly *a, int64_t factor,
                            const lw_poly *b);
lw_poly lw_poly_add (lw_poly a, lw_poly b);
lw_poly lw_poly_subtract (lw_poly a, lw_poly b);
lw_poly lw_poly_multiply (lw_poly a, lw_poly b);
lw_poly lw_poly_scale (lw_poly p, int64_t factor);
lw_poly lw_poly_offset (lw_poly p, int64_t amount);

/* P / DIVISOR, rounded down, if DIVISOR is positive and divides every factor
   but the constant; unknown otherwise.  */
lw_poly lw_poly_divide (lw_poly p, int64_t divisor);

/* P without the number and the symbols that divide all its terms.  P is zero
   whenever the result is.  */
lw_poly lw_poly_primitive (lw_poly p);

/* The polynomial with the smallest factors that equals P modulo 2**WIDTH.  */
lw_poly lw_poly_reduce (lw_poly p, int width);

/* What multiplies SYMBOL in P.  */
lw_poly lw_poly_factor_of (const lw_poly *p, int symbol);

/* The terms of P that have no symbol from FIRST to LAST, and those that have
   one.  Unlike a difference, these are known whenever P is.  */
lw_poly lw_poly_without (const lw_poly *p, int first, int last);
lw_poly lw_poly_with (const lw_poly *p, int first, int last);

/* P with VALUE in place of SYMBOL.  */
lw_poly lw_poly_substitute (const lw_poly *p, int symbol,
                            const lw_poly *value);

/* The terms of P whose factors are positive.  */
lw_poly lw_poly_positive_part (const lw_poly *p);

/* All of these are false, or 0, of an unknown polynomial.  */
bool lw_poly_equal (const lw_poly *a, const lw_poly *b);
bool lw_poly_congruent (const lw_poly *a, const lw_poly *b, int width);
bool lw_poly_is_constant (const lw_poly *p);
int64_t lw_poly_constant_term (const lw_poly *p);

/* Whether P has a symbol from FIRST to LAST.  */
bool lw_poly_mentions (const lw_poly *p, int first, int last);

/* The symbol that P is, or 0.  */
int lw_poly_as_symbol (const lw_poly *p);

/* The symbol of P if it has exactly one, in any power, or 0.  */
int lw_poly_only_symbol (const lw_poly *p);

#endif
