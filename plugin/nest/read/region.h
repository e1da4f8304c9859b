/* The blocks of a nest that its fast copy will have, in the order in which an
   iteration meets them.

   A path that avoids an inner loop, or that leads to a statement which cannot
   be described, is left out.  The branch that starts it becomes an entry test,
   for the guard to decide.  */

#ifndef LOOPWISE_NEST_REGION_H
#define LOOPWISE_NEST_REGION_H

#include "plugin/remark.h"

namespace loopwise
{

struct region_block
{
  basic_block bb;
  int loop_id;
  bool always;      /* As in lw_node.  */
  int certain_from; /* Likewise.  */
  edge forced;      /* The only way on, if the block ends in an entry test.  */
  gimple *avoided;  /* What bars the other way, if anything does.  */
};

struct region
{
  /* In preorder, and side by side in the order in which they run.  */
  std::vector<class loop *> loops;

  std::set<edge>
      cold_edges; /* To be left out too, though they could be kept. */
  std::set<edge> other_modes;    /* Those of them that other modes take.  */
  std::vector<basic_block> body; /* All blocks of the original.  */
  std::vector<region_block> blocks;
  std::map<basic_block, unsigned> index;

  /* The number of the loop of BB, or -1 if it is outside.  */
  int loop_id_of (basic_block bb) const;

  /* The number of the loop around loop ID, or -1.  */
  int parent_of (int id) const;

  /* Whether the fast copy has the edge E.  */
  bool takes (edge e) const;

  /* The exits of loop ID that it has; and whether that is as in lw_loop.  */
  std::vector<edge> exits_of (int id) const;
  bool exits_at_latch (int id) const;
};

/* Why a nest is left alone, and the thing at fault.  */
struct refusal
{
  lw_refusal why = LW_ACCEPTED;
  std::string subject;
};

/* Fills R, whose cold edges are set, for TOP and the loops inside it.  */
refusal find_blocks (region &r, class loop *top);

/* Why STMT keeps a loop from being described.  */
refusal refusal_for (gimple *stmt);

/* Whether STMT starts or ends the life of a variable.  Other clobbers tell of
   constructors and destructors, and can be dropped.  */
bool bounds_a_lifetime (gimple *stmt);

/* Whether STMT makes a register from registers and any memory, and returns. */
bool is_pure_call (gimple *stmt);

/* Whether STMT is such a call, or an intrinsic that leaves memory alone though
   GCC does not take it for a mere computation.  */
bool is_call_in_place (gimple *stmt);

/* Whether the result of STMT may turn on which values are spilled.  */
bool uses_excess_precision (gimple *stmt);

bool has_store (basic_block bb);

/* Whether the assignment STMT reads memory.  Unlike gimple_assign_load_p, this
   counts a string literal, and no object of variable size.  */
bool loads_from_memory (gimple *stmt);

}

#endif
