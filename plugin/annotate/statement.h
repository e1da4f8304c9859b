/* Finds loops among the statements that the C and C++ parsers build.  */

#ifndef LOOPWISE_STATEMENT_H
#define LOOPWISE_STATEMENT_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Places in a function's tree, each of which holds one statement.  */
using statements = std::vector<tree *>;

/* The statements of the list, or the one statement, at BODY; but for empty
   ones and those that only -g adds.  */
statements statements_in (tree *body);

bool is_loop (tree stmt);
bool is_openmp_construct (tree stmt);

/* Whether STMT is "omp simd" on one loop, which keeps its trip count.  */
bool is_single_simd_loop (tree stmt);

/* The variable that STMT declares, or null.  */
tree declared_by (tree stmt);

/* The place of the loop or OpenMP construct whose source starts with the
   first of REST, or null.  The parsers put the first clause of a "for" ahead
   of it, and may wrap both in a scope.  IN_SCOPE says that REST is in one.  */
tree *loop_at_start (const statements &rest, bool in_scope = false);

/* The variable of a range-based "for", of an OpenMP loop, or of
   "while (T x = ...)"; or null.  */
tree variable_in_head (tree loop);

/* Whether "#pragma GCC unroll" is on LOOP.  */
bool has_unroll_pragma (tree loop);

/* Puts BEFORE ahead of the loop at PLACE in FUNCTION, BODY where its body
   starts, and END where only its condition leads.  Returns false, with nothing
   changed, if the body cannot be told from the condition.  */
bool mark_loop (tree function, tree *place, tree before, tree body, tree end);

/* Whether FUNCTION can jump into the middle of LOOP.  */
bool has_side_entrance (tree function, tree loop);

}

#endif
