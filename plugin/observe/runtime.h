/* The functions with which an observed program counts, and writes its record.
   Each object has them, so that a link needs no library of loopwise's.  */

#ifndef LOOPWISE_OBSERVE_RUNTIME_H
#define LOOPWISE_OBSERVE_RUNTIME_H

#include "plugin/gcc.h"

namespace loopwise
{

/* They take the inputs of the two kinds of marker.  */
extern const char tally_function[], count_function[];

tree runtime_function (const char *name);

/* Has them defined in each file that gets a slot.  */
void register_runtime (const char *plugin);

}

#endif
