/* The report as data: all that the inputs say of each source loop.  */

#ifndef LW_TOOLS_LOOPS_H
#define LW_TOOLS_LOOPS_H

#include "tools/inputs.h"
#include "tools/syntax.h"

typedef struct stride
{
  const char *name;
  lw_tally values;
} stride;

/* Each clause is 0 if it is left out.  */
typedef struct promise
{
  uint64_t min, max, multiple;
  const char *removes; /* In words; null if there is no clause.  */
} promise;

typedef struct loop
{
  source *file;
  uint32_t line, column;
  size_t keyword;       /* In FILE's tokens; 0 if the text does not show it. */
  written_loop written; /* If there is a KEYWORD.  */
  bool shares_keyword;  /* With another loop, as with a macro in its head.  */

  const char **function; /* One for each instance of a template.  */
  size_t functions;
  const char **call; /* FILE:LINE of the calls of a loop in a system header. */
  size_t calls;

  lw_tally counts; /* Observed.  */
  uint32_t size;   /* In statements; 0 if it was not observed.  */
  uint64_t trips;  /* Observed, or else from a profile.  */
  stride *stride;
  size_t strides;

  lw_record guards; /* Borrows its observations, and has no index.  */
  lw_guard_rate guard_rate;
  const char *worst_test; /* The one that failed most; or null.  */
  uint64_t worst_failures;

  const remark **copy; /* The remarks on every copy of the loop.  */
  size_t copies;
  const remark **remark; /* Those worth showing, each text once.  */
  size_t remarks;

  promise suggestion;
  struct loop *next_on_line;
} loop;

typedef enum ranking
{
  BY_OBSERVATION,
  BY_PROFILE,
  BY_PLACE
} ranking;

typedef struct report
{
  const inputs *inputs;
  ranking ranking;
  loop **loop; /* In that order.  */
  size_t loops;
  double trips;
} report;

report make_report (const inputs *in);

/* L's part of all trips, from 0 to 1.  */
double share_of (const report *r, const loop *l);

/* For qsort, on pointers to loops: by file, line and column.  */
int compare_places (const void *a, const void *b);

/* The same, by the line of the keyword.  */
int compare_keywords (const void *a, const void *b);

/* Whether AUTHOR has changed some copy of L.  */
bool is_changed_by (const loop *l, remark_author author);

/* Whether some copy has vectors, over its trips or within one.  */
bool has_vectors (const loop *l);

/* The first of loopwise's remarks on L whose text has START; or null.  */
const remark *remark_starting (const loop *l, const char *start);

#endif
