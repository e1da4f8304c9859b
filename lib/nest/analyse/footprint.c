/* An address as a polynomial plus a bounded part.

     for (i = 0; i < s->n; i++)
       bins[data[i]]++;

   The address of bins[data[i]] is no recurrence, but a byte can take it only
   so far from bins.  That is enough to test that it keeps clear of s->n.  */

#include "lib/nest/analyse/analysis.h"

enum
{
  /* Few tables are longer, so a test of a wider part would mostly fail.  */
  MAX_SPREAD = 1 << 16,
  MAX_DEPTH = 8
};

/* A value that is BASE plus a number from 0 to SPREAD, modulo its width.  */
typedef struct bounded
{
  lw_poly base;
  int64_t spread;
} bounded;

static bounded
unbounded (void)
{
  return (bounded){ lw_poly_unknown (), 0 };
}

static bounded
limited (lw_poly base, int64_t spread)
{
  return spread <= MAX_SPREAD ? (bounded){ base, spread } : unbounded ();
}

static bounded
scaled (const bounded *v, int64_t factor)
{
  if (factor < -MAX_SPREAD || factor > MAX_SPREAD)
    return unbounded ();
  int64_t reach = v->spread * factor;
  return limited (
      lw_poly_offset (lw_poly_scale (v->base, factor), reach < 0 ? reach : 0),
      reach < 0 ? -reach : reach);
}

static bounded
within (lw_interval range)
{
  return range.low >= -MAX_SPREAD && range.high <= MAX_SPREAD
             ? limited (lw_poly_constant (range.low), range.high - range.low)
             : unbounded ();
}

/* Whether V is a value of TYPE as it stands, and not only modulo the width. */
static bool
fits (const bounded *v, lw_scalar type)
{
  lw_interval range = lw_scalar_range (type);
  int64_t low = lw_poly_constant_term (&v->base);
  return lw_poly_is_constant (&v->base) && low >= range.low
         && low <= range.high - v->spread;
}

static bounded bounded_form (const lw_analysis *analysis, int n, int depth);

static bounded
by_operands (const lw_analysis *analysis, const lw_node *node, int depth)
{
  if (node->operation < LW_SUM || node->operation > LW_CONVERT)
    return unbounded ();
  bounded a = bounded_form (analysis, node->operand[0], depth);
  lw_scalar from = analysis->nest->node[node->operand[0]].type;
  if (node->operation == LW_CONVERT)
    return node->type.width <= from.width || fits (&a, from)
               ? a
               : within (lw_scalar_range (from));

  bounded b = bounded_form (analysis, node->operand[1], depth);
  if (node->operation == LW_PRODUCT)
    {
      const bounded *factor = a.spread ? &b : &a, *other = a.spread ? &a : &b;
      return !factor->spread && lw_poly_is_constant (&factor->base)
                 ? scaled (other, lw_poly_constant_term (&factor->base))
                 : unbounded ();
    }
  b = scaled (&b, node->operation == LW_SUM ? 1 : -1);
  return limited (lw_poly_add (a.base, b.base), a.spread + b.spread);
}

static bounded
bounded_form (const lw_analysis *analysis, int n, int depth)
{
  const lw_node *node = &analysis->nest->node[n];
  if (lw_is_recurrence (analysis, n))
    return (bounded){ *lw_poly_of (analysis, n), 0 };
  if (analysis->cycle[n])
    return within ((lw_interval){ 0, analysis->cycle[n] - 1 });
  if (!node->type.width || node->loop == LW_NONE || depth == MAX_DEPTH)
    return unbounded ();
  if (node->function == LW_REMAINDER && lw_short_modulus (analysis->nest, n))
    {
      int top = lw_short_modulus (analysis->nest, n) - 1;
      const lw_value *of = &analysis->value[node->operand[0]];
      bool natural
          = !node->type.is_signed
            || (of->exact
                && lw_proved_nonnegative (&analysis->guard.bounds, of->poly));
      return within ((lw_interval){ natural ? 0 : -top, top });
    }
  bounded v = by_operands (analysis, node, depth + 1);
  return lw_poly_known (&v.base) || node->type.is_pointer
             ? v
             : within (node->range);
}

void
lw_find_footprints (lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  for (int a = 0; a < nest->accesses; a++)
    {
      bounded address = bounded_form (
          analysis, lw_access_node (nest, a)->operand[LW_ADDRESS_OPERAND], 0);
      int64_t size = nest->access[a].size;

      /* The tests for overlap add two spans, which must not wrap.  */
      if (address.spread >> (nest->address_width - 2))
        address = unbounded ();
      analysis->footprint[a]
          = (lw_footprint){ address.base, size ? size + address.spread : 0 };
    }
}
