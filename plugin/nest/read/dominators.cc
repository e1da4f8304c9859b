#include "plugin/nest/read/dominators.h"
#include "plugin/nest/read/conditions.h"

namespace loopwise
{

namespace
{

const size_t max_dominators = 16, max_stores = 4, max_loads = 24,
             max_merges = 3;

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

/* Goes back from the memory STATE over a few stores that leave REF alone,
   until it is WANTED.  */
bool
is_unchanged_since (tree wanted, tree state, tree ref)
{
  for (size_t i = 0; state != wanted && i < max_stores; i++)
    {
      gimple *store = SSA_NAME_DEF_STMT (state);
      if (!is_gimple_assign (store)
          || stmt_may_clobber_ref_p (store, ref, false))
        return false;
      state = gimple_vuse (store);
    }
  return state == wanted;
}

/* Whether REF is at one address on every way into BB.  */
bool
is_fixed_before (tree ref, basic_block bb)
{
  auto changes = [] (tree *t, int *, void *block) {
    basic_block home = TREE_CODE (*t) == SSA_NAME
                           ? gimple_bb (SSA_NAME_DEF_STMT (*t))
                           : nullptr;
    return home
                   && (home == block
                       || !dominated_by_p (CDI_DOMINATORS, basic_block (block),
                                           home))
               ? *t
               : NULL_TREE;
  };
  return !walk_tree (&ref, changes, bb, nullptr);
}

/* A load of REF, if VALUE is what REF holds in the memory STATE because every
   path there has loaded it.  Looks through up to MERGES joins of paths.  */
gimple *
loaded_on_every_path (tree value, tree ref, tree state, size_t merges)
{
  if (TREE_CODE (value) != SSA_NAME)
    return nullptr;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (is_plain_load (def))
    return operand_equal_p (gimple_assign_rhs1 (def), ref)
                   && is_unchanged_since (gimple_vuse (def), state, ref)
               ? def
               : nullptr;

  gphi *phi = dyn_cast<gphi *> (def);
  gphi *memory = phi ? get_virtual_phi (gimple_bb (phi)) : nullptr;
  if (!memory || !merges || gimple_phi_num_args (phi) > max_merges
      || !is_fixed_before (ref, gimple_bb (phi))
      || !is_unchanged_since (gimple_phi_result (memory), state, ref))
    return nullptr;
  gimple *load = nullptr;
  for (edge e : *gimple_bb (phi)->preds)
    if (!(load = loaded_on_every_path (PHI_ARG_DEF_FROM_EDGE (phi, e), ref,
                                       PHI_ARG_DEF_FROM_EDGE (memory, e),
                                       merges - 1)))
      break;
  return load;
}

/* Redundancy elimination moves a reload to the latch, and starts it with loads
   from the paths that lead to the loop.  Together they stand for one.  */
void
read_merged_loads (value_reader &values, class loop *loop)
{
  gphi *memory = get_virtual_phi (loop->header);
  edge entry = loop_preheader_edge (loop);
  for (auto gsi = gsi_start_nonvirtual_phis (loop->header);
       memory && !gsi_end_p (gsi); gsi_next_nonvirtual_phi (&gsi))
    {
      tree first = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), entry);
      tree next = PHI_ARG_DEF_FROM_EDGE (gsi.phi (), loop_latch_edge (loop));
      if (TREE_CODE (first) != SSA_NAME || TREE_CODE (next) != SSA_NAME
          || !is_a<gphi *> (SSA_NAME_DEF_STMT (first))
          || values.has_read (first)
          || !is_plain_load (SSA_NAME_DEF_STMT (next)))
        continue;
      if (gimple *load = loaded_on_every_path (
              first, gimple_assign_rhs1 (SSA_NAME_DEF_STMT (next)),
              PHI_ARG_DEF_FROM_EDGE (memory, entry), max_merges))
        values.read_access (load, LW_LOAD, gimple_assign_rhs1 (load), first);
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
read_dominating_facts (value_reader &values, class loop *loop)
{
  std::vector<gimple *> loads = current_loads (loop);
  std::stable_sort (loads.begin (), loads.end (), [] (gimple *a, gimple *b) {
    return indirection (a) < indirection (b);
  });
  for (gimple *load : loads)
    if (!values.has_read (gimple_assign_lhs (load)))
      values.read_access (load, LW_LOAD, gimple_assign_rhs1 (load),
                          gimple_assign_lhs (load));

  read_merged_loads (values, loop);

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
