/* A guess, from the statements alone, at how a value changes in a loop.  It
   only picks what to offer to the core, whose analysis decides.  */

#ifndef LOOPWISE_NEST_VARIATION_H
#define LOOPWISE_NEST_VARIATION_H

#include "plugin/gcc.h"

namespace loopwise
{

enum variation
{
  FIXED, /* It is invariant, or is so unless a store changes what it loads. */
  COUNTED, /* It is made from counters and from such values.  */
  DATA     /* It is made from the elements that the loop walks over.  */
};

class variations
{
public:
  explicit variations (class loop *loop);

  variation of (tree value) const;

  /* The greater of the variations of the operands of STMT.  */
  variation of_operands (gimple *stmt) const;

  /* Whether the result of STMT goes into its own operands in the next trip. */
  bool feeds_itself (gimple *stmt) const;

  /* Whether VALUE is made from a counter that some trips set afresh.  */
  bool is_reset (tree value) const;

private:
  typedef std::vector<gimple *> sources; /* In the order of their finding.  */

  void add_sources (tree value, sources &all) const;
  void add_operands (gimple *stmt, sources &all) const;
  std::vector<gimple *> stores_to (gimple *load) const;
  variation classify (tree value) const;

  class loop *m_loop;
  std::vector<gimple *> m_stores;
  mutable std::map<tree, variation> m_known;
};

}

#endif
