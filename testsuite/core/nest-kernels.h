/* Makes up the nests whose vectors do not come from the trips of a leaf, and
   their near misses.  Each function also picks the size of a vector.  */

#ifndef NEST_KERNELS_H
#define NEST_KERNELS_H

#include "testsuite/core/nest-builder.h"

/* for (i...) { p[i * step] = f (q[i * step]); p[i * step + 1] = ...; }  */
const program *make_up_group (machine target);

/* for (i...) { a = 0; for (t...) a += x[i + t] * h[t]; y[i] = a; }  */
const program *make_up_filter (machine target);

#endif
