/* Goes at the top of each file that mutate.awk changes.  */

#ifndef MUTANT_H
#define MUTANT_H

#include <stdio.h>
#include <stdlib.h>

/* Whether SITE is the one that LW_MUTANT switches off.  The file LW_REACHED,
   if there is one, gets the number of each site that is reached.  */
static inline int
is_mutant (int site)
{
  static int chosen = -1;
  static char seen[1 << 12];
  if (chosen < 0)
    chosen = getenv ("LW_MUTANT") ? atoi (getenv ("LW_MUTANT")) : 0;
  if (!seen[site] && getenv ("LW_REACHED"))
    {
      FILE *log = fopen (getenv ("LW_REACHED"), "a");
      fprintf (log, "%d\n", site);
      fclose (log);
    }
  seen[site] = 1;
  return site == chosen;
}

#define MUTATED_DEMAND(site, demand, ...)                                     \
  (is_mutant (site) || demand (__VA_ARGS__))

#endif
