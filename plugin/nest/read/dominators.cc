#include "plugin/nest/read/dominators.h"
#include "plugin/nest/read/conditions.h"
#include "plugin/nest/read/conflicts.h"
#include "plugin/nest/read/contents.h"

namespace loopwise
{

namespace
{

const size_t max_dominators = 16, max_stores = 4, max_loads = 24;
const int max_depth = 7;

/* Whether the values of BB can be used at LOOP, with no loop left between.  */
bool
is_visible_at (basic_block bb, class loop *loop)
{
  return !flow_bb_inside_loop_p (loop, bb)
         && flow_bb_inside_loop_p (bb->loop_father, loop->header)
         && dominated_by_p (CDI_DOMINATORS, loop->header, bb);
}

/* A name, and a load of the location that holds it when the nest is entered.
 */
typedef std::pair<tree, gimple *> content;

/* Whether the address of LOAD is made in no loop that has ended before LOOP.
 */
bool
has_visible_address (gimple *load, class loop *loop)
{
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, load, iter, SSA_OP_USE)
    if (!SSA_NAME_IS_DEFAULT_DEF (operand)
        && !is_visible_at (gimple_bb (SSA_NAME_DEF_STMT (operand)), loop))
      return false;
  return true;
}

/* Adds to ALL the PHIs ahead of LOOP that stand for loads.  */
void
add_merged_loads (class loop *loop, std::vector<content> &all)
{
  gphi *memory = get_virtual_phi (loop->header);
  edge entry = loop_preheader_edge (loop);
  basic_block bb = memory ? entry->src : nullptr;
  for (size_t i = 0; bb && i < max_dominators; i++)
    {
      for (auto gsi = gsi_start_nonvirtual_phis (bb);
           !gsi_end_p (gsi) && is_visible_at (bb, loop)
           && all.size () < 2 * max_loads;
           gsi_next_nonvirtual_phi (&gsi))
        if (gimple *load
            = load_behind (gsi.phi (), PHI_ARG_DEF_FROM_EDGE (memory, entry)))
          if (has_visible_address (load, loop))
            all.emplace_back (gimple_phi_result (gsi.phi ()), load);
      bb = get_immediate_dominator (CDI_DOMINATORS, bb);
    }
}

/* Header copying leaves a load of a reloaded bound just ahead of its loop.  */
std::vector<gimple *>
current_loads (class loop *loop)
{
  std::vector<gimple *> loads, stores;
  gphi *memory = get_virtual_phi (loop->header);
  if (!memory)
    return loads;
  for (tree state = PHI_ARG_DEF_FROM_EDGE (memory, loop_preheader_edge (loop));
       ;)
    {
      imm_use_iterator uses;
      use_operand_p use;
      size_t seen = 0;
      FOR_EACH_IMM_USE_FAST (use, uses, state)
        {
          gimple *load = USE_STMT (use);
          auto clobbers = [load] (gimple *store) {
            return stmt_may_clobber_ref_p (
                store, without_restrict (gimple_assign_rhs1 (load)), false);
          };
          if (seen++ < max_loads && loads.size () < max_loads
              && is_plain_load (load) && is_visible_at (gimple_bb (load), loop)
              && std::none_of (stores.begin (), stores.end (), clobbers))
            loads.push_back (load);
          if (seen == max_loads)
            break;
        }
      gimple *store = SSA_NAME_DEF_STMT (state);
      if (!is_gimple_assign (store) || stores.size () == max_stores)
        return loads;
      stores.push_back (store);
      state = gimple_vuse (store);
    }
}

/* Reads NAME as a load if it is among ALL, and ahead of it those that its
   address is made from, within DEPTH statements.  */
void
read_content (value_reader &values, const std::vector<content> &all, tree name,
              int depth)
{
  if (values.has_read (name) || depth == 0)
    return;
  auto known
      = std::find_if (all.begin (), all.end (),
                      [name] (const content &c) { return c.first == name; });
  gimple *def = known != all.end () ? known->second : SSA_NAME_DEF_STMT (name);
  if (known == all.end () && (!is_gimple_assign (def) || gimple_vuse (def)))
    return;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, def, iter, SSA_OP_USE)
    read_content (values, all, operand, depth - 1);
  if (known != all.end () && !values.has_read (name))
    values.read_access (def, LW_LOAD, gimple_assign_rhs1 (def), name);
}

}

void
read_dominating_loads (value_reader &values, class loop *loop)
{
  std::vector<content> all;
  for (gimple *load : current_loads (loop))
    all.emplace_back (gimple_assign_lhs (load), load);
  add_merged_loads (loop, all);
  for (const content &c : all)
    read_content (values, all, c.first, max_depth);
}

void
unrestrict_earlier_loads (const description &d)
{
  basic_block bb = loop_preheader_edge (d.shape.loops[0])->src;
  for (size_t i = 0; bb && i < max_dominators; i++)
    {
      for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
        {
          gimple *load = gsi_stmt (gsi);
          if (!is_plain_load (load))
            continue;
          tree ref = gimple_assign_rhs1 (load), plain = without_restrict (ref);
          auto repeats = [ref] (const reference &r) {
            return r.ref != ref && is_same_location (r.ref, ref)
                   && !is_equally_restricted (r.ref, ref);
          };
          if (!is_equally_restricted (ref, plain)
              && std::any_of (d.references.begin (), d.references.end (),
                              repeats))
            {
              gimple_assign_set_rhs1 (load, plain);
              update_stmt (load);
            }
        }
      bb = get_immediate_dominator (CDI_DOMINATORS, bb);
    }
}

void
read_dominating_tests (value_reader &values, class loop *loop)
{
  basic_block bb = loop_preheader_edge (loop)->src;
  for (size_t i = 0; bb && i < max_dominators; i++)
    {
      if (single_pred_p (bb) && compares_integers (single_pred_edge (bb))
          && is_visible_at (single_pred (bb), loop))
        read_condition (values, LW_GIVEN, single_pred_edge (bb));
      bb = get_immediate_dominator (CDI_DOMINATORS, bb);
    }
}

}
