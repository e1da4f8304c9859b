/* Fourier-Motzkin elimination, with every row rounded to the integers.

   Wrapping enters as variables with a coefficient of 2^width, about which
   rational reasoning knows nothing.  So the variables with unit coefficients
   go first, which loses no information, and rounding then acts on the rest:
   2^32 q <= 2^32 - 1 becomes q <= 0.  */

#include "lib/facts/system.h"

#include <string.h>

lw_form
lw_system_variable (lw_system *system, lw_big low, lw_big high,
                    lw_reasons reasons)
{
  if (system->variables == LW_SYSTEM_VARIABLES)
    return lw_form_lost ();
  system->low[system->variables] = (lw_limit){ low, reasons };
  system->high[system->variables] = (lw_limit){ high, reasons };
  return lw_form_variable (system->variables++);
}

void
lw_system_add (lw_system *system, const lw_form *form, bool is_equation,
               lw_reasons reasons)
{
  if (form->lost || system->rows == LW_SYSTEM_ROWS)
    return;
  lw_row *row = &system->row[system->rows++];
  row->form = *form;
  row->is_equation = is_equation;
  row->reasons = reasons;
}

static void
contradict (lw_solver *s, lw_reasons reasons)
{
  if (!s->refuted)
    s->reasons = reasons;
  s->refuted = true;
}

static lw_big
common_divisor (const lw_form *form)
{
  for (int i = 0; i < form->terms; i++)
    if (lw_big_abs (form->scale[i]) == 1)
      return 1;
  lw_big divisor = 0;
  for (int i = 0; i < form->terms; i++)
    for (lw_big rest = lw_big_abs (form->scale[i]); rest != 0;)
      {
        lw_big next = divisor % rest;
        divisor = rest;
        rest = next;
      }
  return divisor;
}

/* Narrows VARIABLE to SIGN * VARIABLE + CONSTANT >= 0.  */
static void
narrow (lw_solver *s, int variable, lw_big sign, lw_big constant,
        lw_reasons reasons)
{
  lw_limit *low = &s->system.low[variable], *high = &s->system.high[variable];
  if (sign > 0 && -constant > low->value)
    *low = (lw_limit){ -constant, reasons };
  if (sign < 0 && constant < high->value)
    *high = (lw_limit){ constant, reasons };
  if (low->value > high->value)
    contradict (s, low->reasons | high->reasons);
}

/* Adds SCALE * END to *SUM.  False if that leaves no limit.  */
static inline bool
add_limit (lw_limit *sum, lw_big scale, const lw_limit *end)
{
  sum->reasons |= end->reasons;
  return end->value != LW_BIG_LIMIT && end->value != -LW_BIG_LIMIT
         && lw_big_add_product (&sum->value, scale, end->value);
}

typedef struct range
{
  lw_limit low, high;
} range;

/* The values that the limits of its variables leave to FORM.  */
static range
range_of (const lw_system *system, const lw_form *form)
{
  lw_limit low = { form->constant, 0 }, high = low;
  bool has_low = true, has_high = true;
  for (int i = 0; i < form->terms; i++)
    {
      lw_big scale = form->scale[i];
      const lw_limit *least = &system->low[form->variable[i]];
      const lw_limit *most = &system->high[form->variable[i]];
      has_low &= add_limit (&low, scale, scale > 0 ? least : most);
      has_high &= add_limit (&high, scale, scale > 0 ? most : least);
    }
  return (range){ has_low ? low : (lw_limit){ -LW_BIG_LIMIT, 0 },
                  has_high ? high : (lw_limit){ LW_BIG_LIMIT, 0 } };
}

/* Whether the scales of A, over the same variables, are SIGN times B's.  */
static bool
parallel (const lw_form *a, const lw_form *b, int sign)
{
  for (int i = 0; i < a->terms; i++)
    if (a->scale[i] != sign * b->scale[i])
      return false;
  return true;
}

/* Whether an inequality that is parallel to the inequality ROW absorbs it.  */
static bool
absorb (lw_solver *s, const lw_row *row)
{
  for (lw_row *old = s->system.row; old < s->system.row + s->system.rows;
       old++)
    if (old->variables != row->variables || old->is_equation)
      continue;
    else if (parallel (&old->form, &row->form, 1))
      {
        if (row->form.constant < old->form.constant)
          *old = *row;
        return true;
      }
    else if (parallel (&old->form, &row->form, -1)
             && old->form.constant + row->form.constant <= 0)
      {
        old->reasons |= row->reasons;
        old->is_equation = true;
        if (old->form.constant + row->form.constant < 0)
          contradict (s, old->reasons);
        return true;
      }
  return false;
}

/* Rounds FORM >= 0 or FORM == 0, and keeps it if it says anything new.  */
static void
keep (lw_solver *s, const lw_form *form, bool is_equation, lw_reasons reasons)
{
  s->work--;
  if (form->lost || s->system.rows == LW_SYSTEM_ROWS)
    return;
  lw_form rounded;
  const lw_form *f = form;
  lw_big divisor = common_divisor (f);
  if (divisor > 1)
    {
      if (is_equation && f->constant % divisor != 0)
        contradict (s, reasons);
      rounded = *f;
      rounded.constant = lw_big_floor (f->constant, divisor);
      for (int i = 0; i < f->terms; i++)
        rounded.scale[i] /= divisor;
      f = &rounded;
    }
  if (f->terms == 1)
    {
      narrow (s, f->variable[0], f->scale[0], f->constant, reasons);
      if (is_equation)
        narrow (s, f->variable[0], -f->scale[0], -f->constant, reasons);
      return;
    }

  range r = range_of (&s->system, f);
  if (r.high.value < 0)
    contradict (s, reasons | r.high.reasons);
  if (is_equation && r.low.value > 0)
    contradict (s, reasons | r.low.reasons);
  if (f->terms == 0 || (!is_equation && r.low.value >= 0))
    return;

  lw_row *row = &s->system.row[s->system.rows];
  row->form = *f;
  row->is_equation = is_equation;
  row->reasons = reasons;
  row->variables = 0;
  for (int i = 0; i < f->terms; i++)
    row->variables |= (uint64_t) 1 << f->variable[i];
  if (is_equation || !absorb (s, row))
    s->system.rows++;
}

/* Moves everything that is known of VARIABLE, its limits last, to S->taken.
   Returns the number of rows there.  */
static int
take (lw_solver *s, int variable)
{
  lw_system *system = &s->system;
  int taken = 0;
  for (int i = system->rows - 1; i >= 0; i--)
    if (system->row[i].variables >> variable & 1)
      {
        s->taken[taken++] = system->row[i];
        if (i != --system->rows)
          system->row[i] = system->row[system->rows];
      }
  for (int sign = -1; sign <= 1; sign += 2)
    {
      lw_limit *end = &(sign > 0 ? system->low : system->high)[variable];
      if (lw_big_abs (end->value) == LW_BIG_LIMIT)
        continue;
      lw_row *row = &s->taken[taken++];
      row->form = lw_form_variable (variable);
      row->form.scale[0] = sign;
      row->form.constant = -sign * end->value;
      row->is_equation = false;
      row->reasons = end->reasons;
      *end = (lw_limit){ -sign * LW_BIG_LIMIT, 0 };
    }
  return taken;
}

/* Replaces VARIABLE by itself plus CHANGE everywhere.  */
static void
shift (lw_solver *s, int variable, const lw_form *change, lw_reasons reasons)
{
  int taken = take (s, variable);
  for (const lw_row *row = s->taken; row < s->taken + taken; row++)
    {
      lw_form form = lw_form_combine (
          1, &row->form, lw_form_scale (&row->form, variable), change);
      keep (s, &form, row->is_equation, row->reasons | reasons);
    }
}

/* Solves EQUATION for a variable with a unit scale.  If it has none, takes a
   step of Euclid's algorithm towards one, by a change of variable.  */
static void
solve (lw_solver *s, const lw_row *equation)
{
  const lw_form *f = &equation->form;
  int pivot = 0;
  for (int i = 1; i < f->terms; i++)
    if (lw_big_abs (f->scale[i]) < lw_big_abs (f->scale[pivot]))
      pivot = i;
  if (lw_big_abs (f->scale[pivot]) == 1)
    {
      lw_form change = lw_form_affine (-f->scale[pivot], f, 0);
      shift (s, f->variable[pivot], &change, equation->reasons);
      return;
    }
  lw_form change = lw_form_constant (0);
  for (int i = 0; i < f->terms; i++)
    if (i != pivot)
      lw_form_add_term (&change, -(f->scale[i] / f->scale[pivot]),
                        f->variable[i]);
  shift (s, f->variable[pivot], &change, 0);
}

/* Replaces the inequalities on VARIABLE by their consequences without it.  */
static void
project (lw_solver *s, int variable)
{
  const lw_row *end = s->taken + take (s, variable);
  for (const lw_row *lower = s->taken; lower < end; lower++)
    {
      lw_big a = lw_form_scale (&lower->form, variable);
      for (const lw_row *upper = s->taken; a > 0 && upper < end; upper++)
        {
          lw_big b = -lw_form_scale (&upper->form, variable);
          if (b < 0 || (lower->form.terms == 1 && upper->form.terms == 1))
            continue;
          lw_form form = lw_form_combine (a == b ? 1 : b, &lower->form,
                                          a == b ? 1 : a, &upper->form);
          keep (s, &form, false, lower->reasons | upper->reasons);
          if (s->refuted || s->work < 0)
            return;
        }
    }
}

/* How a variable occurs in the lower [0] and upper [1] bounds on it.  */
typedef struct occurrence
{
  int rows[2];
  lw_big largest[2];
} occurrence;

/* The variable among PRESENT whose projection loses least, and then makes the
   fewest rows.  Nothing is lost if all scales on one side are 1.  */
static int
cheapest (const lw_system *system, uint64_t present)
{
  occurrence seen[LW_SYSTEM_VARIABLES];
  for (uint64_t rest = present; rest; rest &= rest - 1)
    seen[__builtin_ctzll (rest)] = (occurrence){ { 0, 0 }, { 1, 1 } };
  for (const lw_row *row = system->row; row < system->row + system->rows;
       row++)
    for (int i = 0; i < row->form.terms; i++)
      {
        occurrence *o = &seen[row->form.variable[i]];
        int side = row->form.scale[i] < 0;
        o->rows[side]++;
        if (lw_big_abs (row->form.scale[i]) > o->largest[side])
          o->largest[side] = lw_big_abs (row->form.scale[i]);
      }

  int best = 0, best_rows = 0;
  lw_big best_loss = LW_BIG_LIMIT;
  for (uint64_t rest = present; rest; rest &= rest - 1)
    {
      int variable = __builtin_ctzll (rest);
      const occurrence *o = &seen[variable];
      lw_big loss = o->largest[o->largest[1] < o->largest[0]];
      int rows = o->rows[0] * o->rows[1];
      if (loss < best_loss || (loss == best_loss && rows < best_rows))
        {
          best = variable;
          best_loss = loss;
          best_rows = rows;
        }
    }
  return best;
}

/* Removes one variable, or gets nearer to that.  */
static void
eliminate (lw_solver *s)
{
  const lw_system *system = &s->system;
  uint64_t present = 0;
  for (const lw_row *row = system->row; row < system->row + system->rows;
       row++)
    {
      if (row->is_equation)
        {
          solve (s, row);
          return;
        }
      present |= row->variables;
    }
  for (uint64_t rest = present; rest; rest &= rest - 1)
    {
      int variable = __builtin_ctzll (rest);
      lw_limit low = system->low[variable], high = system->high[variable];
      if (low.value == high.value)
        {
          lw_form change = lw_form_constant (low.value);
          lw_form_add_term (&change, -1, variable);
          shift (s, variable, &change, low.reasons | high.reasons);
          return;
        }
    }
  project (s, cheapest (system, present));
}

bool
lw_system_refute (const lw_system *system, lw_solver *solver, long *work)
{
  size_t limits = (size_t) system->variables * sizeof (lw_limit);
  memcpy (solver->system.low, system->low, limits);
  memcpy (solver->system.high, system->high, limits);
  solver->system.rows = 0;
  solver->refuted = false;
  solver->work = *work;

  /* Limits go first, as they make many of the other rows redundant.  */
  for (int limits_only = 1; limits_only >= 0; limits_only--)
    for (const lw_row *row = system->row;
         row < system->row + system->rows && !solver->refuted; row++)
      if ((row->form.terms <= 1) == limits_only)
        keep (solver, &row->form, row->is_equation, row->reasons);
  while (!solver->refuted && solver->system.rows > 0 && --solver->work >= 0)
    eliminate (solver);
  *work = solver->work;
  return solver->refuted;
}
