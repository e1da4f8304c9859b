#include "plugin/growth.h"
#include "plugin/assume/values/steps.h"
#include "plugin/hoisting.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* GCC takes one function at a time through the passes that spend.  */
int spender = -1, spent;

/* The function in which a change may have reached every loop, and the nests
   whose changes stay within them.  */
int changed_throughout = -1;
loop_set rebuilt;

void
spend (int instructions)
{
  spent = options.growth - growth_left () + instructions;
  spender = cfun->funcdef_no;
}

void
add_with_inner_loops (class loop *loop)
{
  rebuilt.add_from (loop);
  for (class loop *child = loop->inner; child; child = child->next)
    add_with_inner_loops (child);
}

}

int
growth_left ()
{
  return options.growth - (spender == cfun->funcdef_no ? spent : 0);
}

bool
is_changed (function *fn)
{
  return spender == fn->funcdef_no || relies_on_promises (fn);
}

bool
is_affected (const class loop *loop)
{
  return changed_throughout == cfun->funcdef_no || relies_on_promises (cfun)
         || (rebuilt.is_for (cfun) && rebuilt.has (loop));
}

void
spend_growth (int instructions)
{
  spend (instructions);
  changed_throughout = cfun->funcdef_no;
}

void
spend_growth_within (class loop *top, int instructions)
{
  spend (instructions);
  add_with_inner_loops (superloop_at_depth (top, 1));
}

}
