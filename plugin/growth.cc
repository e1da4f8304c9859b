#include "plugin/growth.h"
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
  return options.growth - (spender == cfun->funcdef_no ? spent : 0);
}

void
spend_growth (int instructions)
{
  spent = options.growth - growth_left () + instructions;
  spender = cfun->funcdef_no;
}

}
