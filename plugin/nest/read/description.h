/* A nest in the core's terms, with the way back to GCC's.  */

#ifndef LOOPWISE_NEST_DESCRIPTION_H
#define LOOPWISE_NEST_DESCRIPTION_H

#include "plugin/nest/read/region.h"
#include "plugin/speculation.h"

extern "C"
{
#include "lib/nest/choose/choice.h"
}

namespace loopwise
{

/* What a node stands for.  A step in working out an address has only a type.
 */
struct node_source
{
  tree type;
  tree value;
  gimple *stmt;
};

/* A memory reference, and for each ARRAY_REF in it with a variable index, the
   node that has the index at full width.  */
struct reference
{
  tree ref;
  std::map<tree, int> indices;
};

struct description
{
  region shape;
  bool in_stretches = false; /* As in lw_nest.  */
  bool drops_merged_value = false;
  const definedness_map *definedness = nullptr;
  std::vector<lw_node> nodes;
  std::vector<node_source> sources;
  std::vector<lw_access> accesses;
  std::vector<reference> references;
  std::vector<unsigned char> conflicts;
  std::array<lw_loop, LW_MAX_LOOPS> loops;
  int guard_width = 0, divide_width = 0;
  std::vector<gimple *> clobbers; /* Where variables end their lives.  */

  std::map<tree, int> node_of;          /* Of SSA names and invariants.  */
  std::map<gimple *, int> first_access; /* A copy has its load first.  */
  std::map<basic_block, int> branch_of;

  /* What the PHI with a given result gets by a given edge.  */
  std::map<std::pair<tree, edge>, int> incoming;

  /* GCC's answers to is_followed.  The plan is made again when other nests
     have been changed, and must then get the same ones without GCC.  */
  mutable std::map<std::pair<int, int>, bool> followed;

  /* Whether 'restrict' CLIQUE holds from one iteration to another.  */
  bool spans_nest (unsigned clique) const;

  /* It points into this description.  */
  lw_nest nest () const;
};

/* Fills D, which has its definedness map, its cold edges and IN_STRETCHES, for
   TOP and the loops inside it.  */
refusal describe (description &d, class loop *top);

}

#endif
