/* Reads from the call graph what the core needs to guess a loop's heat.  */

#ifndef LOOPWISE_HEAT_H
#define LOOPWISE_HEAT_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/heat.h"
}

namespace loopwise
{

/* How often LOOP, of the current function, is entered.  */
lw_heat heat_of (const class loop *loop);

}

#endif
