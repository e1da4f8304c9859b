/* Switches, by which a copy is taken back after the vectoriser has seen it.

     if (<switch>)
       <guard and fast nest>
     else
       <original>

   The switch is an asm that no pass can see through.  Folding one of the
   guard's own tests would not do: a pass in between may have used its failure
   in the original.

   The first copy of a split loop has one too.  */

#ifndef LOOPWISE_NEST_SWITCH_H
#define LOOPWISE_NEST_SWITCH_H

#include "plugin/gcc.h"

namespace loopwise
{

struct review_switch
{
  int number;
  bool needs_vectors;      /* The copy was made for nothing else.  */
  bool awaits_slp = false; /* Its verdict waits for the SLP vectoriser.  */
  bool yields = false; /* It is no better than an original with vectors.  */

  /* Of a split: the number of the loop for the remainder; its most trips if
     the switch stays on, or 0; and its header's count if not.  */
  int remainder = -1, remainder_trips = 0;
  profile_count whole_count = profile_count::uninitialized ();

  bool turned_off = false; /* The verdict.  */
};

/* Whether the current function can have switches.  */
bool can_review ();

/* A switch for the current function.  It lives until the review has ended.  */
review_switch *new_switch (bool needs_vectors);

/* Adds S to the end of BB.  The result is a 'sizetype' with all its bits, or
   none; the caller ends BB with a branch on whether it is not 0.  */
tree write_switch (basic_block bb, const review_switch &s);

/* Tells GCC that LOOP runs at most TRIPS times.  */
void bound_remainder (class loop *loop, int trips);

/* Gives its verdict to each switch of the function whose AWAITS_SLP is SLP,
   and folds it.  Returns whether there was any.  */
bool settle_switches (bool slp);

void forget_switches ();

/* Whether STMT is what the vectoriser or loop distribution makes of a loop. */
bool is_vector_work (gimple *stmt);

}

#endif
