/* Loops whose recurrences foretell an overflow that never comes, so that their
   counts must not rest on it.  Made-up nests are seldom like these.  */

#ifndef NEST_ESCAPES_H
#define NEST_ESCAPES_H

#include "testsuite/core/nest-builder.h"

/* The loop numbered INDEX, or null past the last.  */
const program *escaping_loop (int index);

#endif
