#include "lib/nest/model/poly.h"

/* TERM as a polynomial of 1 term; or zero, or unknown, for 0 or -1 TERMS.  An
   initialiser would spend most of its time on clearing the other terms.  */
static lw_poly
short_poly (int terms, lw_term term)
{
  lw_poly p;
  p.terms = terms;
  p.term[0] = term;
  return p;
}

lw_poly
lw_poly_unknown (void)
{
  return short_poly (-1, (lw_term){ 0, 0 });
}

lw_poly
lw_poly_constant (int64_t value)
{
  return short_poly (value != 0, (lw_term){ value, 0 });
}

lw_poly
lw_poly_symbol (int symbol)
{
  return short_poly (1, (lw_term){ 1, (lw_monomial) symbol });
}

/* Adds A * B * MONOMIAL to P.  */
static void
add_term (lw_poly *p, int64_t a, int64_t b, lw_monomial monomial)
{
  int64_t factor;
  if (__builtin_mul_overflow (a, b, &factor))
    p->terms = -1;
  if (p->terms < 0 || factor == 0)
    return;

  int at = 0;
  while (at < p->terms && p->term[at].monomial < monomial)
    at++;
  if (at < p->terms && p->term[at].monomial == monomial)
    {
      int64_t *sum = &p->term[at].factor;
      if (__builtin_add_overflow (*sum, factor, sum))
        p->terms = -1;
      else if (*sum == 0)
        for (p->terms--; at < p->terms; at++)
          p->term[at] = p->term[at + 1];
    }
  else if (p->terms == LW_MAX_TERMS)
    p->terms = -1;
  else
    {
      for (int i = p->terms++; i > at; i--)
        p->term[i] = p->term[i - 1];
      p->term[at] = (lw_term){ factor, monomial };
    }
}

static bool
multiply_monomials (lw_monomial a, lw_monomial b, lw_monomial *product)
{
  *product = 0;
  for (int degree = 0; a || b; degree++)
    {
      if (degree == LW_MAX_DEGREE)
        return false;
      lw_monomial *from
          = !b || (a && lw_first_symbol (a) < lw_first_symbol (b)) ? &a : &b;
      *product |= (lw_monomial) lw_first_symbol (*from)
                  << degree * LW_SYMBOL_BITS;
      *from = lw_other_symbols (*from);
    }
  return true;
}

static bool
monomial_mentions (lw_monomial m, int first, int last)
{
  for (; m; m = lw_other_symbols (m))
    if (lw_first_symbol (m) >= first && lw_first_symbol (m) <= last)
      return true;
  return false;
}

/* M, which has SYMBOL, divided by it.  */
static lw_monomial
divide_monomial (lw_monomial m, int symbol)
{
  if (lw_first_symbol (m) == symbol)
    return lw_other_symbols (m);
  return divide_monomial (lw_other_symbols (m), symbol) << LW_SYMBOL_BITS
         | (lw_monomial) lw_first_symbol (m);
}

/* The start of a result made from P's terms: zero, or unknown as P is.  */
static lw_poly
empty_like (const lw_poly *p)
{
  return short_poly (lw_poly_known (p) ? 0 : -1, (lw_term){ 0, 0 });
}

lw_poly
lw_poly_add_scaled (const lw_poly *a, int64_t factor, const lw_poly *b)
{
  lw_poly sum = lw_poly_known (b) ? *a : *b;
  for (int i = 0; i < b->terms; i++)
    add_term (&sum, factor, b->term[i].factor, b->term[i].monomial);
  return sum;
}

lw_poly
lw_poly_add (lw_poly a, lw_poly b)
{
  return lw_poly_add_scaled (&a, 1, &b);
}

lw_poly
lw_poly_subtract (lw_poly a, lw_poly b)
{
  return lw_poly_add_scaled (&a, -1, &b);
}

lw_poly
lw_poly_multiply (lw_poly a, lw_poly b)
{
  lw_poly product = empty_like (lw_poly_known (&a) ? &b : &a);
  for (int i = 0; i < a.terms; i++)
    for (int j = 0; j < b.terms; j++)
      {
        lw_monomial m;
        if (!multiply_monomials (a.term[i].monomial, b.term[j].monomial, &m))
          return lw_poly_unknown ();
        add_term (&product, a.term[i].factor, b.term[j].factor, m);
      }
  return product;
}

lw_poly
lw_poly_scale (lw_poly p, int64_t factor)
{
  lw_poly zero = lw_poly_constant (0);
  return lw_poly_add_scaled (&zero, factor, &p);
}

lw_poly
lw_poly_offset (lw_poly p, int64_t amount)
{
  add_term (&p, amount, 1, 0);
  return p;
}

lw_poly
lw_poly_divide (lw_poly p, int64_t divisor)
{
  lw_poly quotient = empty_like (&p);
  for (int i = 0; i < p.terms; i++)
    {
      int64_t rest = p.term[i].factor % divisor;
      if (rest != 0 && p.term[i].monomial)
        return lw_poly_unknown ();
      add_term (&quotient, p.term[i].factor / divisor - (rest < 0), 1,
                p.term[i].monomial);
    }
  return quotient;
}

lw_poly
lw_poly_primitive (lw_poly p)
{
  if (p.terms < 2)
    return p;
  for (lw_monomial m = p.term[0].monomial; m; m = lw_other_symbols (m))
    {
      lw_poly quotient = lw_poly_factor_of (&p, lw_first_symbol (m));
      if (quotient.terms == p.terms)
        p = quotient;
    }
  uint64_t divisor = 0;
  for (int i = 0; i < p.terms; i++)
    {
      uint64_t other = (uint64_t) p.term[i].factor;
      for (other = p.term[i].factor < 0 ? -other : other; other;)
        {
          uint64_t rest = divisor % other;
          divisor = other;
          other = rest;
        }
    }
  return divisor > 1 && divisor <= INT64_MAX
             ? lw_poly_divide (p, (int64_t) divisor)
             : p;
}

lw_poly
lw_poly_reduce (lw_poly p, int width)
{
  if (width == 0 || width >= 64)
    return p;
  lw_poly reduced = empty_like (&p);
  uint64_t half = UINT64_C (1) << (width - 1);
  for (int i = 0; i < p.terms; i++)
    {
      uint64_t shifted = ((uint64_t) p.term[i].factor + half) % (2 * half);
      add_term (&reduced, (int64_t) shifted - (int64_t) half, 1,
                p.term[i].monomial);
    }
  return reduced;
}

lw_poly
lw_poly_factor_of (const lw_poly *p, int symbol)
{
  lw_poly factor = empty_like (p);
  for (int i = 0; i < p->terms; i++)
    if (monomial_mentions (p->term[i].monomial, symbol, symbol))
      add_term (&factor, p->term[i].factor, 1,
                divide_monomial (p->term[i].monomial, symbol));
  return factor;
}

lw_poly
lw_poly_without (const lw_poly *p, int first, int last)
{
  lw_poly rest = empty_like (p);
  for (int i = 0; i < p->terms; i++)
    if (!monomial_mentions (p->term[i].monomial, first, last))
      rest.term[rest.terms++] = p->term[i];
  return rest;
}

lw_poly
lw_poly_with (const lw_poly *p, int first, int last)
{
  lw_poly part = empty_like (p);
  for (int i = 0; i < p->terms; i++)
    if (monomial_mentions (p->term[i].monomial, first, last))
      part.term[part.terms++] = p->term[i];
  return part;
}

lw_poly
lw_poly_substitute (const lw_poly *p, int symbol, const lw_poly *value)
{
  if (!lw_poly_mentions (p, symbol, symbol))
    return *p;
  lw_poly factor = lw_poly_factor_of (p, symbol);
  factor = lw_poly_substitute (&factor, symbol, value);
  return lw_poly_add (lw_poly_without (p, symbol, symbol),
                      lw_poly_multiply (factor, *value));
}

lw_poly
lw_poly_positive_part (const lw_poly *p)
{
  lw_poly part = empty_like (p);
  for (int i = 0; i < p->terms; i++)
    if (p->term[i].factor > 0)
      part.term[part.terms++] = p->term[i];
  return part;
}

bool
lw_poly_equal (const lw_poly *a, const lw_poly *b)
{
  if (!lw_poly_known (a) || a->terms != b->terms)
    return false;
  for (int i = 0; i < a->terms; i++)
    if (a->term[i].factor != b->term[i].factor
        || a->term[i].monomial != b->term[i].monomial)
      return false;
  return true;
}

bool
lw_poly_congruent (const lw_poly *a, const lw_poly *b, int width)
{
  return lw_poly_equal (a, b)
         || lw_poly_reduce (lw_poly_add_scaled (a, -1, b), width).terms == 0;
}

bool
lw_poly_is_constant (const lw_poly *p)
{
  return p->terms == 0 || (p->terms == 1 && !p->term[0].monomial);
}

int64_t
lw_poly_constant_term (const lw_poly *p)
{
  return p->terms > 0 && !p->term[0].monomial ? p->term[0].factor : 0;
}

bool
lw_poly_mentions (const lw_poly *p, int first, int last)
{
  for (int i = 0; i < p->terms; i++)
    if (monomial_mentions (p->term[i].monomial, first, last))
      return true;
  return false;
}

int
lw_poly_as_symbol (const lw_poly *p)
{
  return p->terms == 1 && p->term[0].factor == 1
                 && !lw_other_symbols (p->term[0].monomial)
             ? lw_first_symbol (p->term[0].monomial)
             : 0;
}

int
lw_poly_only_symbol (const lw_poly *p)
{
  if (p->terms < 1)
    return 0;
  int symbol = lw_first_symbol (p->term[p->terms - 1].monomial);
  return lw_poly_mentions (p, 1, symbol - 1)
                 || lw_poly_mentions (p, symbol + 1, LW_MAX_SYMBOLS)
             ? 0
             : symbol;
}
