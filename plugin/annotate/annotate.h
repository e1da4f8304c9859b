/* From annotations in the source to promises and tags on loops.  */

#ifndef LOOPWISE_ANNOTATE_H
#define LOOPWISE_ANNOTATE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Makes the C and C++ front ends read annotations; others are left alone.  */
void register_annotations (const char *plugin);

/* These hand each annotation to its loop and remove its markers.  The second
   is for "omp simd", of which GCC makes a loop only after the CFG is built. */
extern const step bind_step, bind_simd_step;

}

#endif
