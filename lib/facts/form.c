#include "lib/facts/form.h"

lw_big
lw_big_floor (lw_big a, lw_big b)
{
  return a >= 0 ? a / b : -((b - 1 - a) / b);
}

lw_big
lw_big_signed (lw_big a, int width)
{
  lw_big half = (lw_big) 1 << (width - 1);
  return ((a + half) & (2 * half - 1)) - half;
}

lw_form
lw_form_lost (void)
{
  lw_form form = lw_form_constant (0);
  form.lost = true;
  return form;
}

lw_form
lw_form_constant (lw_big constant)
{
  /* Clearing the unused terms would take a tenth of the prover's time.  */
  lw_form form;
  form.constant = constant;
  form.terms = 0;
  form.lost = false;
  return form;
}

lw_form
lw_form_variable (int variable)
{
  lw_form form = lw_form_constant (0);
  form.terms = 1;
  form.scale[0] = 1;
  form.variable[0] = variable;
  return form;
}

lw_form
lw_form_combine (lw_big a, const lw_form *x, lw_big b, const lw_form *y)
{
  lw_form sum = lw_form_constant (0);
  bool fits = !x->lost && !y->lost
              && lw_big_add_product (&sum.constant, a, x->constant)
              && lw_big_add_product (&sum.constant, b, y->constant);
  for (int i = 0, j = 0; fits && (i < x->terms || j < y->terms);)
    {
      bool x_first
          = j == y->terms || (i < x->terms && x->variable[i] < y->variable[j]);
      int variable = x_first ? x->variable[i] : y->variable[j];
      lw_big scale = 0;
      if (i < x->terms && x->variable[i] == variable)
        fits = lw_big_add_product (&scale, a, x->scale[i++]);
      if (!x_first)
        fits = fits && lw_big_add_product (&scale, b, y->scale[j++]);
      if (scale != 0 && sum.terms == LW_FORM_TERMS)
        fits = false;
      else if (scale != 0)
        {
          sum.variable[sum.terms] = variable;
          sum.scale[sum.terms++] = scale;
        }
    }
  if (!fits)
    {
      sum.lost = true;
      sum.constant = sum.terms = 0;
    }
  return sum;
}

lw_form
lw_form_affine (lw_big a, const lw_form *x, lw_big b)
{
  lw_form constant = lw_form_constant (b);
  return lw_form_combine (a, x, 1, &constant);
}

void
lw_form_add (lw_form *sum, lw_big scale, const lw_form *x)
{
  *sum = lw_form_combine (1, sum, scale, x);
}

void
lw_form_add_term (lw_form *sum, lw_big scale, int variable)
{
  lw_form term = lw_form_variable (variable);
  lw_form_add (sum, scale, &term);
}

lw_form
lw_form_difference (int a, int b, lw_big constant)
{
  lw_form form = lw_form_variable (a);
  form.constant = constant;
  lw_form_add_term (&form, -1, b);
  return form;
}

lw_big
lw_form_scale (const lw_form *form, int variable)
{
  for (int i = 0; i < form->terms; i++)
    if (form->variable[i] == variable)
      return form->scale[i];
  return 0;
}
