#include "plugin/vectors.h"

namespace loopwise
{

int
vector_bytes ()
{
  int bytes = 0;
  for (tree type : { intSI_type_node, float_type_node })
    {
      machine_mode mode
          = targetm.vectorize.preferred_simd_mode (SCALAR_TYPE_MODE (type));
      if (VECTOR_MODE_P (mode) && flag_tree_loop_vectorize)
        bytes = std::max (bytes,
                          int (estimated_poly_value (GET_MODE_SIZE (mode))));
    }
  return bytes;
}

int
most_lanes (const class loop *loop)
{
  int bytes = vector_bytes (), lanes = 0;
  basic_block *blocks = get_loop_body (loop);
  for (unsigned i = 0; i < loop->num_nodes; i++)
    for (auto gsi = gsi_start_bb (blocks[i]); !gsi_end_p (gsi);
         gsi_next (&gsi))
      if (is_gimple_assign (gsi_stmt (gsi)) && gimple_vuse (gsi_stmt (gsi)))
        {
          HOST_WIDE_INT size = int_size_in_bytes (
              TREE_TYPE (gimple_assign_lhs (gsi_stmt (gsi))));
          if (size > 0)
            lanes = std::max (lanes, int (bytes / size));
        }
  free (blocks);
  return lanes;
}

}
