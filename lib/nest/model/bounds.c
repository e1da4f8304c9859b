#include "lib/nest/model/bounds.h"

static bool
unlimited (int64_t limit)
{
  return limit == INT64_MIN || limit == INT64_MAX;
}

/* A limit that overflows is dropped, in the direction that is safe.  */
static lw_interval
add_intervals (lw_interval a, lw_interval b)
{
  lw_interval sum;
  if (unlimited (a.low) || unlimited (b.low)
      || __builtin_add_overflow (a.low, b.low, &sum.low))
    sum.low = INT64_MIN;
  if (unlimited (a.high) || unlimited (b.high)
      || __builtin_add_overflow (a.high, b.high, &sum.high))
    sum.high = INT64_MAX;
  return sum;
}

static int64_t
multiply_limits (int64_t a, int64_t b)
{
  int64_t product;
  if (a == 0 || b == 0)
    return 0;
  if (unlimited (a) || unlimited (b)
      || __builtin_mul_overflow (a, b, &product))
    return (a < 0) == (b < 0) ? INT64_MAX : INT64_MIN;
  return product;
}

static lw_interval
multiply_intervals (lw_interval a, lw_interval b)
{
  const int64_t corner[]
      = { multiply_limits (a.low, b.low), multiply_limits (a.low, b.high),
          multiply_limits (a.high, b.low), multiply_limits (a.high, b.high) };
  lw_interval product = { INT64_MAX - 1, INT64_MIN + 1 };
  for (int i = 0; i < 4; i++)
    {
      product.low = corner[i] < product.low ? corner[i] : product.low;
      product.high = corner[i] > product.high ? corner[i] : product.high;
    }
  return product;
}

lw_interval
lw_scalar_range (lw_scalar type)
{
  if (type.width == 0)
    return (lw_interval){ INT64_MIN, INT64_MAX };
  int bits = type.width - type.is_signed;
  int64_t high = bits >= 63 ? INT64_MAX : (INT64_C (1) << bits) - 1;
  return (lw_interval){ type.is_signed ? -high - 1 : 0, high };
}

lw_comparison
lw_mirror (lw_comparison comparison)
{
  static const lw_comparison mirrored[]
      = { [LW_LESS] = LW_GREATER,
          [LW_AT_MOST] = LW_AT_LEAST,
          [LW_GREATER] = LW_LESS,
          [LW_AT_LEAST] = LW_AT_MOST,
          [LW_SAME] = LW_SAME,
          [LW_DIFFERENT] = LW_DIFFERENT,
          [LW_NO_COMMON_BIT] = LW_NO_COMMON_BIT };
  return mirrored[comparison];
}

int
lw_ready_stage (const lw_bounds *bounds, const lw_poly *p)
{
  int stage = 0;
  for (int i = 0; i < p->terms; i++)
    for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
      if (bounds->symbol[lw_first_symbol (m)].ready > stage)
        stage = bounds->symbol[lw_first_symbol (m)].ready;
  return stage;
}

lw_interval
lw_bounds_of (const lw_bounds *bounds, const lw_poly *p)
{
  if (!lw_poly_known (p))
    return (lw_interval){ INT64_MIN, INT64_MAX };
  lw_interval sum = { 0, 0 };
  for (int i = 0; i < p->terms; i++)
    {
      lw_interval term = { p->term[i].factor, p->term[i].factor };
      for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
        term = multiply_intervals (term,
                                   bounds->symbol[lw_first_symbol (m)].range);
      sum = add_intervals (sum, term);
    }
  return sum;
}

/* Term by term, h * w - w has no useful limit.  But P is least at the low end
   of a symbol if what multiplies that symbol is never negative.  */
static bool
nonnegative_by_ranges (const lw_bounds *bounds, lw_poly p)
{
  if (lw_bounds_of (bounds, &p).low >= 0)
    return true;
  if (p.terms < 2)
    return false;
  lw_monomial top = p.term[p.terms - 1].monomial;
  if (!lw_other_symbols (top))
    return false;
  for (; top; top = lw_other_symbols (top))
    {
      int symbol = lw_first_symbol (top);
      int64_t low = bounds->symbol[symbol].range.low;
      lw_poly factor = lw_poly_factor_of (&p, symbol);
      if (low >= 0 && !lw_poly_mentions (&factor, symbol, symbol)
          && nonnegative_by_ranges (bounds, factor))
        {
          lw_poly least = lw_poly_constant (low);
          return nonnegative_by_ranges (
              bounds, lw_poly_substitute (&p, symbol, &least));
        }
    }
  return false;
}

/* The multiple of FACT that cancels a term of P, or 0.  */
static int64_t
cancelling_multiple (const lw_poly *p, const lw_poly *fact)
{
  for (int i = fact->terms - 1; i >= 0; i--)
    for (int j = 0; j < p->terms; j++)
      {
        lw_term ours = p->term[j], theirs = fact->term[i];
        if (ours.monomial && ours.monomial == theirs.monomial
            && ours.factor != INT64_MIN && ours.factor / theirs.factor > 0)
          return ours.factor / theirs.factor;
      }
  return 0;
}

bool
lw_proved_nonnegative (const lw_bounds *bounds, lw_poly p)
{
  if (nonnegative_by_ranges (bounds, p))
    return true;
  for (int i = 0; i < bounds->facts; i++)
    {
      int64_t multiple = cancelling_multiple (&p, &bounds->fact[i]);
      if (multiple > 0
          && nonnegative_by_ranges (
              bounds, lw_poly_add_scaled (&p, -multiple, &bounds->fact[i])))
        return true;
    }
  return false;
}

bool
lw_proved_to_fit (const lw_bounds *bounds, const lw_poly *p, lw_scalar type)
{
  int symbol = lw_poly_as_symbol (p);
  if (symbol && bounds->symbol[symbol].type.width == type.width
      && bounds->symbol[symbol].type.is_signed == type.is_signed)
    return true;

  lw_interval room = lw_scalar_range (type), range = lw_bounds_of (bounds, p);
  room.low += room.low == INT64_MIN;
  room.high -= room.high == INT64_MAX;
  return (range.low >= room.low
          || lw_proved_nonnegative (bounds, lw_poly_offset (*p, -room.low)))
         && (range.high <= room.high
             || lw_proved_nonnegative (
                 bounds, lw_poly_offset (lw_poly_scale (*p, -1), room.high)));
}

lw_poly
lw_nearest_form (const lw_bounds *bounds, lw_poly p, lw_scalar type)
{
  if (type.width == 0 || type.width > 62)
    return p;
  lw_interval room = lw_scalar_range (type), range = lw_bounds_of (bounds, &p);
  if (range.low >= room.low && range.high <= room.high)
    return p;
  p = lw_poly_reduce (p, type.width);
  return lw_bounds_of (bounds, &p).high < room.low
             ? lw_poly_offset (p, INT64_C (1) << type.width)
             : p;
}

/* RELATION with no "greater", and with its sides in their nearest forms.  */
static lw_relation
normalise (const lw_bounds *bounds, const lw_relation *relation)
{
  lw_poly left = lw_nearest_form (bounds, relation->left, relation->type);
  lw_poly right = lw_nearest_form (bounds, relation->right, relation->type);
  lw_comparison comparison = relation->comparison;
  if (comparison == LW_DIFFERENT && !relation->type.is_signed)
    comparison = left.terms == 0    ? LW_LESS
                 : right.terms == 0 ? LW_GREATER
                                    : comparison;
  if (comparison == LW_GREATER || comparison == LW_AT_LEAST)
    return (lw_relation){ lw_mirror (comparison), relation->type, right,
                          left };
  return (lw_relation){ comparison, relation->type, left, right };
}

/* Whether KNOWN implies ASKED by their form alone.  Both are normalised.  */
static bool
implies (const lw_relation *known, const lw_relation *asked)
{
  int width = asked->type.width;
  if (known->type.width != width)
    return false;
  if (asked->comparison == LW_DIFFERENT
      || (asked->comparison == LW_LESS && !asked->type.is_signed
          && asked->left.terms == 0))
    {
      lw_poly ours = lw_poly_subtract (asked->right, asked->left);
      lw_poly up = lw_poly_subtract (known->right, known->left);
      lw_poly down = lw_poly_scale (up, -1);
      return (known->comparison == LW_DIFFERENT
              || known->comparison == LW_LESS)
             && (lw_poly_congruent (&ours, &up, width)
                 || lw_poly_congruent (&ours, &down, width));
    }
  return known->type.is_signed == asked->type.is_signed
         && (known->comparison == asked->comparison
             || (known->comparison == LW_LESS
                 && asked->comparison == LW_AT_MOST))
         && lw_poly_congruent (&known->left, &asked->left, width)
         && lw_poly_congruent (&known->right, &asked->right, width);
}

static bool
is_exact (const lw_bounds *bounds, const lw_relation *relation)
{
  return lw_proved_to_fit (bounds, &relation->left, relation->type)
         && lw_proved_to_fit (bounds, &relation->right, relation->type);
}

static lw_answer
truth (bool is_true, bool is_false)
{
  return is_true ? LW_IS_TRUE : is_false ? LW_IS_FALSE : LW_IS_OPEN;
}

static lw_answer
decide_bits (const lw_relation *relation)
{
  if (!lw_poly_is_constant (&relation->left)
      || !lw_poly_is_constant (&relation->right))
    return LW_IS_OPEN;
  uint64_t common = (uint64_t) lw_poly_constant_term (&relation->left)
                    & (uint64_t) lw_poly_constant_term (&relation->right);
  return truth (common << (64 - relation->type.width) == 0, true);
}

lw_answer
lw_decide_relation (const lw_bounds *bounds, const lw_relation *relation)
{
  lw_relation c = normalise (bounds, relation);
  for (int i = 0; i < bounds->relations; i++)
    if (implies (&bounds->relation[i], &c))
      return LW_IS_TRUE;

  if (c.comparison == LW_NO_COMMON_BIT)
    return decide_bits (&c);
  lw_poly up = lw_poly_subtract (c.right, c.left);
  if (c.comparison == LW_SAME || c.comparison == LW_DIFFERENT)
    {
      lw_poly gap = lw_poly_reduce (up, c.type.width);
      if (lw_poly_is_constant (&gap))
        return truth ((gap.terms == 0) == (c.comparison == LW_SAME), true);
    }
  if (!is_exact (bounds, &c))
    return LW_IS_OPEN;

  lw_poly down = lw_poly_scale (up, -1);
  if (c.comparison == LW_LESS || c.comparison == LW_AT_MOST)
    {
      bool strict = c.comparison == LW_LESS;
      if (lw_proved_nonnegative (bounds, lw_poly_offset (up, -strict)))
        return LW_IS_TRUE;
      return truth (false, lw_proved_nonnegative (
                               bounds, lw_poly_offset (down, strict - 1)));
    }
  bool differ = lw_proved_nonnegative (bounds, lw_poly_offset (up, -1))
                || lw_proved_nonnegative (bounds, lw_poly_offset (down, -1));
  return truth (differ && c.comparison == LW_DIFFERENT, differ);
}

void
lw_learn_nonnegative (lw_bounds *bounds, lw_poly p)
{
  if (!lw_poly_known (&p) || lw_poly_is_constant (&p))
    return;
  int symbol = lw_poly_only_symbol (&p);
  lw_term top = p.term[p.terms - 1];
  int64_t constant = lw_poly_constant_term (&p);
  if (symbol && !lw_other_symbols (top.monomial) && top.factor != INT64_MIN
      && !unlimited (constant) && !unlimited (-constant))
    {
      lw_interval *range = &bounds->symbol[symbol].range;
      int64_t size = top.factor < 0 ? -top.factor : top.factor;
      int64_t limit = constant / size - (constant % size < 0);
      if (top.factor > 0 && -limit > range->low)
        range->low = -limit;
      if (top.factor < 0 && limit < range->high)
        range->high = limit;
    }
  else if (bounds->facts < LW_MAX_FACTS)
    bounds->fact[bounds->facts++] = p;
}

void
lw_learn_relation (lw_bounds *bounds, const lw_relation *relation)
{
  lw_relation c = normalise (bounds, relation);
  if (bounds->relations < LW_MAX_FACTS)
    bounds->relation[bounds->relations++] = c;
  if (c.comparison == LW_NO_COMMON_BIT || !is_exact (bounds, &c))
    return;

  lw_poly up = lw_poly_subtract (c.right, c.left);
  lw_poly down = lw_poly_scale (up, -1);
  if (c.comparison != LW_DIFFERENT)
    lw_learn_nonnegative (bounds,
                          lw_poly_offset (up, -(c.comparison == LW_LESS)));
  else if (lw_proved_nonnegative (bounds, up))
    lw_learn_nonnegative (bounds, lw_poly_offset (up, -1));
  else if (lw_proved_nonnegative (bounds, down))
    lw_learn_nonnegative (bounds, lw_poly_offset (down, -1));
  if (c.comparison == LW_SAME)
    lw_learn_nonnegative (bounds, down);
}
