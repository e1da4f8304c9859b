#include "lib/nest/model/guard.h"

bool
lw_demand (lw_guard *guard, lw_relation relation, lw_purpose purpose)
{
  if (!lw_poly_known (&relation.left) || !lw_poly_known (&relation.right))
    return false;
  lw_answer truth = lw_decide_relation (&guard->bounds, &relation);
  if (truth != LW_IS_OPEN)
    return truth == LW_IS_TRUE;
  if ((guard->proofs_only && purpose != LW_FOR_ENTRY)
      || guard->tests == LW_MAX_TESTS)
    return false;
  int left = lw_ready_stage (&guard->bounds, &relation.left);
  int right = lw_ready_stage (&guard->bounds, &relation.right);
  int needs = left > right ? left : right;
  if (needs > guard->stage)
    return false;
  guard->test[guard->tests++]
      = (lw_test){ relation, purpose, { LW_NONE, LW_NONE }, needs, LW_NEVER };
  if (purpose != LW_FOR_OVERLAP)
    lw_learn_relation (&guard->bounds, &relation);
  return true;
}

/* SYMBOL is at most, or at least, LIMIT, tested in its own type.  */
static bool
demand_limit (lw_guard *guard, int symbol, lw_comparison comparison,
              int64_t limit, lw_purpose purpose)
{
  lw_symbol s = guard->bounds.symbol[symbol];
  bool upper = comparison == LW_AT_MOST;

  /* As the end of a range, INT64_MAX is no limit.  A floor must not drop.  */
  if (limit == INT64_MAX && !upper)
    return false;
  limit -= limit == INT64_MAX;
  if (upper ? limit >= s.range.high : limit <= s.range.low)
    return true;
  if (upper ? limit < s.range.low : limit > s.range.high)
    return false;
  return lw_demand (guard,
                    (lw_relation){ comparison, s.type, lw_poly_symbol (symbol),
                                   lw_poly_constant (limit) },
                    purpose);
}

/* Whether P, whose only symbol is SYMBOL, is at least 0 when that is VALUE. */
static bool
nonnegative_at (const lw_poly *p, int symbol, int64_t value)
{
  lw_poly constant = lw_poly_constant (value);
  lw_poly result = lw_poly_substitute (p, symbol, &constant);
  return lw_poly_known (&result) && lw_poly_constant_term (&result) >= 0;
}

/* 1 or -1 if P only rises or only falls with its only symbol, 0 if not.  */
static int
slope (const lw_bounds *bounds, const lw_poly *p, int symbol)
{
  lw_term top = p->term[p->terms - 1];
  if (lw_other_symbols (top.monomial) && bounds->symbol[symbol].range.low < 0)
    return 0;
  for (int i = 0; i < p->terms; i++)
    if (p->term[i].monomial && (p->term[i].factor < 0) != (top.factor < 0))
      return 0;
  return top.factor < 0 ? -1 : 1;
}

/* Turns P >= 0, such as 2**32 - n * n >= 0, into a limit on its one symbol.
   GOOD is a value that meets it, and the limit lies on the way to BAD.  */
static int64_t
solve (const lw_poly *p, int symbol, int64_t good, int64_t bad)
{
  for (;;)
    {
      int64_t middle = (good & bad) + ((good ^ bad) >> 1);
      if (middle == good || middle == bad)
        return good;
      *(nonnegative_at (p, symbol, middle) ? &good : &bad) = middle;
    }
}

/* A value of SYMBOL for which P >= 0, if one of the obvious ones is.  */
static bool
find_solution (const lw_bounds *bounds, const lw_poly *p, int symbol,
               int64_t *value)
{
  lw_interval range = bounds->symbol[symbol].range;
  int64_t constant = lw_poly_constant_term (p);
  if (constant == INT64_MIN)
    return false;
  const int64_t guess[] = { 0, constant, -constant, range.low, range.high };
  for (unsigned i = 0; i < sizeof guess / sizeof *guess; i++)
    {
      *value = guess[i];
      if (*value >= range.low && *value <= range.high
          && nonnegative_at (p, symbol, *value))
        return true;
    }
  return false;
}

/* Whether SIDE, whose factors are all positive, would be smaller than ROOM if
   no symbol were beyond CAP in either direction.  */
static bool
fits_under_cap (const lw_bounds *bounds, const lw_poly *side, int64_t cap,
                int64_t room)
{
  int64_t sum = 0;
  for (int i = 0; i < side->terms; i++)
    {
      int64_t term = side->term[i].factor;
      for (lw_monomial m = side->term[i].monomial; m; m = lw_other_symbols (m))
        {
          lw_interval range = bounds->symbol[lw_first_symbol (m)].range;
          int64_t size = range.low < -cap || range.high > cap ? cap
                         : -range.low > range.high            ? -range.low
                                                              : range.high;
          if (__builtin_mul_overflow (term, size, &term))
            return false;
        }
      if (__builtin_add_overflow (sum, term, &sum))
        return false;
    }
  return sum < room;
}

static bool
cap_symbols (lw_guard *guard, const lw_poly *side, int64_t cap,
             lw_purpose purpose)
{
  for (int i = 0; i < side->terms; i++)
    for (lw_monomial m = side->term[i].monomial; m; m = lw_other_symbols (m))
      {
        int symbol = lw_first_symbol (m);
        if (!demand_limit (guard, symbol, LW_AT_LEAST, -cap, purpose)
            || !demand_limit (guard, symbol, LW_AT_MOST, cap, purpose))
          return false;
      }
  return true;
}

static bool
sides_fit (const lw_bounds *bounds, const lw_relation *relation)
{
  return lw_proved_to_fit (bounds, &relation->left, relation->type)
         && lw_proved_to_fit (bounds, &relation->right, relation->type);
}

/* Gives RELATION, whose factors are all positive, a type in which neither side
   wraps.  Where there is none, limits its symbols until there is.  */
static bool
make_exact (lw_guard *guard, lw_relation *relation)
{
  const int widths[] = { guard->address_width, guard->guard_width };
  for (int i = 0; i < 4; i++)
    {
      relation->type = (lw_scalar){ (uint8_t) widths[i / 2], i % 2, false };
      if (sides_fit (&guard->bounds, relation))
        return true;
    }
  int64_t room = lw_scalar_range (relation->type).high;
  for (int bits = guard->guard_width - 2; bits >= guard->guard_width / 8;
       bits--)
    {
      int64_t cap = INT64_C (1) << bits;
      if (fits_under_cap (&guard->bounds, &relation->left, cap, room)
          && fits_under_cap (&guard->bounds, &relation->right, cap, room))
        return cap_symbols (guard, &relation->left, cap, LW_FOR_ARITHMETIC)
               && cap_symbols (guard, &relation->right, cap,
                               LW_FOR_ARITHMETIC);
    }
  return false;
}

bool
lw_demand_nonnegative (lw_guard *guard, lw_poly p, lw_purpose purpose)
{
  const lw_bounds *bounds = &guard->bounds;
  if (lw_proved_nonnegative (bounds, p))
    return true;
  if (!lw_poly_known (&p)
      || lw_proved_nonnegative (bounds,
                                lw_poly_offset (lw_poly_scale (p, -1), -1)))
    return false;

  int symbol = lw_poly_only_symbol (&p);
  int direction = symbol ? slope (bounds, &p, symbol) : 0;
  int64_t good;
  if (direction && find_solution (bounds, &p, symbol, &good))
    {
      lw_interval range = bounds->symbol[symbol].range;
      int64_t limit
          = solve (&p, symbol, good, direction < 0 ? range.high : range.low);
      return demand_limit (guard, symbol,
                           direction < 0 ? LW_AT_MOST : LW_AT_LEAST, limit,
                           purpose);
    }

  lw_poly more = lw_poly_positive_part (&p);
  lw_relation relation = { .comparison = LW_AT_MOST,
                           .left = lw_poly_subtract (more, p),
                           .right = more };
  return make_exact (guard, &relation) && lw_demand (guard, relation, purpose);
}

bool
lw_demand_modest (lw_guard *guard, lw_poly p, lw_purpose purpose)
{
  int width = guard->address_width;
  lw_scalar half = { (uint8_t) width, true, false };
  if (width < guard->guard_width)
    return lw_demand_nonnegative (
        guard,
        lw_poly_offset (lw_poly_scale (p, -1), lw_scalar_range (half).high),
        purpose);

  /* Whatever a guard can compute exactly is small enough.  */
  if (lw_bounds_of (&guard->bounds, &p).high < lw_scalar_range (half).high)
    return true;
  lw_poly more = lw_poly_positive_part (&p);
  lw_poly size = lw_poly_add (more, lw_poly_subtract (more, p));
  for (int bits = width - 2; lw_poly_known (&size) && bits >= width / 8;
       bits--)
    if (fits_under_cap (&guard->bounds, &size, INT64_C (1) << bits,
                        lw_scalar_range (half).high))
      return cap_symbols (guard, &size, INT64_C (1) << bits, purpose);
  return false;
}

bool
lw_demand_apart (lw_guard *guard, lw_poly distance, lw_poly low, lw_poly high,
                 int node, int other)
{
  lw_poly first = lw_poly_offset (low, 1);
  lw_relation relation = { LW_AT_LEAST,
                           { (uint8_t) guard->address_width, false, false },
                           lw_poly_subtract (distance, first),
                           lw_poly_subtract (high, first) };
  int before = guard->tests;
  if (!lw_demand (guard, relation, LW_FOR_OVERLAP))
    return false;
  if (guard->tests > before)
    {
      guard->test[before].subject[0] = node;
      guard->test[before].subject[1] = other;
    }
  return true;
}

void
lw_reach_stage (lw_guard *guard, int stage)
{
  if (stage <= guard->stage)
    return;
  for (int t = 0; t < guard->tests; t++)
    if (guard->test[t].protects > stage)
      guard->test[t].protects = stage;
  guard->stage = stage;
}

/* Whether TEST only keeps one symbol to one side of a value of its type.  */
static bool
is_limit (const lw_test *test)
{
  const lw_relation *relation = &test->relation;
  lw_interval room = lw_scalar_range (relation->type);
  return test->purpose == LW_FOR_ARITHMETIC
         && lw_poly_as_symbol (&relation->left)
         && lw_poly_is_constant (&relation->right)
         && lw_poly_constant_term (&relation->right) >= room.low
         && lw_poly_constant_term (&relation->right) <= room.high
         && (relation->comparison == LW_AT_MOST
             || relation->comparison == LW_AT_LEAST);
}

/* Makes the limit FIRST say what LATER does too, if one comparison can.  */
static bool
absorb_limit (lw_relation *first, const lw_relation *later, bool across)
{
  if (!lw_poly_equal (&first->left, &later->left)
      || first->type.width != later->type.width
      || first->type.is_signed != later->type.is_signed)
    return false;
  int64_t ours = lw_poly_constant_term (&first->right);
  int64_t theirs = lw_poly_constant_term (&later->right);
  if (first->comparison == later->comparison)
    {
      if ((first->comparison == LW_AT_MOST) == (theirs < ours))
        *first = *later;
      return true;
    }

  /* Read as unsigned, a negative value is above any signed limit.  */
  bool upper = first->comparison == LW_AT_MOST;
  int64_t low = upper ? theirs : ours, high = upper ? ours : theirs;
  if (!across || low != 0 || high < 0)
    return false;
  *first = (lw_relation){ LW_AT_MOST,
                          { first->type.width, false, false },
                          first->left,
                          lw_poly_constant (high) };
  return true;
}

void
lw_merge_limits (lw_guard *guard)
{
  for (int across = 0; across < 2; across++)
    {
      int kept = 0;
      for (int t = 0; t < guard->tests; t++)
        {
          const lw_test *test = &guard->test[t];
          bool absorbed = false;
          for (int k = 0; k < kept && !absorbed && is_limit (test); k++)
            absorbed = is_limit (&guard->test[k])
                       && absorb_limit (&guard->test[k].relation,
                                        &test->relation, across);
          if (!absorbed)
            guard->test[kept++] = *test;
        }
      guard->tests = kept;
    }
}
