/* Finds the promises that a run has kept, and that would remove code.  */

#ifndef LW_TOOLS_SUGGEST_H
#define LW_TOOLS_SUGGEST_H

#include "tools/loops.h"

/* Gives a suggestion to each loop of R that deserves one.  */
void suggest_promises (report *r);

/* The pragma for L's suggestion, without a line end.  */
char *pragma_for (const loop *l);

/* Why no line with that pragma can go into L's file; or null.  */
const char *pragma_obstacle (const loop *l);

#endif
