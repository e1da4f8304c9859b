/* What the target and the flags offer a loop in the way of vectors.  */

#ifndef LOOPWISE_VECTORS_H
#define LOOPWISE_VECTORS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The size of the target's preferred vectors; 0 if loops get none.  */
int vector_bytes ();

/* How many of the smallest elements that LOOP accesses fit in such a vector.
 */
int most_lanes (const class loop *loop);

}

#endif
