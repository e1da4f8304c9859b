/* The loop around the stretches of a nest.

     top:   p = PHI (the first values, next)
            guard;  if a border is here, goto step;  if it fails, goto rest
            fast loop;  if that was the last trip, leave
            goto next
     step:  one trip of a copy of the original, which may leave
     next:  goto top
     rest:  the original, from p on  */

#ifndef LOOPWISE_NEST_STRETCH_H
#define LOOPWISE_NEST_STRETCH_H

#include "plugin/nest/emit/invariants.h"

namespace loopwise
{

class stretch_loop
{
public:
  /* Copies the loop of D.  Needs dominators and SSA form, and keeps them.  */
  explicit stretch_loop (const description &d);

  /* The description, with the values of the copy for its first ones.  */
  description resumed;

  /* Makes the copy's header lead to the original's preheader, ahead of which
     the guard will go.  */
  void open (const lw_plan &plan);

  /* Where the guard goes when it finds a border in its first trip.  */
  basic_block step = nullptr;

  /* What has to hold for the guard to be tried, or null.  */
  tree worth_trying () const;

  /* Goes from FROM to the next trip, after a stretch of LATCHES + 1.  VALUES
     gives those of the header nodes.  */
  void resume (basic_block from, tree latches, const node_values &values);

private:
  void add_credit (basic_block header);

  class loop *m_copy;

  /* The results of PHIs, since GCC may move a PHI that gains an argument.  */
  std::vector<std::pair<int, tree>> m_headers; /* By node.  */
  basic_block m_next = nullptr;
  tree m_credit = NULL_TREE; /* At NEXT.  */
  tree m_credit_left = NULL_TREE;
};

}

#endif
