/* Takes the record that 'use' names as hints.  */

#ifndef LOOPWISE_OBSERVE_USE_H
#define LOOPWISE_OBSERVE_USE_H

#include "plugin/pass.h"

namespace loopwise
{

/* Reads that record, if there is one, with an error if it cannot.  */
void read_record ();

/* Gives each loop its hints, as soon as there is a CFG.  */
extern const step use_record_step;

}

#endif
