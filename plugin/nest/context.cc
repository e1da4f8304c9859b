#include "plugin/nest/context.h"
#include "plugin/nest/conditions.h"

namespace loopwise
{

namespace
{

const size_t max_dominators = 16, max_stores = 4, max_loads = 24;

/* Whether the values of BB can be used at LOOP, with no loop left between.  */
bool
is_visible_at (basic_block bb, class loop *loop)
{
  return !flow_bb_inside_loop_p (loop, bb)
         && flow_bb_inside_loop_p (bb->loop_father, loop->header)
         && dominated_by_p (CDI_DOMINATORS, loop->header, bb);
}

bool
is_plain_load (gimple *stmt)
{
  return gimple_assign_load_p (stmt) && !gimple_vdef (stmt)
         && !gimple_has_volatile_ops (stmt) && !stmt_ends_bb_p (stmt);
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
            return stmt_may_clobber_ref_p (store, gimple_assign_rhs1 (load),
                                           false);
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

/* How many loads in a row lead to the pointer that LOAD reads through.  */
size_t
indirection (gimple *load)
{
  size_t depth = 0;
  for (; depth < max_loads && gimple_assign_load_p (load); depth++)
    {
      tree base = get_base_address (gimple_assign_rhs1 (load));
      if (TREE_CODE (base) != MEM_REF
          || TREE_CODE (TREE_OPERAND (base, 0)) != SSA_NAME)
        break;
      load = SSA_NAME_DEF_STMT (TREE_OPERAND (base, 0));
    }
  return depth;
}

}

void
read_context (value_reader &values, class loop *loop)
{
  std::vector<gimple *> loads = current_loads (loop);
  std::stable_sort (loads.begin (), loads.end (), [] (gimple *a, gimple *b) {
    return indirection (a) < indirection (b);
  });
  for (gimple *load : loads)
    if (!values.has_read (gimple_assign_lhs (load)))
      values.read_access (load, LW_LOAD, gimple_assign_rhs1 (load),
                          gimple_assign_lhs (load));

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
