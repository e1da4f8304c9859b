/* What the programmer says about the trip count of one loop.  */

#ifndef LW_PROMISE_H
#define LW_PROMISE_H

#include <stdbool.h>
#include <stdint.h>

#define LW_NO_MAX UINT64_MAX

/* The trip count is the number of times that the body starts.  A multiple of
   0 admits only the count 0; it stands for a least common multiple that 64
   bits cannot hold.  */
typedef struct lw_promise
{
  uint64_t min;      /* The condition ends the loop at no smaller count.  */
  uint64_t max;      /* The body starts no more often; or LW_NO_MAX.  */
  uint64_t multiple; /* Divides any count at which the condition ends it.  */
  uint64_t avg;      /* A hint, never relied on; 0 when there is none.  */
} lw_promise;

/* The clauses of a promise, in the order in which they are tested.  */
typedef enum lw_clause
{
  LW_NO_CLAUSE,
  LW_CLAUSE_MAX,
  LW_CLAUSE_MIN,
  LW_CLAUSE_MULTIPLE
} lw_clause;

/* The promise that every loop keeps, with no hint.  */
lw_promise lw_promise_empty (void);

/* Whether P rules out any count.  A hint does not.  */
bool lw_promise_binds (lw_promise p);

/* The promise that is kept exactly when A and B both are.  B's hint, if it
   has one, replaces A's.  */
lw_promise lw_promise_combine (lw_promise a, lw_promise b);

/* Whether the condition can end a loop at some count and keep P.  */
bool lw_promise_satisfiable (lw_promise p);

/* The first clause of P that is false of a loop whose condition ends it at
   COUNT, or LW_NO_CLAUSE.  */
lw_clause lw_promise_broken_by (lw_promise p, uint64_t count);

/* "min", "max" or "multiple", and the number that P gives CLAUSE.  */
const char *lw_clause_name (lw_clause clause);
uint64_t lw_clause_value (lw_promise p, lw_clause clause);

/* Moves P's min up and its max down to the nearest counts at which the
   condition may end the loop.  The new max holds only of a loop with no other
   way out.  P must be satisfiable.  */
lw_promise lw_promise_tighten (lw_promise p);

#endif
