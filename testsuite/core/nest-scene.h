/* Three symbols, the points that they can take, and questions about them.

   A narrow scene has every point.  A wide one has the types of real machines,
   where the 64-bit limits in lib/nest overflow, and the points at their edges.
 */

#ifndef NEST_SCENE_H
#define NEST_SCENE_H

#include "testsuite/core/nest-model.h"

/* Without the wider type, a point at which a value overflows is passed over.
 */
#ifdef __SIZEOF_INT128__
typedef __int128 number;
#else
typedef int64_t number;
#endif

enum
{
  SYMBOLS = 3,
  VALUES = 8 /* Of one symbol, at most.  */
};

static int scene_number;

static inline void
require (bool condition, const char *fault)
{
  if (condition)
    return;
  printf ("scene %d: %s\n", scene_number, fault);
  exit (1);
}

typedef struct scene
{
  bool wide;
  lw_scalar type[1 + SYMBOLS];
  int points;
  int64_t point[VALUES * VALUES * VALUES][1 + SYMBOLS];
} scene;

/* Sets *RESULT to the integer that BITS stand for in TYPE, if it fits.  */
static inline bool
as_number (int64_t bits, lw_scalar type, number *result)
{
  *result = bits;
  return type.is_signed
         || !__builtin_add_overflow ((uint64_t) bits, 0, result);
}

/* Sets *SUM to the value of P at POINT, if that can be computed.  */
static inline bool
exact_value (const scene *s, const lw_poly *p, const int64_t *point,
             number *sum)
{
  *sum = 0;
  for (int i = 0; i < p->terms; i++)
    {
      number term = p->term[i].factor, x;
      for (lw_monomial m = p->term[i].monomial; m; m = lw_other_symbols (m))
        if (!as_number (point[lw_first_symbol (m)],
                        s->type[lw_first_symbol (m)], &x)
            || __builtin_mul_overflow (term, x, &term))
          return false;
      if (__builtin_add_overflow (*sum, term, sum))
        return false;
    }
  return true;
}

static inline bool
within (number x, lw_interval range)
{
  return (range.low == INT64_MIN || x >= range.low)
         && (range.high == INT64_MAX || x <= range.high);
}

/* A number near 0 or near a power of two that types end at.  */
static inline int64_t
some_edge (const scene *s)
{
  static const int narrow[] = { 2, 3, 4, 5 }, wide[] = { 16, 31, 32, 62, 63 };
  int bits = s->wide ? wide[between (0, 4)] : narrow[between (0, 3)];
  return (int64_t) (((uint64_t) between (-1, 1) << bits) + between (-2, 2));
}

static inline lw_scalar
some_type (const scene *s, int most_if_narrow)
{
  int width = s->wide ? 16 << between (0, 2) : between (2, most_if_narrow);
  return between (0, 1) ? signed_type (width) : unsigned_type (width);
}

/* Makes up SYMBOL, and returns how many VALUES it has.  */
static inline int
make_symbol (const scene *s, lw_symbol *symbol, int64_t *values)
{
  lw_scalar type = some_type (s, 3);
  lw_interval range = lw_scalar_range (type);
  int64_t low = some_edge (s), high = some_edge (s);
  if (between (0, 2) == 0 && low > range.low && low < range.high)
    range.low = low;
  if (between (0, 2) == 0 && high >= range.low && high < range.high)
    range.high = high;
  *symbol = (lw_symbol){ type, false, range };

  int count = 0;
  values[count++] = range.low;
  if (!s->wide)
    {
      while (values[count - 1] < range.high)
        values[count] = range.low + count, count++;
      return count;
    }
  values[count++] = range.high;
  for (int i = 0; i < 3 * VALUES && count < VALUES; i++)
    {
      number x;
      values[count] = wrap (some_edge (s), type);
      count += as_number (values[count], type, &x) && within (x, range);
    }
  return count;
}

static inline void
make_scene (scene *s, lw_bounds *bounds, bool wide)
{
  int64_t values[1 + SYMBOLS][VALUES];
  int count[1 + SYMBOLS];
  s->wide = wide;
  s->points = 1;
  bounds->facts = bounds->relations = 0;
  for (int i = 1; i <= SYMBOLS; i++)
    {
      count[i] = make_symbol (s, &bounds->symbol[i], values[i]);
      s->type[i] = bounds->symbol[i].type;
      s->points *= count[i];
    }
  for (int p = 0; p < s->points; p++)
    for (int i = 1, rest = p; i <= SYMBOLS; rest /= count[i++])
      s->point[p][i] = values[i][rest % count[i]];
}

/* Removes the point P, and puts the last in its place.  */
static inline void
drop_point (scene *s, int p)
{
  s->points--;
  for (int i = 1; i <= SYMBOLS; i++)
    s->point[p][i] = s->point[s->points][i];
}

static inline void
keep_points_where (scene *s, const lw_relation *relation)
{
  for (int p = s->points - 1; p >= 0; p--)
    if (!relation_holds (relation, s->point[p]))
      drop_point (s, p);
}

/* Mostly as simple as those of real loops.  */
static inline lw_poly
some_poly (const scene *s)
{
  lw_poly sum = lw_poly_constant (between (0, 1) ? some_edge (s) : 0);
  for (int terms = between (0, 1) ? 1 : between (0, 3); terms > 0; terms--)
    {
      lw_poly term = lw_poly_constant (between (0, 1)   ? 1
                                       : between (0, 7) ? between (-3, 2)
                                                        : some_edge (s));
      for (int degree = between (0, 2) ? 1 : between (2, 3); degree; degree--)
        term = lw_poly_multiply (term, lw_poly_symbol (between (1, SYMBOLS)));
      sum = lw_poly_add (sum, term);
    }
  return lw_poly_known (&sum) ? sum : some_poly (s);
}

/* Often close to P, so that what is known of P bears on it.  */
static inline lw_poly
some_poly_like (const scene *s, lw_poly p)
{
  if (between (0, 3) == 0)
    p = lw_poly_scale (p, between (-2, 3));
  if (between (0, 3) == 0)
    p = lw_poly_add (p, some_poly (s));
  if (between (0, 2) == 0)
    p = lw_poly_offset (p, between (-2, 2));
  return lw_poly_known (&p) && between (0, 4) ? p : some_poly (s);
}

static inline lw_relation
some_relation (const scene *s)
{
  lw_relation relation = { .comparison = between (LW_LESS, LW_NO_COMMON_BIT) };
  relation.type = between (0, 1) ? some_type (s, 6) : s->type[1];
  relation.left = some_poly (s);
  relation.right = some_poly (s);
  return relation;
}

static inline lw_relation
some_relation_like (const scene *s, const lw_relation *other)
{
  lw_relation relation = some_relation (s);
  if (between (0, 3))
    relation.type = other->type;
  if (between (0, 3) == 0)
    relation.type.is_signed ^= true;
  bool swap = between (0, 1);
  relation.left = some_poly_like (s, swap ? other->right : other->left);
  relation.right = some_poly_like (s, swap ? other->left : other->right);
  if (between (0, 5) == 0)
    {
      relation.left = some_poly_like (
          s, lw_poly_subtract (relation.left, relation.right));
      relation.right = lw_poly_constant (0);
    }
  return relation;
}

#endif
