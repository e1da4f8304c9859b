/* What is known of a call: whether it returns, and whether it needs memory. */

#ifndef LOOPWISE_CALLS_H
#define LOOPWISE_CALLS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* Whether CALL is to a built-in of the target that returns, and neither reads
   nor writes memory.  It may read or set a flag, such as Arm's Q, so it must
   be neither dropped nor moved past another.  GCC may give it virtual operands
   all the same.  */
bool is_register_intrinsic (const gcall *call);

/* Tells which statements a correct program is sure to get past.  It remembers
   the functions that it has read, so keep one only while they stay as they
   are.  */
class completion
{
public:
  /* Whether a volatile access is taken to complete.  It may reset or stop the
     machine.  */
  enum volatile_access
  {
    COMPLETES,
    MAY_STOP
  };

  explicit completion (volatile_access rule = COMPLETES) : m_rule (rule) {}

  /* Whether STMT, in FN, is sure to pass control to its successor.  */
  bool completes (function *fn, gimple *stmt);

private:
  bool returns (gcall *call);
  bool returns (function *fn);
  bool all_complete (function *fn);

  volatile_access m_rule;
  std::map<function *, bool> m_returns;
};

}

#endif
