/* Writes the loops that run several rows at once.  */

#ifndef LOOPWISE_NEST_JAM_H
#define LOOPWISE_NEST_JAM_H

#include "plugin/nest/emit/body.h"

namespace loopwise
{

/* What the two loops are written with.  */
struct jam_request
{
  const description &d;
  const lw_plan &plan;
  recurrence_writer &recurrences;
  const body_writer &body; /* As it stands ahead of the outer loop.  */
  int leaf;
  tree groups, leaf_trips; /* How often each loop runs; neither is 0.  */
  profile_count rows_run;
};

/* Writes both loops after AHEAD, and returns the block that follows them.  */
basic_block write_jammed_rows (const jam_request &request, basic_block ahead);

}

#endif
