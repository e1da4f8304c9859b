/* Each refusal has a sentence of its own, with at most one place to fill.  */

#include <stdio.h>
#include <string.h>

#include "lib/refusal.h"

static const char *
fault_of (lw_refusal why)
{
  const char *sentence = lw_refusal_sentence (why);
  const char *hole = strstr (sentence, "%s");
  if (!*sentence)
    return "is empty";
  if (hole && strstr (hole + 1, "%s"))
    return "has two places to fill";
  for (lw_refusal other = LW_ACCEPTED + 1; other < why; other++)
    if (strcmp (sentence, lw_refusal_sentence (other)) == 0)
      return "is given twice";
  return NULL;
}

int
main (void)
{
  int status = 0;
  for (lw_refusal why = LW_ACCEPTED + 1; why < LW_REFUSAL_COUNT; why++)
    if (fault_of (why))
      {
        printf ("\"%s\" %s\n", lw_refusal_sentence (why), fault_of (why));
        status = 1;
      }
  return status;
}
