/* From annotations in the source to promises and tags on loops.  */

#ifndef LOOPWISE_ANNOTATE_H
#define LOOPWISE_ANNOTATE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Makes the C and C++ front ends read annotations; others are left alone.  */
void register_annotations (const char *plugin);

/* Hands each annotation to its loop and removes every marker.  */
extern const step bind_step;

}

#endif
