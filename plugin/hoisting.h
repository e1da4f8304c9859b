/* Unrolling a loop or folding a counter can make a value invariant.  GCC then
   moves its computation out of loops, and some that can trap it moves to where
   the program would not have run them: see docs/gcc-bugs.md.  Those on
   floating point are pinned in place.  For the others, the change has to be
   refused.  */

#ifndef LOOPWISE_HOISTING_H
#define LOOPWISE_HOISTING_H

#include "plugin/pass.h"

namespace loopwise
{

/* Whether a new invariant in LOOP, or in the nest that it is part of, could be
   a load or a division that GCC then runs too early.  LOOP may be the root. */
bool may_hoist_a_trap (class loop *loop);

/* Such a load or division in the nest TOP, if vectors could do away with the
   loops around it and so make it invariant further out; or null.  */
gimple *trap_to_be_hoisted (class loop *top);

/* A conditional conversion that GCC has already moved out of a loop of the
   nest TOP, or null.  Unswitching and sinking may yet put it back behind its
   test, but not if a copy of the nest uses it too.  */
gimple *conversion_hoisted_from (class loop *top);

/* Notes the candidates for that, before the first invariant motion.  */
extern const step note_conversions_step;

/* Whether STMT may trap, whatever GCC makes of it.  */
bool may_trap (gimple *stmt);

/* Whether a trip of LOOP may stop at a point that invariant motion or PRE
   takes to be passed.  They heed only exits and calls with side effects.  */
bool may_stop_unseen (class loop *loop);

/* Whether STMT, once invariant, could be moved to where it traps although the
   program would not have run it.  MAY_STOP is may_stop_unseen of its nest.  */
bool may_trap_early (gimple *stmt, bool may_stop);

/* Whether LOOP only computes and moves values, in inner loops that all end. */
bool always_goes_on (class loop *loop);

/* Whether STMT uses a value that is made from one of the PHIs at the head of
   LOOP.  */
bool varies_with (class loop *loop, gimple *stmt);

/* The PHIs at the head of LOOP, the statements WORK, and all in LOOP that use
   what is made from one of them.  */
std::set<gimple *> dependents_of (class loop *loop,
                                  std::vector<gimple *> work = {});

/* The answers of dependents_of so far.  */
using dependents_by_loop = std::map<class loop *, std::set<gimple *>>;

/* varies_with, for many statements of the same loops.  */
bool is_dependent (class loop *loop, gimple *stmt, dependents_by_loop &known);

/* Some loops of one function, and all that it gets later, since those may be
   the same ones found again.  */
class loop_set
{
public:
  /* Adds LOOP and those around it, and forgets any other function.  */
  void add_from (class loop *loop);

  bool is_for (function *fn) const;
  bool has (const class loop *loop) const;

private:
  int m_function = -1, m_first_new = 0;
  std::set<int> m_loops;
};

/* Notes that LOOP and those around it are about to get new invariants.  */
void expect_invariants (class loop *loop);

/* Keeps invariant motion from each computation in or under those loops that
   GCC takes to be harmless, that can trap, and that may have become invariant.
 */
void pin_speculated ();

/* Whether STMT is what that has added.  */
bool is_pin (gimple *stmt);

/* They come before the first invariant motion, after counters are folded,
   before the last invariant motion, and after the last loop pass.  */
extern const step pin_step, repin_step, last_pin_step, unpin_step;

}

#endif
