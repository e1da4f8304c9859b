/* Checks: tests of a counter that the guard answers for all trips at once.

     for (i = 0; i < n; i++)                 if (n <= size)
       {                                       for (i = 0; i < n; i++)
         assert (i < size);                      sum += a[i];
         sum += a[i];                        else
       }                                       ...

   A recurrence passes a comparison on every trip if the two ends of its range
   do, and it does not wrap on the way from one to the other.  */

#include "lib/nest/analyse/analysis.h"

static lw_relation
relation_of (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  return (lw_relation){ node->comparison,
                        analysis->nest->node[node->operand[0]].type,
                        *lw_poly_of (analysis, node->operand[0]),
                        *lw_poly_of (analysis, node->operand[1]) };
}

bool
lw_is_check (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (node->operation != LW_ENTRY_TEST)
    return false;
  lw_poly gap
      = lw_poly_add_scaled (lw_poly_of (analysis, node->operand[0]), -1,
                            lw_poly_of (analysis, node->operand[1]));
  return lw_poly_known (&gap) && lw_varies_from (&gap, 0);
}

int
lw_checks_from (const lw_analysis *analysis, int loop)
{
  int checks = 0;
  for (int n = 0; n < analysis->nest->nodes; n++)
    checks += lw_contains (analysis->nest, loop, analysis->nest->node[n].loop)
              && lw_is_check (analysis, n);
  return checks;
}

bool
lw_has_first_check (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  bool follows_exit = node->always && node->certain_from != 0;
  return analysis->foreseeable[n] && !follows_exit;
}

bool
lw_demand_first_check (lw_analysis *analysis, int n)
{
  lw_relation relation = relation_of (analysis, n);
  relation.left = lw_poly_without (&relation.left, LW_TRIP, LW_QUOTIENT - 1);
  relation.right = lw_poly_without (&relation.right, LW_TRIP, LW_QUOTIENT - 1);
  return lw_demand (&analysis->guard, relation, LW_FOR_ENTRY);
}

static bool
is_upper_limit (lw_comparison comparison)
{
  return comparison == LW_LESS || comparison == LW_AT_MOST;
}

/* RELATION orders two sides that equal their polynomials outright.  */
static bool
demand_exact (lw_analysis *analysis, int n, const lw_relation *relation)
{
  bool strict
      = relation->comparison == LW_LESS || relation->comparison == LW_GREATER;
  lw_poly room
      = lw_poly_scale (lw_poly_subtract (relation->left, relation->right),
                       is_upper_limit (relation->comparison) ? -1 : 1);
  lw_poly least, span;
  return lw_extent_at (analysis, &analysis->guard, n, &room, &least, &span)
         && lw_demand_nonnegative (
             &analysis->guard, lw_poly_offset (least, -strict), LW_FOR_CHECK);
}

/* SPAN, which is not negative, is a value of the unsigned TYPE.  */
static bool
demand_span_fits (lw_guard *guard, lw_poly span, lw_scalar type)
{
  if (type.width >= guard->address_width)
    return lw_demand_modest (guard, span, LW_FOR_ARITHMETIC);
  lw_poly most = lw_poly_constant (lw_scalar_range (type).high);
  return lw_demand_nonnegative (guard, lw_poly_subtract (most, span),
                                LW_FOR_ARITHMETIC);
}

/* Only the left side of RELATION varies, and it may wrap.  The far end of its
   range passes, and the range is too short to reach the bound from there.  */
static bool
demand_wrapping (lw_analysis *analysis, int n, lw_relation relation)
{
  lw_guard *guard = &analysis->guard;
  lw_relation reach
      = { .comparison = relation.comparison == LW_AT_MOST
                                || relation.comparison == LW_AT_LEAST
                            ? LW_AT_MOST
                            : LW_LESS,
          .type = { relation.type.width, false, false } };
  lw_poly least;
  if (!lw_extent_at (analysis, guard, n, &relation.left, &least, &reach.left)
      || !demand_span_fits (guard, reach.left, reach.type))
    return false;

  bool different = relation.comparison == LW_DIFFERENT;
  bool below = different || is_upper_limit (relation.comparison);
  relation.left = below ? least : lw_poly_add (least, reach.left);
  reach.right = lw_poly_scale (
      lw_poly_subtract (relation.right, relation.left), below ? 1 : -1);
  return (different || lw_demand (guard, relation, LW_FOR_CHECK))
         && lw_demand (guard, reach, LW_FOR_CHECK);
}

bool
lw_demand_check (lw_analysis *analysis, int n)
{
  const int *operand = analysis->nest->node[n].operand;
  lw_relation relation = relation_of (analysis, n);
  if (relation.comparison == LW_SAME)
    return false;
  if (relation.comparison != LW_DIFFERENT && !relation.type.is_pointer
      && analysis->value[operand[0]].exact
      && analysis->value[operand[1]].exact)
    return demand_exact (analysis, n, &relation);

  if (lw_is_invariant (&relation.left))
    relation = (lw_relation){ lw_mirror (relation.comparison), relation.type,
                              relation.right, relation.left };
  return lw_is_invariant (&relation.right)
         && demand_wrapping (analysis, n, relation);
}
