/* Makes the facts in an LTO object safe for a link without the plugin.  */

#ifndef LOOPWISE_ASSUME_VALUES_STREAMING_H
#define LOOPWISE_ASSUME_VALUES_STREAMING_H

#include "plugin/pass.h"

namespace loopwise
{

/* Call it just before FN is streamed.  */
void seal_facts (function *fn);

/* Undoes that, after all inlining.  */
extern const step unseal_facts_step;

}

#endif
