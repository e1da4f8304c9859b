/* Linear forms with exact integer coefficients.  */

#ifndef LW_FACTS_FORM_H
#define LW_FACTS_FORM_H

#include <stdbool.h>

/* An integer with room for a value of LW_FACTS_MAX_WIDTH bits times a sizeable
   coefficient.  */
#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 lw_big;
#define LW_FACTS_MAX_WIDTH 64
#else
typedef long long lw_big;
#define LW_FACTS_MAX_WIDTH 32
#endif

/* Every number stays below this in magnitude, so that negating one or adding
   two needs no check.  As a bound, it means that there is none.  */
#define LW_BIG_LIMIT ((lw_big) 1 << (8 * sizeof (lw_big) - 3))

#define LW_FORM_TERMS 8

/* CONSTANT + the sum of SCALE[i] * VARIABLE[i], with the variables ascending
   and no scale zero.  A form that outgrows this is lost: it stands for an
   unknown integer, as does every form that is made from it.  */
typedef struct lw_form
{
  lw_big constant;
  lw_big scale[LW_FORM_TERMS];
  int variable[LW_FORM_TERMS];
  int terms;
  bool lost;
} lw_form;

/* Adds A * B to *SUM.  False, with *SUM spoilt, if that passes the limit.  */
static inline bool
lw_big_add_product (lw_big *sum, lw_big a, lw_big b)
{
  /* A is nearly always 1 or -1, and a checked product this wide is slow.  */
  lw_big product = b;
  bool overflows = a == -1
                       ? __builtin_sub_overflow (*sum, b, sum)
                       : (a != 1 && __builtin_mul_overflow (a, b, &product))
                             || __builtin_add_overflow (*sum, product, sum);
  return !overflows && -LW_BIG_LIMIT < *sum && *sum < LW_BIG_LIMIT;
}

static inline lw_big
lw_big_abs (lw_big a)
{
  return a < 0 ? -a : a;
}

/* A / B rounded down, for B > 0.  */
lw_big lw_big_floor (lw_big a, lw_big b);

/* The number in [-2^(WIDTH-1), 2^(WIDTH-1)) that equals A modulo 2^WIDTH.  */
lw_big lw_big_signed (lw_big a, int width);

lw_form lw_form_lost (void);
lw_form lw_form_constant (lw_big constant);
lw_form lw_form_variable (int variable);

/* A * X + B * Y.  */
lw_form lw_form_combine (lw_big a, const lw_form *x, lw_big b,
                         const lw_form *y);

/* A * X + B.  */
lw_form lw_form_affine (lw_big a, const lw_form *x, lw_big b);

/* Add SCALE times X, or times VARIABLE, to *SUM.  */
void lw_form_add (lw_form *sum, lw_big scale, const lw_form *x);
void lw_form_add_term (lw_form *sum, lw_big scale, int variable);

/* The variable A, less the variable B, plus CONSTANT.  */
lw_form lw_form_difference (int a, int b, lw_big constant);

/* The coefficient of VARIABLE in FORM.  */
lw_big lw_form_scale (const lw_form *form, int variable);

#endif
