/* Every reason for which loopwise leaves a loop alone.  */

#ifndef LW_REFUSAL_H
#define LW_REFUSAL_H

typedef enum lw_refusal
{
  LW_ACCEPTED,
#define LW_REFUSAL(name, sentence) name,
#include "lib/refusals.def"
#undef LW_REFUSAL
  LW_REFUSAL_COUNT
} lw_refusal;

/* What the user is told for WHY.  A "%s" in it, at most one, stands for the
   thing at fault, such as "'x' at line 33".  */
const char *lw_refusal_sentence (lw_refusal why);

#endif
