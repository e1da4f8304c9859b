/* Makes up nests from the loops, indices and statements that a family allows.
 */

#ifndef NEST_SHAPES_H
#define NEST_SHAPES_H

#include "testsuite/core/nest-builder.h"

/* With none of these, loops are like for (i = 0; i < n; i++).  */
enum
{
  ANY_COUNT = 1 << 0,       /* Any start, step, direction and comparison.  */
  ANY_FORM = 1 << 1,        /* With no entry test, or the test at the top.  */
  MIXED_TYPES = 1 << 2,     /* Another type for each counter and bound.  */
  POINTER_COUNTER = 1 << 3, /* p < end  */
  RELOADED = 1 << 4,        /* i < s->n, s->data[i]  */
  SLIDING = 1 << 5,         /* for (x = y; x < y + n; x++)  */
  VARIABLE_STEP = 1 << 6,   /* i += step  */
  SIBLINGS = 1 << 7         /* Two innermost loops, side by side or not.  */
};

/* In the comments, x is the innermost counter and y the one around it.  */
enum
{
  PLAIN = 1 << 0,         /* x + constant  */
  OFFSET = 1 << 1,        /* x + off, off - x  */
  SCALED = 1 << 2,        /* 2 * x + 1, x * stride  */
  TRUNCATED = 1 << 3,     /* (char) (x + off)  */
  DENSE = 1 << 4,         /* y * w + x  */
  PITCHED = 1 << 5,       /* y * pitch + x * stride  */
  CURSOR = 1 << 6,        /* *p++, a[k++]  */
  STORED_CURSOR = 1 << 7, /* a[s->used++]  */
  INDIRECT = 1 << 8       /* a[b[x]]  */
};

enum
{
  READ = 1 << 0,        /* total += a[...]  */
  WRITE = 1 << 1,       /* a[...] = f (the last value)  */
  ACCUMULATE = 1 << 2,  /* s->sum += a[...]  */
  ROW_SUM = 1 << 3,     /* b[y] += a[...]  */
  CONDITIONAL = 1 << 4, /* One of those under an "if".  */
  BREAK = 1 << 5,
  BETWEEN = 1 << 6, /* Work between the levels.  */
  CHECKED = 1 << 7, /* assert (index < limit)  */
  OPTIONAL = 1 << 8 /* A statement under an "if" that the nest leaves alone. */
};

/* Each field but the first two is a set of the constants above.  */
typedef struct shape
{
  int depth, most_statements;
  unsigned loops, indices, statements;
} shape;

const program *make_up_program (const shape *allowed, machine target);

#endif
