/* The words that the text and the page have in common.  Each function returns
   a string that is safe for a terminal.  */

#ifndef LW_TOOLS_DESCRIBE_H
#define LW_TOOLS_DESCRIBE_H

#include "tools/loops.h"

#define PROMISE_WARNING                                                       \
  "The pragmas are only observed, and a false one is undefined behaviour.\n"  \
  "Confirm them under -fplugin-arg-loopwise-check."

/* The numbers of the summary.  */
typedef struct totals
{
  size_t reached, changed, vectorised, guarded, mostly_failing, suggestions;
  double changed_share, vectorised_share;
} totals;

totals totals_of (const report *r);

/* A few lines, each with its end.  */
const char *describe_report (const report *r);

/* N with commas.  */
const char *describe_number (uint64_t n);

/* PART, from 0 to 1, as a percentage that is 0 or 100 only if PART is.  */
const char *describe_share (double part);

const char *describe_place (const loop *l);
const char *describe_function (const loop *l);

/* One line of what is known of a loop.  */
typedef struct detail
{
  const char *label, *text;
  enum
  {
    DETAIL_FACT,
    DETAIL_DONE,
    DETAIL_MISSED,
    DETAIL_PROMISE
  } tone;
} detail;

/* Returns the *COUNT lines for L.  */
const detail *describe_loop (const loop *l, size_t *count);

/* The range and the divisor of L's counts, which have been observed.  */
const char *describe_range (const loop *l);

#endif
