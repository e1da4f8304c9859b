/* Moves invariants out of the fast nests, which no pass of GCC's would do
   before the vectoriser.

   GCC's invariant motion takes the whole function.  Whatever it moved out of
   another loop here, even a harmless sum, could let that loop be unswitched or
   vectorised where stock GCC does neither, and so reach the bugs in
   docs/gcc-bugs.md.  So all that was in a loop before stays where it is.  */

#ifndef LOOPWISE_NEST_MOTION_H
#define LOOPWISE_NEST_MOTION_H

#include "plugin/pass.h"

namespace loopwise
{

/* Runs the motion on all but HELD, which is values_in_loops from before the
   nests were built.  Nor does a new trap leave a loop whose number is below
   FIRST_NEW, if that might not have run it.  */
void move_invariants (std::vector<tree> held, int first_new);

}

#endif
