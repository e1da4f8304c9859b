/* The faults of GCC's SLP vectoriser with floating point.  Nothing foretells
   which statements it will combine, so they are mended in what it has made.
   docs/gcc-bugs.md names a reproducer for each.  */

#ifndef LOOPWISE_SLP_FAULTS_H
#define LOOPWISE_SLP_FAULTS_H

#include "plugin/pass.h"

namespace loopwise
{

/* Runs after both vectorisers, and before any pass that folds their work.  */
extern const step mend_slp_step;

}

#endif
