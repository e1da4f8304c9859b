/* The faults of GCC's that code from loopwise can reach where the program as
   written does not, and the way round each.  docs/gcc-bugs.md has the versions
   and names a reproducer for each that needs no plugin.  */

#ifndef LOOPWISE_WORKAROUNDS_H
#define LOOPWISE_WORKAROUNDS_H

#include "plugin/pass.h"

namespace loopwise
{

/* Whether STMT loads or stores in a way that GCC's loop passes get wrong once
   they can follow the address, which is what a fast nest lets them do.  */
bool is_misread_access (gimple *stmt);

/* A promise leads there too, and is never dropped.  So throughout a changed
   function, this gives each packed access the alignment that it has.  */
extern const step lower_alignments_step;

/* Whether STMT can fault or raise an exception, though GCC would run it
   speculatively once it is invariant or its loop can be vectorised.  */
bool is_wrongly_speculated (gimple *stmt);

/* Whether STMT is a comparison that raises an exception for a quiet NaN.  */
bool raises_for_nan (gimple *stmt);

/* Whether STMT raises an exception in its vector form that it does not as a
   scalar.  */
bool raises_in_vectors (gimple *stmt);

/* Whether STMT may have another result in its vector form.  */
bool differs_in_vectors (gimple *stmt);

/* Whether GCC's vectors may read past the ends of a stream that is loaded
   STEP elements further on in each trip.  */
bool vectors_overread (int64_t step);

/* Keeps loop distribution from the loop that BB is in.  Its overlap test
   leaves out the last trip of an access that is conditional.  */
void bar_distribution (basic_block bb);

/* Removes those bars, once distribution has run.  */
extern const step lift_bars_step;

/* Keeps FN from identical code folding, which compares neither the ranges
   that a promise has left behind nor what is known of loops.  */
void bar_code_folding (function *fn);

/* Leaves -fsplit-loops no hold on the test that ends BB, or on those in the
   blocks from FIRST_BLOCK on.  Needs scalar evolutions.  */
void hide_split_point (basic_block bb);
void hide_split_points (int first_block);

/* Does so in a changed function for each counter that is wider than the
   pointer which ends its loop.  */
extern const step hide_wide_splits_step;

}

#endif
