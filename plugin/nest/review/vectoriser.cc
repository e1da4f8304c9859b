/* A loop is marked as OpenMP marks a 'simd' loop, and GCC warns of such a loop
   if it stays scalar.  So that warning is off while the vectoriser works on a
   function with marks, and a function with real 'simd' loops gets none.  */

#include "plugin/nest/review/vectoriser.h"

namespace loopwise
{

namespace
{

function *marked;
int saved_warning;

bool
is_marked (function *fn)
{
  return fn == marked;
}

unsigned
before_vectoriser (function *)
{
  saved_warning = warn_openmp_simd;
  warn_openmp_simd = 0;
  return 0;
}

unsigned
after_vectoriser (function *)
{
  warn_openmp_simd = saved_warning;
  marked = nullptr;
  return 0;
}

}

void
insist_on_vectors (class loop *loop)
{
  /* A loop that is parallelised meets the vectoriser in another function.  */
  if (loop->dont_vectorize || flag_tree_parallelize_loops > 1
      || (cfun->has_force_vectorize_loops && !is_marked (cfun)))
    return;
  loop->force_vectorize = cfun->has_force_vectorize_loops = true;
  marked = cfun;
}

const step before_vectoriser_step
    = { "lw-judge", PASS_POS_INSERT_BEFORE, "tree-ifcvt", is_marked,
        before_vectoriser };
const step after_vectoriser_step
    = { "lw-review", PASS_POS_INSERT_AFTER, "tree-vect", is_marked,
        after_vectoriser };

}
