/* Writes the invariant polynomials and the tests of a plan as GIMPLE.  */

#ifndef LOOPWISE_NEST_INVARIANTS_H
#define LOOPWISE_NEST_INVARIANTS_H

#include "plugin/nest/emit/statements.h"

namespace loopwise
{

/* A copy of a writer remembers what has been computed so far, so it can go on
   in a block that the others do not pass through.  */
class invariant_writer
{
public:
  invariant_writer (const description &d, const lw_plan &plan, basic_block bb)
      : home (bb), m_d (d), m_plan (plan)
  {
  }

  /* Where new statements go.  It may only move to a block that it dominates.
   */
  basic_block home;

  /* P modulo the width of the unsigned TYPE.  */
  tree poly (const lw_poly &p, tree type);
  tree symbol (int s);

  /* The invariant P as a value of the type of node N.  */
  tree value_of (int n, const lw_poly &p);

  /* RELATION, as a comparison of two operands.  */
  tree relation (const lw_relation &relation);

  /* False while the guard is written: that a value of the program equals a
     polynomial may be just what a test is there to show.  */
  bool guard_has_held = false;

private:
  tree number (int s);
  tree monomial (lw_monomial m, tree type);
  tree existing (const lw_poly &p, tree type);
  tree node_symbol (int n);
  tree quotient (const lw_limit &limit);
  tree stretch_length ();
  tree first_value (int n);
  tree run (int n, const node_values &values);

  struct computed
  {
    lw_poly poly;
    tree type, value;
  };

  const description &m_d;
  const lw_plan &m_plan;
  std::vector<computed> m_polys;
  std::map<int, tree> m_symbols, m_opaque, m_first_values;
};

}

#endif
