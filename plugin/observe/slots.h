/* The variables in which a program counts, as lib/record/slot.h lays them out,
   and the markers that stand for the code that counts.

   A marker is a volatile asm that touches no memory.  So it stays on its path,
   yet loads and stores move past it, and the loops around it are planned as
   they would be without it.  It becomes a call after all optimisation.  */

#ifndef LOOPWISE_OBSERVE_SLOTS_H
#define LOOPWISE_OBSERVE_SLOTS_H

#include "plugin/pass.h"

namespace loopwise
{

/* A new slot of so many COUNTERS, for the line of the record that starts with
   KIND, the place AT and FIELDS.  */
tree new_slot (const char *kind, const expanded_location &at,
               const std::vector<std::string> &fields, unsigned counters);

/* Whether this file has any slot.  */
bool has_slots ();

/* Whether FN, the current function, counts trips.  Only then is it sure that
   the program has the code for more markers.  */
bool is_observed (function *fn);

/* The inputs of a tally.  The last two are of 'sizetype'.  */
enum tally_input
{
  TALLY_COUNTERS,
  TALLY_VALUE,
  TALLY_TIMES
};

/* A marker that adds VALUE to the tally in SLOT, once.  */
gasm *build_tally (tree slot, tree value);

/* A copy of the marker TALLY, for VALUE so many TIMES.  */
gasm *copy_tally (const gasm *tally, tree value, tree times);

/* A marker that adds 1 to counter INDEX of SLOT.  */
gasm *build_count (tree slot, unsigned index);

bool is_tally (const gimple *stmt);

/* The first takes tallies out of the loops that do not change them.  The
   second turns all markers into calls.  */
extern const step gather_tallies_step, lower_markers_step;

}

#endif
