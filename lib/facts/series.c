#include "lib/facts/series.h"

#include "lib/facts/state.h"

enum
{
  MAX_STEPS = 96,
  MAX_DEPTH = 24,
  CHEAP_PRODUCTS = 3,
  MIN_TURNS = 8
};

typedef struct expansion
{
  lw_prover *prover;
  const lw_ssa *ssa;
  int loop, width;
  bool proving; /* Off, it is taken on trust that nothing wraps.  */
  int fuel, depth;
} expansion;

static bool
same_shape (const lw_series_term *a, const lw_series_term *b)
{
  bool same = a->degree == b->degree && a->factors == b->factors;
  for (int i = 0; same && i < a->factors; i++)
    same = a->factor[i] == b->factor[i];
  return same;
}

/* These return false if the result does not fit.  */

static bool
add_term (lw_series *sum, lw_series_term term)
{
  if (term.scale == 0)
    return true;
  for (int i = 0; i < sum->terms; i++)
    if (same_shape (&sum->term[i], &term))
      {
        sum->term[i].scale += term.scale;
        if (sum->term[i].scale == 0)
          sum->term[i] = sum->term[--sum->terms];
        return true;
      }
  if (sum->terms == LW_SERIES_TERMS || term.degree > LW_SERIES_DEGREE)
    return false;
  sum->term[sum->terms++] = term;
  return true;
}

static bool
add_series (lw_series *sum, uint64_t scale, const lw_series *x)
{
  for (int i = 0; i < x->terms; i++)
    {
      lw_series_term term = x->term[i];
      term.scale *= scale;
      if (!add_term (sum, term))
        return false;
    }
  return true;
}

static bool
add_product (lw_series *sum, const lw_series_term *a, const lw_series_term *b)
{
  static const unsigned factorial[] = { 1, 1, 2, 6, 24 };
  lw_series_term term = { .factors = a->factors + b->factors };
  if (term.factors > LW_SERIES_FACTORS
      || a->degree + b->degree > LW_SERIES_DEGREE)
    return false;
  for (int i = 0, j = 0; i + j < term.factors;)
    if (j == b->factors || (i < a->factors && a->factor[i] < b->factor[j]))
      term.factor[i + j] = a->factor[i], i++;
    else
      term.factor[i + j] = b->factor[j], j++;

  /* Two subsets of T things are their union, and which of it they share.  */
  for (int shared = 0; shared <= a->degree && shared <= b->degree; shared++)
    {
      term.degree = a->degree + b->degree - shared;
      term.scale = a->scale * b->scale
                   * (factorial[term.degree] / factorial[shared]
                      / factorial[a->degree - shared]
                      / factorial[b->degree - shared]);
      if (!add_term (sum, term))
        return false;
    }
  return true;
}

static lw_series_term
symbol (const lw_ssa *ssa, int value)
{
  const lw_ssa_value *v = &ssa->values[value];
  if (v->op == LW_SSA_CONSTANT)
    return (lw_series_term){ .scale = (uint64_t) v->offset };
  return (lw_series_term){ .scale = 1, .factors = 1, .factor = { value } };
}

static bool expand (expansion *e, int value, int block, int open,
                    lw_series *sum);

/* The PHI is its start plus the sum of what each turn so far has added, and
   the sum of C(t, n) over t < T is C(T, n + 1).  */
static bool
expand_carried (expansion *e, int phi, lw_series *sum)
{
  const lw_counter *counter = lw_counter_of (e->prover, phi);
  add_term (sum, symbol (e->ssa, lw_ssa_start (e->ssa, phi)));
  if (counter->is_affine)
    {
      if (e->proving && e->ssa->values[phi].width < e->width)
        {
          lw_study (e->prover, phi);
          if (!counter->is_exact)
            return false;
        }
      return add_term (
          sum,
          (lw_series_term){ .scale = (uint64_t) counter->step, .degree = 1 });
    }

  lw_series added;
  lw_series_term itself = symbol (e->ssa, phi);
  itself.scale = -itself.scale;
  if (!expand (e, lw_ssa_next (e->ssa, phi), e->ssa->loops[e->loop].latch, phi,
               &added)
      || !add_term (&added, itself))
    return false;
  for (lw_series_term *term = added.term; term < added.term + added.terms;
       term++)
    {
      for (int i = 0; i < term->factors; i++)
        if (term->factor[i] == phi)
          return false;
      term->degree++;
    }
  return add_series (sum, 1, &added);
}

/* Whether wrapping in the type of VALUE makes no difference in BLOCK.  */
static bool
wrap_is_harmless (expansion *e, int value, int block)
{
  const lw_ssa_value *v = &e->ssa->values[value];
  if (!e->proving || v->width >= e->width || v->no_wrap)
    return true;
  if (v->op != LW_SSA_SUM)
    return false;
  lw_claim exact = lw_claim_zero (lw_ssa_exact_sum (e->ssa, value));
  lw_form_add_term (&exact.form, -1, value);
  return lw_prove (e->prover, block, &exact);
}

static bool
expand_operation (expansion *e, int value, int block, int open, lw_series *sum)
{
  const lw_ssa_value *v = &e->ssa->values[value];
  lw_series x[2];
  int inputs = lw_ssa_input_count (e->ssa, value);
  for (int i = 0; i < inputs; i++)
    if (!expand (e, v->operand[i], block, open, &x[i]))
      return false;
  bool fits = true;
  if (v->op == LW_SSA_SUM)
    {
      add_term (sum, (lw_series_term){ .scale = (uint64_t) v->offset });
      for (int i = 0; i < inputs; i++)
        fits &= add_series (sum, (uint64_t) v->scale[i], &x[i]);
    }
  else if (inputs == 2)
    for (int i = 0; i < x[0].terms; i++)
      for (int j = 0; j < x[1].terms; j++)
        fits &= add_product (sum, &x[0].term[i], &x[1].term[j]);
  return fits && wrap_is_harmless (e, value, block);
}

/* Sets *SUM to VALUE as it is in BLOCK, with the PHI OPEN left as it is.  */
static bool
expand (expansion *e, int value, int block, int open, lw_series *sum)
{
  lw_ssa_op op = e->ssa->values[value].op;
  sum->terms = 0;
  if (value == open || lw_ssa_invariant (e->ssa, value, e->loop))
    return add_term (sum, symbol (e->ssa, value));
  if (--e->fuel < 0 || e->depth == MAX_DEPTH)
    return false;
  e->depth++;
  bool found = lw_ssa_carrier (e->ssa, value) == e->loop
                   ? expand_carried (e, value, sum)
                   : (op == LW_SSA_SUM || op == LW_SSA_PRODUCT)
                         && expand_operation (e, value, block, open, sum);
  e->depth--;
  return found;
}

static bool
find_series (lw_prover *prover, int loop, int block, int value, bool proving,
             lw_series *series)
{
  const lw_ssa *ssa = prover->ssa;
  expansion e
      = { prover, ssa, loop, ssa->values[value].width, proving, MAX_STEPS, 0 };
  if (!expand (&e, value, block, LW_SSA_NONE, series))
    return false;
  series->degree = 0;
  for (int i = 0; i < series->terms; i++)
    if (series->term[i].degree > series->degree)
      series->degree = series->term[i].degree;
  return true;
}

int
lw_series_degree (lw_prover *prover, int loop, int value)
{
  lw_series series;
  return find_series (prover, loop, LW_SSA_NONE, value, false, &series)
             ? series.degree
             : -1;
}

/* Whether the distance of PHI from its start tells the turns of LOOP.  */
static bool
counts_turns (lw_prover *prover, int loop, int phi)
{
  const lw_counter *counter = lw_counter_of (prover, phi);
  if (!counter->is_affine || counter->step == 0
      || prover->ssa->values[phi].width == 1)
    return false;
  lw_study (prover, phi);
  lw_big size = (lw_big) 1 << prover->ssa->values[phi].width;
  return counter->is_exact
         || prover->ssa->loops[loop].most_turns
                <= (size - 1) / lw_big_abs (counter->step);
}

lw_refusal
lw_close_series (lw_prover *prover, int loop, int block, int value,
                 lw_closed_form *closed)
{
  const lw_ssa *ssa = prover->ssa;
  if (!find_series (prover, loop, block, value, true, &closed->series))
    return LW_SERIES_WRAPS;

  /* A counter that is tested stays alive anyway, so those go first.  */
  lw_study_loop (prover, loop);
  const lw_loop_facts *facts = &prover->loops[loop];
  const lw_ssa_block *header = &ssa->blocks[ssa->loops[loop].header];
  for (int i = -facts->tested_count; i < header->phi_count; i++)
    {
      closed->counter = i < 0 ? facts->tested[-1 - i] : header->first_phi + i;
      closed->step = lw_counter_of (prover, closed->counter)->step;
      if (counts_turns (prover, loop, closed->counter))
        return LW_ACCEPTED;
    }
  return LW_SERIES_UNCOUNTED;
}

bool
lw_series_pays (const lw_series *series, lw_big turns, bool idle)
{
  int products = 0;
  for (int i = 0; i < series->terms; i++)
    {
      const lw_series_term *term = &series->term[i];
      if (term->degree + term->factors > 1)
        products += term->degree + term->factors - 1;
    }
  return turns >= MIN_TURNS && (idle || products <= CHEAP_PRODUCTS);
}
