#include "plugin/nest/hazards.h"

namespace loopwise
{

namespace
{

/* may_be_nonaddressable_p does not look under a complex part, so ivopts takes
   the address of one and loses its byte order.  */
bool
is_unaddressable_part (tree ref)
{
  return (TREE_CODE (ref) == REALPART_EXPR || TREE_CODE (ref) == IMAGPART_EXPR)
         && may_be_nonaddressable_p (TREE_OPERAND (ref, 0));
}

/* To the dependence analysis, two structs of one type are the same or apart,
   even under 'may_alias', so it takes different parts never to meet.  */
bool
is_part_of_overlay (tree ref)
{
  tree size = TYPE_SIZE (TREE_TYPE (ref));
  bool part = false;
  for (; handled_component_p (ref); ref = TREE_OPERAND (ref, 0))
    {
      tree whole = TREE_TYPE (TREE_OPERAND (ref, 0));
      tree all = TYPE_SIZE (whole);
      part |= TREE_CODE (whole) == RECORD_TYPE
              && !(size && all && operand_equal_p (size, all));
    }
  return part && flag_strict_aliasing && TREE_CODE (ref) == MEM_REF
         && TYPE_REF_CAN_ALIAS_ALL (TREE_TYPE (TREE_OPERAND (ref, 1)));
}

bool
is_hazard (tree ref)
{
  return is_unaddressable_part (ref) || is_part_of_overlay (ref);
}

}

bool
has_hazard (gimple *stmt)
{
  return gimple_assign_single_p (stmt) && gimple_vuse (stmt)
         && (is_hazard (gimple_assign_lhs (stmt))
             || is_hazard (gimple_assign_rhs1 (stmt)));
}

}
