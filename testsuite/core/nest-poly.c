/* Polynomial arithmetic against evaluation, at every point of a small cube. */

#include <stdio.h>

#include "testsuite/core/nest-model.h"
#include "testsuite/test.h"

enum
{
  PAIRS = 4000,
  SYMBOLS = 3,
  REACH = 2 /* No symbol is further from zero.  */
};

/* The last one fills its field of a monomial.  */
static const int symbols[SYMBOLS] = { 1, 2, LW_MAX_SYMBOLS - 1 };

static lw_poly
some_poly (void)
{
  lw_poly sum = lw_poly_constant (0);
  for (int terms = between (0, 3); terms > 0; terms--)
    {
      lw_poly term = lw_poly_constant (between (-9, 9));
      for (int degree = between (0, 2); degree > 0; degree--)
        term = lw_poly_multiply (
            term, lw_poly_symbol (symbols[between (0, SYMBOLS - 1)]));
      sum = lw_poly_add (sum, term);
    }
  return sum;
}

/* Equal polynomials have equal terms only if all are in this form.  */
static lw_poly
canonical (lw_poly p)
{
  CHECK (lw_poly_known (&p));
  for (int i = 0; i < p.terms; i++)
    {
      CHECK (p.term[i].factor != 0);
      CHECK (i == 0 || p.term[i - 1].monomial < p.term[i].monomial);
      for (lw_monomial m = p.term[i].monomial; lw_other_symbols (m);
           m = lw_other_symbols (m))
        CHECK (lw_first_symbol (m) <= lw_first_symbol (lw_other_symbols (m)));
    }
  return p;
}

/* Moves VALUE to the next point; after the last, to the first.  */
static bool
next_point (int64_t *value)
{
  for (int i = 0; i < SYMBOLS; i++)
    if (value[symbols[i]]++ < REACH)
      return true;
    else
      value[symbols[i]] = -REACH;
  return false;
}

static void
check_arithmetic (lw_poly a, lw_poly b, int64_t *value)
{
  int k = between (-4, 4), width = between (1, 5);
  lw_poly sum = canonical (lw_poly_add_scaled (&a, k, &b));
  lw_poly gap = canonical (lw_poly_subtract (a, b));
  lw_poly product = canonical (lw_poly_multiply (a, b));
  lw_poly line = canonical (lw_poly_offset (lw_poly_scale (a, k), width));
  lw_poly reduced = canonical (lw_poly_reduce (a, width));
  lw_poly primitive = canonical (lw_poly_primitive (a));
  lw_poly quotient = lw_poly_divide (a, width);
  bool congruent = lw_poly_congruent (&a, &b, width), same = true;
  lw_scalar type = signed_type (width);
  do
    {
      int64_t x = residue (&a, value), y = residue (&b, value);
      CHECK (residue (&sum, value) == x + k * y);
      CHECK (residue (&gap, value) == x - y);
      CHECK (residue (&product, value) == x * y);
      CHECK (residue (&line, value) == x * k + width);
      CHECK (wrap (residue (&reduced, value), type) == wrap (x, type));
      CHECK (residue (&primitive, value) != 0 || x == 0);
      CHECK (!congruent || wrap (x, type) == wrap (y, type));
      int64_t rest = x - width * residue (&quotient, value);
      CHECK (!lw_poly_known (&quotient) || (rest >= 0 && rest < width));
      same &= x == y;
    }
  while (next_point (value));

  CHECK (lw_poly_equal (&a, &b) == same);
  CHECK (lw_poly_congruent (&a, &reduced, width));
  for (int i = 0; i < reduced.terms; i++)
    CHECK (reduced.term[i].factor == wrap (reduced.term[i].factor, type));
  lw_poly back = lw_poly_divide (
      lw_poly_offset (lw_poly_scale (a, width), width - 1), width);
  CHECK (lw_poly_equal (&back, &a));
}

/* Takes A apart by the symbol S, and puts B in its place.  */
static void
check_parts (lw_poly a, lw_poly b, int s, int64_t *value)
{
  lw_poly factor = canonical (lw_poly_factor_of (&a, s));
  lw_poly rest = canonical (lw_poly_without (&a, s, s));
  lw_poly replaced = canonical (lw_poly_substitute (&a, s, &b));
  lw_poly positive = canonical (lw_poly_positive_part (&a));
  lw_poly negative = lw_poly_subtract (a, positive);
  CHECK (lw_poly_positive_part (&negative).terms == 0);
  CHECK (positive.terms + negative.terms == a.terms);

  bool depends = false, constant = true, is_s = true, only_s = true;
  do
    {
      int64_t x = residue (&a, value), own = value[s];
      CHECK (x == own * residue (&factor, value) + residue (&rest, value));
      int64_t composed = residue (&replaced, value);
      value[s] = residue (&b, value);
      CHECK (composed == residue (&a, value));
      value[s] = own;

      depends |= x != residue (&rest, value);
      constant &= x == lw_poly_constant_term (&a);
      only_s &= residue (&rest, value) == lw_poly_constant_term (&a);
      is_s &= x == own;
    }
  while (next_point (value));

  CHECK (lw_poly_mentions (&a, s, s) == depends);
  CHECK (!lw_poly_mentions (&rest, s, s));
  CHECK (lw_poly_is_constant (&a) == constant);
  CHECK ((lw_poly_as_symbol (&a) == s) == is_s);
  CHECK (lw_poly_only_symbol (&a) != s || (depends && only_s));
}

static bool
unknown (lw_poly p)
{
  return !lw_poly_known (&p);
}

static void
check_limits (void)
{
  lw_poly x = lw_poly_symbol (symbols[SYMBOLS - 1]);
  lw_poly power = lw_poly_constant (1), many = lw_poly_constant (0);
  for (int i = 0; i < LW_MAX_DEGREE; i++)
    power = canonical (lw_poly_multiply (power, x));
  for (int i = 1; i <= LW_MAX_TERMS; i++)
    many = canonical (lw_poly_add (many, lw_poly_symbol (i)));
  CHECK (unknown (lw_poly_multiply (power, x)));
  CHECK (unknown (lw_poly_add (many, x)));
  CHECK (unknown (lw_poly_offset (lw_poly_constant (INT64_MAX), 1)));
  CHECK (unknown (lw_poly_scale (lw_poly_constant (INT64_MIN), -1)));
  CHECK (unknown (lw_poly_multiply (lw_poly_scale (x, INT64_C (1) << 32),
                                    lw_poly_scale (x, INT64_C (1) << 31))));
}

static void
check_unknown_spreads (void)
{
  lw_poly u = lw_poly_unknown (), zero = lw_poly_constant (0);
  lw_poly x = lw_poly_symbol (1);
  const lw_poly results[] = {
    lw_poly_add (u, x),
    lw_poly_subtract (x, u),
    lw_poly_multiply (u, zero),
    lw_poly_multiply (zero, u),
    lw_poly_scale (u, 0),
    lw_poly_offset (u, 1),
    lw_poly_divide (u, 1),
    lw_poly_primitive (u),
    lw_poly_reduce (u, 4),
    lw_poly_factor_of (&u, 1),
    lw_poly_without (&u, 1, 1),
    lw_poly_substitute (&u, 1, &x),
    lw_poly_substitute (&x, 1, &u),
    lw_poly_positive_part (&u),
  };
  for (unsigned i = 0; i < sizeof results / sizeof *results; i++)
    CHECK (unknown (results[i]));
  CHECK (!lw_poly_equal (&u, &u) && !lw_poly_congruent (&u, &u, 4));
  CHECK (!lw_poly_is_constant (&u) && !lw_poly_only_symbol (&u));
}

int
main (void)
{
  static int64_t value[LW_MAX_SYMBOLS];
  while (next_point (value))
    continue;
  for (int i = 0; i < PAIRS; i++)
    {
      lw_poly a = some_poly (), b = some_poly ();
      check_arithmetic (a, b, value);
      check_parts (a, b, symbols[i % SYMBOLS], value);
    }
  check_limits ();
  check_unknown_spreads ();
  printf ("%d pairs of polynomials\n", PAIRS);
  return 0;
}
