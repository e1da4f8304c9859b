#include "lib/nest/choose/checks.h"

/* The exit that seems to be the condition of LOOP, or null.  That is the last
   one which is not fatal, unless header copying has moved checks behind it:
   then it is the first after the loop's work.  */
static const lw_edge *
own_exit (const lw_block *block, int blocks, int loop)
{
  const lw_edge *own = 0;
  for (int b = blocks - 1; b >= 0; b--)
    {
      if (block[b].loop != loop && own)
        break;
      for (int i = 0; i < block[b].edges; i++)
        {
          const lw_edge *edge = &block[b].edge[i];
          if (block[b].loop == loop && block[b].always && edge->exits
              && edge->tests_counter && !edge->fatal)
            own = edge;
        }
      if (own && block[b].does_work)
        break;
    }
  return own;
}

/* Whether the exit EDGE reports an error, unlike a 'break' that is meant to be
   taken: it is fatal or rare, or has a constant result that the loop's OWN
   exit has not.  */
static bool
is_error_exit (const lw_edge *edge, const lw_edge *own)
{
  return own && edge != own
         && (edge->fatal || edge->rare
             || (edge->result && edge->result != own->result));
}

bool
lw_find_checks (lw_block *block, int blocks)
{
  bool worth_it = false;
  for (int b = 0; b < blocks; b++)
    for (int i = 0; i < block[b].edges; i++)
      {
        lw_edge *edge = &block[b].edge[i];
        edge->fails_check
            = edge->tests_counter
              && (edge->exits ? is_error_exit (
                      edge, own_exit (block, blocks, block[b].loop))
                              : edge->leads_to_call);

        /* The compiler drops a test that guards nothing by itself.  */
        worth_it |= edge->fails_check && !edge->unreachable;
      }
  return worth_it;
}
