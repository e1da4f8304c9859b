/* A loop is marked as OpenMP marks a 'simd' loop.  GCC judges such a loop by a
   cost model of its own, and warns if it stays scalar.  So both flags are
   changed while the vectoriser works on a function with marks, and a function
   with real 'simd' loops gets none.  */

#include "plugin/nest/review/marks.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

function *marked;
int saved_warning, saved_epilogues;
vect_cost_model saved_model;

bool
is_marked (function *fn)
{
  return fn == marked;
}

unsigned
start_judging (function *)
{
  saved_warning = warn_openmp_simd;
  saved_model = flag_simd_cost_model;
  saved_epilogues = param_vect_epilogues_nomask;
  warn_openmp_simd = 0;

  /* A loop of half-size vectors is not worth its code where no other loop of
     the function could have an epilogue at all.  */
  if (flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP
      && !very_cheap_model_peels)
    param_vect_epilogues_nomask = 0;
  flag_simd_cost_model = options.cost_model ? VECT_COST_MODEL_DYNAMIC
                                            : VECT_COST_MODEL_UNLIMITED;
  return 0;
}

unsigned
end_judging (function *fn)
{
  /* GCC would not unroll a loop that still has its mark.  */
  for (class loop *loop : loops_of (fn))
    loop->force_vectorize = false;
  warn_openmp_simd = saved_warning;
  flag_simd_cost_model = saved_model;
  param_vect_epilogues_nomask = saved_epilogues;
  marked = nullptr;
  return 0;
}

}

void
mark_for_vectoriser (class loop *loop)
{
  /* A loop that is parallelised meets the vectoriser in another function.  */
  if (loop->dont_vectorize || flag_tree_parallelize_loops > 1
      || (cfun->has_force_vectorize_loops && !is_marked (cfun)))
    return;
  loop->force_vectorize = cfun->has_force_vectorize_loops = true;
  marked = cfun;
}

const step judge_step = { "lw-judge", PASS_POS_INSERT_BEFORE, "tree-ifcvt",
                          is_marked, start_judging };
const step end_judging_step = { "*lw-judged", PASS_POS_INSERT_AFTER,
                                "tree-vect", is_marked, end_judging };

}
