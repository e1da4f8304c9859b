/* Replaces sums that leave a loop with their closed forms.  */

#ifndef LOOPWISE_INDVARS_SUMS_H
#define LOOPWISE_INDVARS_SUMS_H

#include "plugin/indvars/describe.h"

extern "C"
{
#include "lib/facts/series.h"
}

namespace loopwise
{

/* The value that PHI takes along EXIT.  */
struct closed_sum
{
  edge exit;
  gphi *phi;
  lw_refusal why_not;
  lw_closed_form form;
};

/* The sums that leave LOOP, with a closed form or a reason against one.  */
std::vector<closed_sum> find_sums (const ssa_description &code,
                                   lw_prover *prover, int loop);

/* What a remark calls SUM, which leaves LOOP: "'s'", or "at line 9".  */
std::string sum_text (class loop *loop, const closed_sum &sum);

/* Computes SUM on its exit.  Loop-closed SSA must be restored afterwards.  */
void close_sum (const ssa_description &code, const closed_sum &sum);

}

#endif
