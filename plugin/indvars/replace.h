/* Replaces a user of a counter with what the prover has found equal to it.  */

#ifndef LOOPWISE_INDVARS_REPLACE_H
#define LOOPWISE_INDVARS_REPLACE_H

#include "plugin/indvars/describe.h"

extern "C"
{
#include "lib/facts/users.h"
}

namespace loopwise
{

/* Whether the statement of VALUE may, and should, be changed at all.  */
bool replaceable (const ssa_description &code, int value);

/* Whether that also goes for the replacement SIMPLER.  */
bool replaceable_by (const ssa_description &code, int value,
                     const lw_simpler &simpler);

void replace_user (const ssa_description &code, int value,
                   const lw_simpler &simpler);

/* VALUE, and what replaces it, for a remark: "'i % n' at line 7", "'i'".  */
std::string user_text (const ssa_description &code, int value);
std::string replacement_text (const ssa_description &code, int value,
                              const lw_simpler &simpler);

/* Hands on those of NAMES that have become true or false, as far as the
   branches that they decide.  GCC would do so only after the nest pass.  */
void propagate_truths (std::vector<tree> names);

}

#endif
