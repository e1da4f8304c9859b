#include "plugin/growth.h"
#include "plugin/assume/values/steps.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* GCC takes one function at a time through the passes that spend.  */
int spender = -1, spent;

}

int
growth_left ()
{
  return options.growth - (has_spent_growth () ? spent : 0);
}

bool
has_spent_growth ()
{
  return spender == cfun->funcdef_no;
}

bool
is_changed (function *fn)
{
  return spender == fn->funcdef_no || relies_on_promises (fn);
}

void
spend_growth (int instructions)
{
  spent = options.growth - growth_left () + instructions;
  spender = cfun->funcdef_no;
}

}
