/* Dealings with GCC's vectoriser.  */

#ifndef LOOPWISE_NEST_VECTORISER_H
#define LOOPWISE_NEST_VECTORISER_H

#include "plugin/pass.h"

namespace loopwise
{

/* Overrules the vectoriser's cost model for LOOP.  */
void insist_on_vectors (class loop *loop);

extern const step before_vectoriser_step, after_vectoriser_step;

}

#endif
