/* Checks: tests of a counter that the guard answers for all trips at once.

     for (i = 0; i < n; i++)                 if (n <= size)
       {                                       for (i = 0; i < n; i++)
         assert (i < size);                      sum += a[i];
         sum += a[i];                        else
       }                                       ...

   A recurrence passes a comparison on every trip if the two ends of its range
   do, and it does not wrap on the way from one to the other.  */

#include "lib/nest/analysis.h"

static lw_claim
claim_of (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  return (lw_claim){ node->comparison,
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
lw_checks_from (const lw_analysis *analysis, int level)
{
  int checks = 0;
  for (int n = 0; n < analysis->nest->nodes; n++)
    checks
        += analysis->nest->node[n].level >= level && lw_is_check (analysis, n);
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
  lw_claim claim = claim_of (analysis, n);
  claim.left = lw_poly_without (&claim.left, LW_TRIP, LW_QUOTIENT - 1);
  claim.right = lw_poly_without (&claim.right, LW_TRIP, LW_QUOTIENT - 1);
  return lw_demand (&analysis->guard, claim, LW_FOR_ENTRY);
}

static bool
is_upper_limit (lw_comparison comparison)
{
  return comparison == LW_LESS || comparison == LW_AT_MOST;
}

/* CLAIM orders two sides that equal their polynomials outright.  */
static bool
demand_exact (lw_analysis *analysis, int n, const lw_claim *claim)
{
  bool strict
      = claim->comparison == LW_LESS || claim->comparison == LW_GREATER;
  lw_poly room = lw_poly_scale (lw_poly_subtract (claim->left, claim->right),
                                is_upper_limit (claim->comparison) ? -1 : 1);
  lw_poly least, span;
  return lw_extent_at (analysis, n, &room, &least, &span)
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

/* Only the left side of CLAIM varies, and it may wrap.  The far end of its
   range passes, and the range is too short to reach the bound from there.  */
static bool
demand_wrapping (lw_analysis *analysis, int n, lw_claim claim)
{
  lw_guard *guard = &analysis->guard;
  lw_claim reach = { .comparison = claim.comparison == LW_AT_MOST
                                           || claim.comparison == LW_AT_LEAST
                                       ? LW_AT_MOST
                                       : LW_LESS,
                     .type = { claim.type.width, false, false } };
  lw_poly least;
  if (!lw_extent_at (analysis, n, &claim.left, &least, &reach.left)
      || !demand_span_fits (guard, reach.left, reach.type))
    return false;

  bool different = claim.comparison == LW_DIFFERENT;
  bool below = different || is_upper_limit (claim.comparison);
  claim.left = below ? least : lw_poly_add (least, reach.left);
  reach.right = lw_poly_scale (lw_poly_subtract (claim.right, claim.left),
                               below ? 1 : -1);
  return (different || lw_demand (guard, claim, LW_FOR_CHECK))
         && lw_demand (guard, reach, LW_FOR_CHECK);
}

bool
lw_demand_check (lw_analysis *analysis, int n)
{
  const int *operand = analysis->nest->node[n].operand;
  lw_claim claim = claim_of (analysis, n);
  if (claim.comparison == LW_SAME)
    return false;
  if (claim.comparison != LW_DIFFERENT && !claim.type.is_pointer
      && analysis->value[operand[0]].exact
      && analysis->value[operand[1]].exact)
    return demand_exact (analysis, n, &claim);

  if (lw_is_invariant (&claim.left))
    claim = (lw_claim){ lw_mirror (claim.comparison), claim.type, claim.right,
                        claim.left };
  return lw_is_invariant (&claim.right)
         && demand_wrapping (analysis, n, claim);
}
