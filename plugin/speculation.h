/* What may run earlier than the program runs it, or where the program might
   not run it at all.  Every pass asks here.

   The answers come from lists of what is allowed.  GCC's own predicates
   promise less than their names: tree_could_trap_p may check only the first
   byte of a reference, and gimple_could_trap_p may go by the type of the
   result alone.  */

#ifndef LOOPWISE_SPECULATION_H
#define LOOPWISE_SPECULATION_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/definedness.h"
}

namespace loopwise
{

/* Whether STMT, once given to total_form, has a result and no other effect
   for all operands.  */
bool is_total (gimple *stmt);

/* Statements that do what STMT does, which is total and not yet placed, with
   nothing undefined about overflow or inexact division.  */
gimple_seq total_form (gimple *stmt);

/* Whether STMT may be a choice that GCC has turned into arithmetic, so that
   the program uses its result without using all its operands.  */
bool may_ignore_an_operand (gimple *stmt);

/* Whether all bytes of REF can be read anywhere in the function, at the
   alignment that REF claims.  */
bool is_always_readable (tree ref);

/* The alignment in bits that the instruction for REF may rely on.  */
unsigned relied_alignment (tree ref);

/* Which SSA names of a function are sure to have been given values.  The
   arguments that the program passes, and the results of calls, count as such.
 */
class definedness_map
{
public:
  explicit definedness_map (function *fn) : m_fn (fn) {}

  lw_definedness of (tree value) const;

  /* The variable without a value that makes VALUE LW_MAYBE_UNSET.  */
  tree unset_source (tree value) const;

private:
  void compute () const;
  void spread (tree seed, lw_definedness level) const;

  function *m_fn;

  /* By SSA version, from the first question on.  */
  mutable std::vector<std::pair<lw_definedness, tree>> m_names;
};

/* Whether VALUE is the name of a variable before any assignment.  Each use of
   it may see other bits.  */
bool is_unset (tree value);

/* Whether GCC may know more of VALUE than its type tells.  Such knowledge need
   only be true where the program uses VALUE.  */
bool may_carry_facts (tree value);

/* A statement that sets RESULT to VALUE, and hides that from GCC.  */
gimple *build_opaque_copy (tree result, tree value);

/* The VALUE of STMT, if it is such a statement and has been silenced.  */
tree source_of_opaque_copy (const gimple *stmt);

}

#endif
