#include "plugin/nest/read/exits.h"
#include "plugin/nest/read/conditions.h"
#include "plugin/nest/read/variation.h"

extern "C"
{
#include "lib/nest/choose/checks.h"
}

namespace loopwise
{

namespace
{

const int max_hops = 6;

bool
reads_data (const variations &values, basic_block bb)
{
  for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    if (gimple_vuse (gsi_stmt (gsi))
        && values.of_operands (gsi_stmt (gsi)) != FIXED)
      return true;
  return false;
}

/* The constant that the function returns soon after E, or null.  */
tree
constant_result (edge e)
{
  std::map<tree, tree> merged;
  for (int i = 0; i < max_hops && single_succ_p (e->dest); i++)
    {
      for (auto gsi = gsi_start_phis (e->dest); !gsi_end_p (gsi);
           gsi_next (&gsi))
        {
          tree value = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), e);
          merged[gimple_phi_result (gsi.phi ())]
              = merged.count (value) ? merged[value] : value;
        }
      if (greturn *last = safe_dyn_cast<greturn *> (last_statement (e->dest)))
        {
          tree result = merged[gimple_return_retval (last)];
          return result && CONSTANT_CLASS_P (result) ? result : NULL_TREE;
        }
      e = single_succ_edge (e->dest);
    }
  return NULL_TREE;
}

/* Whether E leads to nothing but an entry test that keeps the region from a
   call.  To keep clear of E would do as well.  */
bool
only_leads_to_call (const region &r, edge e)
{
  const region_block &arm = r.blocks[r.index.at (e->dest)];
  return arm.avoided && single_pred_p (arm.bb) && !has_store (arm.bb);
}

/* Numbers the constant that is returned after E; RESULTS has those so far.  */
int
result_number (edge e, std::vector<tree> &results)
{
  tree result = constant_result (e);
  if (!result)
    return 0;
  results.push_back (result);
  auto is_same = [result] (tree t) { return operand_equal_p (t, result); };
  return std::find_if (results.begin (), results.end (), is_same)
         - results.begin () + 1;
}

lw_edge
describe_edge (const region &r, const variations &values, edge e,
               std::vector<tree> &results)
{
  lw_edge way = {};
  way.tests_counter = compares_integers (e)
                      && values.of_operands (last_statement (e->src)) != DATA;
  if (!way.tests_counter)
    return way;
  way.exits = loop_exit_edge_p (e->src->loop_father, e);
  way.fatal = is_fatal (e);
  way.rare = e->probability < profile_probability::very_unlikely ();
  way.unreachable = EDGE_COUNT (e->dest->succs) == 0
                    && gimple_seq_unreachable_p (bb_seq (e->dest));
  way.leads_to_call = !way.exits && only_leads_to_call (r, e);
  way.result = way.exits ? result_number (e, results) : 0;
  return way;
}

}

std::set<edge>
failures_of_checks (const region &r)
{
  std::vector<lw_block> blocks;
  std::vector<tree> results;
  std::vector<variations> by_loop (r.loops.begin (), r.loops.end ());
  for (const region_block &block : r.blocks)
    {
      const variations &values = by_loop[block.loop_id];
      lw_block b = {};
      b.loop = block.loop_id;
      b.always = block.always;
      b.does_work = has_store (block.bb) || reads_data (values, block.bb);
      if (!block.forced)
        for (edge e : *block.bb->succs)
          b.edge[b.edges++] = describe_edge (r, values, e, results);
      blocks.push_back (b);
    }

  std::set<edge> failures;
  if (lw_find_checks (blocks.data (), blocks.size ()))
    for (size_t b = 0; b < blocks.size (); b++)
      for (int i = 0; i < blocks[b].edges; i++)
        if (blocks[b].edge[i].fails_check)
          failures.insert (EDGE_SUCC (r.blocks[b].bb, i));
  return failures;
}

}
