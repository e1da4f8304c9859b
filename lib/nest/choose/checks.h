/* Which branches of a nest look like bounds checks, for a guard to take over.
   This is a guess from the shape of the code; the analysis decides.  */

#ifndef LW_CHECKS_H
#define LW_CHECKS_H

#include <stdbool.h>

/* A way on from a block of the nest, other than by an entry test.  */
typedef struct lw_edge
{
  bool tests_counter; /* Its branch compares integers that are not data.  */
  bool exits;         /* It leaves the block's loop.  */
  bool fatal;         /* It leads to a call that does not return.  */
  bool rare;          /* The compiler expects it hardly ever.  */
  bool unreachable;   /* It leads to __builtin_unreachable.  */

  /* It leads to nothing but another test, with a call behind it.  */
  bool leads_to_call;

  /* Equal and not 0 for edges after which the function soon returns the same
     constant.  */
  int result;

  bool fails_check; /* The answer.  */
} lw_edge;

typedef struct lw_block
{
  int loop;
  bool always; /* As in lw_node.  */
  bool
      does_work; /* It stores, or reads an element that its loop walks over. */
  int edges;
  lw_edge edge[2];
} lw_block;

/* Sets FAILS_CHECK in the edges of the BLOCKS blocks, which are in the order
   in which an iteration meets them.  Returns whether the nest is worth
   planning without those edges.  */
bool lw_find_checks (lw_block *block, int blocks);

#endif
