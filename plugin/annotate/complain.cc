#define LOOPWISE_FRONT_END
#include "plugin/annotate/complain.h"
#include "plugin/annotate/language.h"
#include "plugin/annotate/marker.h"

namespace loopwise
{

namespace
{

/* What keeps VALUE from being a count, or null.  */
const char *
fault_in (tree value)
{
  if (TREE_CODE (value) == REAL_CST)
    return "a count must be an integer";
  if (TREE_CODE (value) != INTEGER_CST || !INTEGRAL_TYPE_P (TREE_TYPE (value))
      || TREE_OVERFLOW (value))
    return "a count must be an integer constant";
  if (tree_int_cst_sgn (value) < 0)
    return "a count cannot be negative";
  if (!tree_fits_uhwi_p (value))
    return "a count must fit in 64 bits";
  return nullptr;
}

}

bool
add_argument (lw_request &request, lw_spelling spelling, lw_role role,
              tree expr, location_t at)
{
  tree value = current_language ().evaluate (expr);
  if (const char *fault = fault_in (value))
    {
      complain (spelling, at, fault);
      return false;
    }
  lw_request alone = lw_request_empty ();
  switch (lw_request_add (&request, role, tree_to_uhwi (value)))
    {
    case LW_VALUE_ACCEPTED:
      return true;
    case LW_ZERO_MULTIPLE:
      complain (spelling, at, "a multiple must be at least 1");
      break;
    case LW_UNROLL_TOO_LARGE:
      complain (spelling, at, "GCC unrolls at most %d times", LW_MAX_UNROLL);
      break;
    case LW_UNSATISFIABLE:
      lw_request_add (&alone, role, tree_to_uhwi (value));
      complain (spelling, at, "no trip count meets both %qs and %qs",
                clauses_of (request.promise).c_str (),
                clauses_of (alone.promise).c_str ());
      break;
    }
  return false;
}

}
