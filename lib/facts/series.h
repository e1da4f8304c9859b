/* Closed forms for sums of polynomials in a loop's counters.

   With T turns, such a sum is a combination of the binomial coefficients
   C(T, 0), C(T, 1)...  Those are integers, so unlike the usual formulas, with
   their fractions, this one also holds modulo 2^width.  */

#ifndef LW_FACTS_SERIES_H
#define LW_FACTS_SERIES_H

#include <stdint.h>

#include "lib/facts/prover.h"
#include "lib/refusal.h"

#define LW_SERIES_DEGREE 4
#define LW_SERIES_FACTORS 4
#define LW_SERIES_TERMS 24

/* SCALE * C(T, DEGREE) * the values in FACTOR, which ascend.  */
typedef struct lw_series_term
{
  uint64_t scale;
  int degree;
  int factors, factor[LW_SERIES_FACTORS];
} lw_series_term;

typedef struct lw_series
{
  int terms, degree;
  lw_series_term term[LW_SERIES_TERMS];
} lw_series;

/* T is the distance of COUNTER from its start, as an unsigned number of the
   counter's width, over the magnitude of STEP.  */
typedef struct lw_closed_form
{
  lw_series series;
  int counter;
  lw_big step;
} lw_closed_form;

/* Whether VALUE, of LOOP, looks like a polynomial in LOOP's turns.  If so,
   returns its degree, and otherwise -1.  This proves nothing and is cheap.  */
int lw_series_degree (lw_prover *prover, int loop, int value);

/* Finds the closed form, modulo 2^width, of such a VALUE as it is in BLOCK,
   which belongs to LOOP.  */
lw_refusal lw_close_series (lw_prover *prover, int loop, int block, int value,
                            lw_closed_form *closed);

/* Whether the closed form of SERIES is faster than summing it in a loop of at
   most TURNS turns, which has no other work to do if IDLE.  */
bool lw_series_pays (const lw_series *series, lw_big turns, bool idle);

#endif
