/* Finds the loop of each annotation in a finished function, and turns the
   markers of the parser into those of the middle end.  */

#ifndef LOOPWISE_PLANT_H
#define LOOPWISE_PLANT_H

#include "plugin/gcc.h"

namespace loopwise
{

void plant_markers (tree function);

}

#endif
