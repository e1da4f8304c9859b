/* Runs the fast nest of a plan, as plugin/nest/emit/fast-nest.cc builds it:
   only the kept nodes, with counted loops, joined rows and cells in registers.
 */

#ifndef NEST_FAST_H
#define NEST_FAST_H

#include "testsuite/core/nest-ahead.h"

/* Sets T->last, and keeps an event for each access that goes to memory from
   the innermost loop.  */
void run_fast (ahead *a, trace *t);

#endif
