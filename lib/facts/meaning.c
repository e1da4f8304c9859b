/* Gives each value a linear form over the variables of a search's system.

   A result that may wrap is its exact value less 2^width times a new integer
   variable, and lies within its type.  That describes it completely, so no
   rule anywhere else has to think of overflow.  */

#include "lib/facts/state.h"

enum
{
  MAX_DEPTH = 16,
  MAX_WRAPPED_DEPTH = 4,
  MAX_MASK_EDGES = 4,
  MAX_EDGES = 8
};

/* A form, and two numbers that it lies between.  */
typedef struct bounded
{
  lw_form form;
  lw_big low, high;
} bounded;

static lw_form meaning_of (lw_search *s, int value);

bool
lw_has_meaning (const lw_search *s, int value)
{
  return s->slot[value] < s->meanings
         && s->meaning[s->slot[value]].value == value;
}

lw_form
lw_translate (lw_search *s, const lw_form *form)
{
  if (form->lost)
    return *form;
  lw_form sum = lw_form_constant (form->constant);
  for (int i = 0; i < form->terms; i++)
    {
      lw_form term = meaning_of (s, form->variable[i]);
      lw_form_add (&sum, form->scale[i], &term);
    }
  return sum;
}

static lw_form
new_variable (lw_search *s, lw_big low, lw_big high)
{
  return lw_system_variable (&s->system, low, high, s->reasons);
}

/* Requires SIGN * FORM + CONSTANT >= 0.  */
static void
require (lw_search *s, int sign, const lw_form *form, lw_big constant)
{
  lw_form row = lw_form_affine (sign, form, constant);
  lw_system_add (&s->system, &row, false, s->reasons);
}

/* Assumes that the value A is at least the value B plus GAP.  */
static void
assume_above (lw_search *s, int a, int b, lw_big gap)
{
  lw_claim claim = lw_claim_not_negative (lw_form_difference (a, b, -gap));
  lw_assume (s, &claim);
}

/* Assumes SIGN * VALUE + CONSTANT >= 0.  */
static void
assume_beyond (lw_search *s, int sign, int value, lw_big constant)
{
  lw_form form = meaning_of (s, value);
  require (s, sign, &form, constant);
}

/* Assumes that the value A is SIGN times the value B.  */
static void
assume_same (lw_search *s, int a, int sign, int b)
{
  lw_claim claim = lw_claim_zero (lw_form_variable (a));
  lw_form_add_term (&claim.form, -sign, b);
  lw_assume (s, &claim);
}

static bounded
bounded_meaning (lw_search *s, int value)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  return (bounded){ meaning_of (s, value), v->low, v->high };
}

static void
add_bounded (bounded *sum, lw_big scale, const bounded *x)
{
  lw_form_add (&sum->form, scale, &x->form);
  if (sum->high == LW_BIG_LIMIT || x->high == LW_BIG_LIMIT
      || !lw_big_add_product (&sum->low, scale, scale > 0 ? x->low : x->high)
      || !lw_big_add_product (&sum->high, scale, scale > 0 ? x->high : x->low))
    {
      sum->low = -LW_BIG_LIMIT;
      sum->high = LW_BIG_LIMIT;
    }
}

/* The form of V, which is X, reduced to V's type if it MAY_WRAP.  */
static lw_form
fit (lw_search *s, const lw_ssa_value *v, bounded x, bool may_wrap)
{
  if (may_wrap)
    {
      lw_big size = (lw_big) 1 << v->width, base = lw_ssa_type_low (v);
      bool limited = x.high != LW_BIG_LIMIT;
      bounded wraps;
      wraps.low = limited ? lw_big_floor (x.low - base, size) : x.low;
      wraps.high = limited ? lw_big_floor (x.high - base, size) : x.high;
      wraps.form = wraps.low == wraps.high
                       ? lw_form_constant (wraps.low)
                       : new_variable (s, wraps.low, wraps.high);
      add_bounded (&x, -size, &wraps);
    }
  if (x.low < v->low)
    require (s, 1, &x.form, -v->low);
  if (x.high > v->high)
    require (s, -1, &x.form, v->high);
  return x.form;
}

/* Something equal to the sum VALUE modulo 2^WIDTH, or with WIDTH 0, its exact
   value.  Operands that wrap no sooner need no variable of their own.  */
static bounded
congruent_sum (lw_search *s, int value, int width, int depth)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  bounded sum = { lw_form_constant (v->offset), v->offset, v->offset };
  for (int i = 0; i < lw_ssa_input_count (s->ssa, value); i++)
    {
      int operand = v->operand[i];
      const lw_ssa_value *o = &s->ssa->values[operand];
      bool look_inside = width > 0 && depth < MAX_WRAPPED_DEPTH
                         && o->op == LW_SSA_SUM && !o->no_wrap
                         && o->width >= width && !lw_has_meaning (s, operand);
      bounded term = look_inside ? congruent_sum (s, operand, width, depth + 1)
                                 : bounded_meaning (s, operand);
      add_bounded (&sum, v->scale[i], &term);
    }
  return sum;
}

/* A variable for the value X divided by DIVISOR, which leaves between LOW and
   HIGH.  */
static lw_form
quotient (lw_search *s, int x, lw_big divisor, lw_big low, lw_big high)
{
  bounded rest = bounded_meaning (s, x);
  if (low == 0 && rest.low >= 0 && rest.high < divisor)
    return lw_form_constant (0);
  if (divisor == 1)
    return rest.form;
  lw_form times = new_variable (s, lw_big_floor (rest.low, divisor),
                                -lw_big_floor (-rest.high, divisor));
  lw_form_add (&rest.form, -divisor, &times);
  require (s, 1, &rest.form, -low);
  require (s, -1, &rest.form, high);
  return times;
}

/* The value X with its bits below the power of two UNIT cleared.  */
static lw_form
rounded_down (lw_search *s, int x, lw_big unit)
{
  lw_form times = quotient (s, x, unit, 0, unit - 1);
  return lw_form_affine (unit, &times, 0);
}

/* The second operand of V if it is a constant, or else 0.  */
static lw_big
constant_operand (const lw_ssa *ssa, const lw_ssa_value *v)
{
  const lw_ssa_value *operand = &ssa->values[v->operand[1]];
  return operand->op == LW_SSA_CONSTANT ? operand->offset : 0;
}

/* The form of V, an "and" or an "or", if its mask has few runs of bits.  */
static lw_form
define_masked (lw_search *s, const lw_ssa_value *v)
{
  lw_big all = ((lw_big) 1 << v->width) - 1;
  lw_big mask = constant_operand (s->ssa, v);
  /* "x | m" is "(x & ~m) + m".  */
  lw_big kept = (v->op == LW_SSA_OR ? ~mask : mask) & all;
  lw_big changes = (kept ^ (kept << 1)) & all;
  if (mask == 0 || __builtin_popcountll ((uint64_t) changes) > MAX_MASK_EDGES)
    return lw_form_lost ();
  lw_form sum = lw_form_constant (v->op == LW_SSA_OR ? mask : 0);
  for (int sign = 1; changes != 0; sign = -sign, changes &= changes - 1)
    {
      lw_form above = rounded_down (s, v->operand[0], changes & -changes);
      lw_form_add (&sum, sign, &above);
    }
  return sum;
}

static lw_form
define_division (lw_search *s, int value)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  int x = v->operand[0];
  lw_big divisor = constant_operand (s->ssa, v);
  if (divisor <= 0)
    {
      lw_add_split (s, LW_SPLIT_VALUE, value, v->is_signed ? 3 : 1);
      return lw_form_lost ();
    }
  lw_big low = 0, high = v->op == LW_SSA_DIVIDE_EXACT ? 0 : divisor - 1;
  if ((v->op == LW_SSA_DIVIDE || v->op == LW_SSA_REMAINDER)
      && s->ssa->values[x].low < 0)
    {
      low = -high;
      lw_add_split (s, LW_SPLIT_VALUE, value, 2);
    }
  lw_form times = quotient (s, x, divisor, low, high);
  if (v->op != LW_SSA_REMAINDER)
    return times;
  lw_form whole = meaning_of (s, x);
  return lw_form_combine (1, &whole, -divisor, &times);
}

/* WHICH is 0 for a dividend that is not negative and a positive divisor, 1 for
   a negative dividend, and 2 for any other divisor.  */
static void
assume_division_case (lw_search *s, int value, int which)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  int x = v->operand[0], y = v->operand[1], sign = which == 0 ? 1 : -1;
  lw_big divisor = constant_operand (s->ssa, v);
  assume_beyond (s, sign, which == 2 ? y : x, which == 1 ? -1 : 0);
  if (divisor > 0)
    {
      lw_claim rest = lw_claim_not_negative (lw_form_constant (0));
      if (v->op == LW_SSA_DIVIDE)
        lw_form_add_term (&rest.form, sign, x);
      lw_form_add_term (
          &rest.form, v->op == LW_SSA_DIVIDE ? -sign * divisor : sign, value);
      lw_assume (s, &rest);
    }
  else if (which == 0)
    {
      assume_beyond (s, 1, value, 0);
      assume_above (s, x, value, 0);
      if (v->op == LW_SSA_REMAINDER)
        assume_above (s, y, value, 1);
    }
}

void
lw_assume_value_case (lw_search *s, int value, int which)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  switch (v->op)
    {
    case LW_SSA_DIVIDE:
    case LW_SSA_REMAINDER:
      assume_division_case (s, value, which);
      break;
    case LW_SSA_MIN:
    case LW_SSA_MAX:
      assume_same (s, value, 1, v->operand[which]);
      break;
    case LW_SSA_ABS:
      assume_same (s, value, which ? -1 : 1, v->operand[0]);
      assume_beyond (s, 1, value, 0);
      break;
    case LW_SSA_SELECT:
      assume_same (s, value, 1, v->operand[2 - which]);
      lw_assume_truth (s, v->operand[0], which);
      break;
    default:
      assume_beyond (s, which ? 1 : -1, value, -which);
      assume_beyond (s, which ? -1 : 1, value, which);
      lw_assume_truth (s, value, which);
      break;
    }
}

static lw_big
most_turns (const lw_search *s, int loop)
{
  const lw_ssa_loop *l = &s->ssa->loops[loop];
  return l == s->prover->uncapped ? LW_BIG_LIMIT : l->most_turns;
}

static lw_form
define_counter (lw_search *s, int phi, int loop)
{
  lw_study (s->prover, phi);
  const lw_counter *counter = lw_counter_of (s->prover, phi);
  if (!counter->is_affine)
    return lw_form_lost ();
  bounded sum = bounded_meaning (s, lw_ssa_start (s->ssa, phi));
  bounded turns
      = { meaning_of (s, lw_turns (s->ssa, loop)), 0, most_turns (s, loop) };
  add_bounded (&sum, counter->step, &turns);
  return fit (s, &s->ssa->values[phi], sum, !counter->is_exact);
}

static lw_form
define_merge (lw_search *s, int phi)
{
  int block = s->ssa->values[phi].block;
  int edges = lw_ssa_input_count (s->ssa, phi);
  if (edges > MAX_EDGES)
    return lw_form_lost ();
  for (int i = 0; i < edges; i++)
    if (lw_ssa_predecessor (s->ssa, block, i) >= block)
      return lw_form_lost ();
  if (edges == 1)
    return meaning_of (s, lw_ssa_input (s->ssa, phi, 0));
  for (int i = 0; i < s->splits; i++)
    if (s->split[i].kind == LW_SPLIT_EDGE && s->split[i].subject == block)
      {
        s->reasons |= s->split[i].reasons;
        if (i >= s->level)
          return lw_form_lost ();
        s->reasons |= (lw_reasons) 1 << i;
        return meaning_of (s, lw_ssa_input (s->ssa, phi, s->split[i].chosen));
      }
  lw_add_split (s, LW_SPLIT_EDGE, block, edges);
  return lw_form_lost ();
}

/* The form of VALUE, or a lost one if it needs a variable of its own.  */
static lw_form
define (lw_search *s, int value)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  int loop = lw_ssa_carrier (s->ssa, value);
  bool no_wrap = v->no_wrap && !s->wary;
  if (s->wary && v->op == LW_SSA_DIVIDE_EXACT)
    return lw_form_lost ();
  if (lw_ssa_is_comparison (v) || lw_ssa_is_connective (v)
      || v->op == LW_SSA_SELECT || v->op == LW_SSA_MIN || v->op == LW_SSA_MAX
      || (v->op == LW_SSA_ABS && no_wrap))
    {
      lw_add_split (s, LW_SPLIT_VALUE, value, 2);
      return lw_form_lost ();
    }
  switch (v->op)
    {
    case LW_SSA_SUM:
      return fit (s, v, congruent_sum (s, value, no_wrap ? 0 : v->width, 0),
                  !no_wrap);
    case LW_SSA_PHI:
      return loop != LW_SSA_NONE ? define_counter (s, value, loop)
                                 : define_merge (s, value);
    case LW_SSA_DIVIDE:
    case LW_SSA_REMAINDER:
    case LW_SSA_DIVIDE_DOWN:
    case LW_SSA_DIVIDE_EXACT:
      return define_division (s, value);
    case LW_SSA_AND:
    case LW_SSA_OR:
      return define_masked (s, v);
    default:
      return lw_form_lost ();
    }
}

static void
assume_facts (lw_search *s, const lw_fact *fact)
{
  for (; fact; fact = fact->next)
    lw_assume_fact (s, fact);
}

/* Adds what is known of PHI, and of its loop if the search is new to that.  */
static void
relate_counter (lw_search *s, int phi, int loop)
{
  const lw_loop_facts *facts = &s->prover->loops[loop];
  bool is_new = true;
  for (int i = 0; i < s->meanings && is_new; i++)
    is_new = s->meaning[i].value == phi
             || s->meaning[i].value >= s->ssa->value_count
             || lw_ssa_carrier (s->ssa, s->meaning[i].value) != loop;
  if (is_new)
    {
      assume_facts (s, facts->facts);
      for (int i = 0; i < facts->tested_count; i++)
        meaning_of (s, facts->tested[i]);
    }
  assume_facts (s, lw_counter_of (s->prover, phi)->facts);
}

/* Adds the counters in LOOP's tests, which limit its turns.  */
static void
relate_turns (lw_search *s, int loop)
{
  const lw_loop_facts *facts = &s->prover->loops[loop];
  lw_study_loop (s->prover, loop);
  for (int i = 0; i < facts->tested_count; i++)
    meaning_of (s, facts->tested[i]);
}

/* Adds the inequalities that VALUE, which has its form, obeys in all cases. */
static void
relate (lw_search *s, int value)
{
  const lw_ssa_value *v = &s->ssa->values[value];
  int loop = lw_ssa_carrier (s->ssa, value);
  if (loop != LW_SSA_NONE)
    relate_counter (s, value, loop);
  else if (v->op == LW_SSA_MAX)
    for (int i = 0; i < 2; i++)
      assume_above (s, value, v->operand[i], 0);
  else if (v->op == LW_SSA_MIN || (v->op == LW_SSA_AND && v->width > 1))
    for (int i = 0; i < 2; i++)
      if (v->op == LW_SSA_MIN || s->ssa->values[v->operand[i]].low >= 0)
        assume_above (s, v->operand[i], value, 0);
}

static bool
remember (lw_search *s, int value, const lw_form *form)
{
  if (s->meanings == LW_MAX_MEANINGS || form->lost)
    return false;
  s->slot[value] = (unsigned char) s->meanings;
  s->meaning[s->meanings++] = (lw_meaning){ value, s->reasons, *form };
  return true;
}

static lw_form
meaning_of (lw_search *s, int value)
{
  const lw_ssa *ssa = s->ssa;
  if (lw_has_meaning (s, value))
    {
      s->reasons |= s->meaning[s->slot[value]].reasons;
      return s->meaning[s->slot[value]].form;
    }
  if (value >= ssa->value_count)
    {
      lw_form turns
          = new_variable (s, 0, most_turns (s, value - ssa->value_count));
      if (remember (s, value, &turns) && s->depth == 0)
        relate_turns (s, value - ssa->value_count);
      return turns;
    }
  const lw_ssa_value *v = &ssa->values[value];
  if (v->op == LW_SSA_CONSTANT)
    return lw_form_constant (v->offset);

  s->work -= 4;
  bool expand
      = s->depth < MAX_DEPTH && s->work > 0 && s->meanings < LW_MAX_MEANINGS;
  s->depth++;
  lw_form form = expand ? define (s, value) : lw_form_lost ();
  if (form.lost)
    form = new_variable (s, v->low, v->high);
  if (remember (s, value, &form) && expand)
    relate (s, value);
  s->depth--;
  return form;
}
