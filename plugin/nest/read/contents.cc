#include "plugin/nest/read/contents.h"
#include "plugin/nest/read/conflicts.h"

namespace loopwise
{

namespace
{

const size_t max_steps = 6, max_merges = 12;

/* The memory state before STATE, if the way from there leaves REF alone.  */
tree
state_before (tree state, tree ref)
{
  gimple *def = SSA_NAME_DEF_STMT (state);
  if (gphi *phi = dyn_cast<gphi *> (def))
    return gimple_phi_num_args (phi) == 1 ? gimple_phi_arg_def (phi, 0)
                                          : NULL_TREE;
  return is_gimple_assign (def) && !stmt_may_clobber_ref_p (def, ref, false)
             ? gimple_vuse (def)
             : NULL_TREE;
}

/* Goes back from STATE while REF is left alone, to one that IS_WANTED.  */
tree
unchanged_since (tree state, tree ref,
                 const std::function<bool (tree)> &is_wanted)
{
  for (size_t i = 0; state && i <= max_steps; i++)
    if (is_wanted (state))
      return state;
    else
      state = state_before (state, ref);
  return NULL_TREE;
}

bool
is_set_before (tree name, basic_block bb)
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
  return !home || (home != bb && dominated_by_p (CDI_DOMINATORS, bb, home));
}

/* Whether REF is at one address on every way into BB.  */
bool
is_fixed_before (tree ref, basic_block bb)
{
  auto changes = [] (tree *t, int *, void *block) {
    return TREE_CODE (*t) == SSA_NAME
                   && !is_set_before (*t, static_cast<basic_block> (block))
               ? *t
               : NULL_TREE;
  };
  return !walk_tree (&ref, changes, bb, nullptr);
}

/* Whether VALUE is what REF holds in STATE, because every path there has
   loaded or stored it.  That is taken for granted of the PHIs in SEEN, each at
   the start of its block, which makes it a proof by induction over loops.  */
bool
is_content (tree value, tree ref, tree state, std::set<gphi *> &seen)
{
  if (TREE_CODE (value) != SSA_NAME)
    return false;
  auto stores_it = [=] (tree since) {
    gimple *store = SSA_NAME_DEF_STMT (since);
    return gimple_assign_single_p (store) && !gimple_has_volatile_ops (store)
           && gimple_assign_rhs1 (store) == value
           && is_same_location (gimple_assign_lhs (store), ref);
  };
  if (unchanged_since (state, ref, stores_it))
    return true;
  gimple *def = SSA_NAME_DEF_STMT (value);
  if (is_plain_load (def))
    return is_same_location (gimple_assign_rhs1 (def), ref)
           && unchanged_since (state, ref, [def] (tree since) {
                return since == gimple_vuse (def);
              });

  gphi *phi = dyn_cast<gphi *> (def);
  if (!phi || !is_fixed_before (ref, gimple_bb (phi)))
    return false;
  gphi *memory = get_virtual_phi (gimple_bb (phi));
  state = unchanged_since (state, ref, [=] (tree since) {
    return memory ? since == gimple_phi_result (memory)
                  : is_set_before (since, gimple_bb (phi));
  });
  if (!state || !seen.insert (phi).second)
    return state;
  for (edge e : *gimple_bb (phi)->preds)
    if (seen.size () > max_merges
        || !is_content (PHI_ARG_DEF_FROM_EDGE (phi, e), ref,
                        memory ? PHI_ARG_DEF_FROM_EDGE (memory, e) : state,
                        seen))
      return false;
  return true;
}

/* Some load that the web of PHI merges, or null.  */
gimple *
any_load (gphi *phi, std::set<gphi *> &seen)
{
  if (seen.size () == max_merges || !seen.insert (phi).second)
    return nullptr;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree value = gimple_phi_arg_def (phi, i);
      if (TREE_CODE (value) != SSA_NAME)
        return nullptr;
      gimple *def = SSA_NAME_DEF_STMT (value);
      if (is_plain_load (def))
        return def;
      if (gimple *load
          = is_a<gphi *> (def) ? any_load (as_a<gphi *> (def), seen) : nullptr)
        return load;
    }
  return nullptr;
}

}

bool
is_plain_load (gimple *stmt)
{
  return gimple_assign_load_p (stmt) && !gimple_vdef (stmt)
         && !gimple_has_volatile_ops (stmt) && !stmt_ends_bb_p (stmt);
}

bool
is_same_location (tree a, tree b)
{
  if (!types_compatible_p (TREE_TYPE (a), TREE_TYPE (b)))
    return false;
  if (operand_equal_p (a, b))
    return true;
  poly_int64 at[2];
  tree base[2];
  for (int i = 0; i < 2; i++)
    {
      tree ref = i ? b : a;
      base[i] = may_be_nonaddressable_p (ref)
                        || reverse_storage_order_for_component_p (ref)
                    ? NULL_TREE
                    : get_addr_base_and_unit_offset (ref, &at[i]);
      if (!base[i] || TREE_CODE (base[i]) != MEM_REF)
        return false;
      at[i] += mem_ref_offset (base[i]).force_shwi ();
    }
  return known_eq (at[0], at[1])
         && operand_equal_p (TREE_OPERAND (base[0], 0),
                             TREE_OPERAND (base[1], 0));
}

gimple *
load_behind (gphi *phi, tree state)
{
  std::set<gphi *> searched, assumed;
  gimple *load = any_load (phi, searched);
  if (!load)
    return nullptr;

  tree ref = without_restrict (gimple_assign_rhs1 (load));
  return is_content (gimple_phi_result (phi), ref, state, assumed) ? load
                                                                   : nullptr;
}

}
