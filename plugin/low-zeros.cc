#include "plugin/low-zeros.h"

namespace loopwise
{

namespace
{

const unsigned deepest_definition = 6;

unsigned mark (tree value, unsigned depth);

unsigned
low_zeros_from (gimple *def, unsigned depth)
{
  auto of = [&] (tree operand) { return mark (operand, depth - 1); };
  if (auto *phi = dyn_cast<gphi *> (def))
    {
      if (gimple_phi_num_args (phi) > 2)
        return 0;
      return std::min (
          of (gimple_phi_arg_def (phi, 0)),
          of (gimple_phi_arg_def (phi, gimple_phi_num_args (phi) - 1)));
    }
  if (!is_gimple_assign (def))
    return 0;
  switch (gimple_assign_rhs_code (def))
    {
    CASE_CONVERT:
      return of (gimple_assign_rhs1 (def));
    case BIT_AND_EXPR:
      return std::max (of (gimple_assign_rhs1 (def)),
                       of (gimple_assign_rhs2 (def)));
    case LSHIFT_EXPR:
      return tree_fits_uhwi_p (gimple_assign_rhs2 (def))
                 ? tree_to_uhwi (gimple_assign_rhs2 (def))
                 : 0;
    case MAX_EXPR:
      return std::min (of (gimple_assign_rhs1 (def)),
                       of (gimple_assign_rhs2 (def)));
    default:
      return 0;
    }
}

unsigned
mark (tree value, unsigned depth)
{
  if (!INTEGRAL_TYPE_P (TREE_TYPE (value)))
    return 0;
  unsigned bits = TYPE_PRECISION (TREE_TYPE (value));
  unsigned marked = tree_ctz (value);
  if (TREE_CODE (value) != SSA_NAME || depth == 0)
    return marked;
  unsigned zeros = low_zeros_from (SSA_NAME_DEF_STMT (value), depth);
  if (zeros <= marked || zeros >= bits)
    return marked;
  set_nonzero_bits (value,
                    get_nonzero_bits (value) & wi::mask (zeros, true, bits));
  return zeros;
}

}

unsigned
mark_low_zeros (tree value)
{
  return mark (value, deepest_definition);
}

}
