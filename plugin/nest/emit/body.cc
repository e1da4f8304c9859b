#include "plugin/nest/emit/body.h"
#include "plugin/nest/read/conflicts.h"
#include "plugin/observe/slots.h"

namespace loopwise
{

namespace
{

/* The object of REF's type at POINTER, with all that was known of REF's.  */
tree
reference_at (tree pointer, tree ref)
{
  tree type = TREE_TYPE (ref);
  if (get_object_alignment (ref) < TYPE_ALIGN (type))
    type = build_aligned_type (type, get_object_alignment (ref));
  tree flat = build2 (MEM_REF, type, pointer,
                      build_int_cst (reference_alias_ptr_type (ref), 0));
  tree base = get_base_address (ref);
  if (TREE_CODE (base) == MEM_REF)
    {
      MR_DEPENDENCE_CLIQUE (flat) = MR_DEPENDENCE_CLIQUE (base);
      MR_DEPENDENCE_BASE (flat) = MR_DEPENDENCE_BASE (base);
    }
  else if (DECL_P (base) && !SSA_NAME_PTR_INFO (pointer))
    pt_solution_set_var (&get_ptr_info (pointer)->pt, base);
  silence (flat);
  return flat;
}

}

tree
same_value_name (tree name)
{
  return duplicate_ssa_name (name, nullptr);
}

node_values
body_writer::values_in (basic_block bb, int id)
{
  return [this, bb, id] (int n) { return value (n, bb, id); };
}

tree
body_writer::value (int n, basic_block bb, int id)
{
  if (lw_is_recurrence (m_plan.analysis, n))
    return m_recurrences.value (n, bb, id);
  if (m_d.nodes[n].operation <= LW_CONVERT && !m_d.sources[n].stmt)
    return compute_wrapping (m_d, bb, n, values_in (bb, id));
  gcc_assert (m_names[n]);
  return m_names[n];
}

/* An index that runs on from row to row leaves its dimension, so joined loops
   have only addresses.  */
tree
body_writer::location (int access, basic_block bb, int id)
{
  /* The plan vouches only for what it keeps.  */
  gcc_assert (m_plan.analysis->kept[m_d.accesses[access].node]);
  const reference &original = m_d.references[access];
  int address
      = m_d.nodes[m_d.accesses[access].node].operand[LW_ADDRESS_OPERAND];
  int home = m_d.nodes[m_d.accesses[access].node].loop;
  if (!lw_is_joined (&m_plan, home) || original.indices.empty ()
      || !lw_is_recurrence (m_plan.analysis, address))
    return copy_reference (m_d, bb, access, values_in (bb, id));
  return reference_at (name_in (bb, ptr_type_node, value (address, bb, id)),
                       copy_for_whole_nest (m_d, original.ref));
}

void
body_writer::write_access (gimple *stmt, basic_block bb, int id)
{
  tree to = gimple_assign_lhs (stmt), from = gimple_assign_rhs1 (stmt);
  int access = m_d.first_access.at (stmt);
  auto place = [&] (int a) {
    int c = m_plan.analysis->cell_of[a];
    return c == LW_NONE ? location (a, bb, id) : m_cells[c].variable;
  };

  if (TREE_CODE (to) == SSA_NAME)
    {
      int n = m_d.accesses[access].node;
      if (!m_plan.analysis->kept[n])
        return;
      from = place (access);
      to = m_names[n] = same_value_name (to);
    }
  else
    {
      if (loads_from_memory (stmt))
        from = place (access++);
      else if (TREE_CODE (from) == SSA_NAME)
        from = convert_in (bb, TREE_TYPE (from),
                           value (m_d.node_of.at (from), bb, id));
      to = place (access);
    }
  gimple *copy = gimple_build_assign (to, unshare_expr (from));
  gimple_set_location (copy, gimple_location (stmt));
  gimple_assign_set_nontemporal_move (
      copy, gimple_assign_nontemporal_move_p (as_a<gassign *> (stmt))
                && !is_gimple_reg (to));
  silence (copy);
  if (m_plan.action[id].group && lw_is_store (m_plan.analysis->nest, access)
      && m_plan.analysis->cell_of[access] == LW_NONE)
    m_late_stores.push_back (copy);
  else
    append (bb, copy);
}

/* Only what is kept has a name to show a debugger.  */
void
body_writer::write_debug (gimple *stmt, basic_block bb, int id)
{
  gimple *copy = gimple_copy (stmt);
  if (gimple_debug_bind_p (stmt) && gimple_debug_bind_has_value_p (stmt)
      && !is_gimple_min_invariant (gimple_debug_bind_get_value (stmt)))
    {
      auto known = m_d.node_of.find (gimple_debug_bind_get_value (stmt));
      bool shown = known != m_d.node_of.end ()
                   && m_plan.analysis->kept[known->second]
                   && m_d.nodes[known->second].loop == id
                   && m_d.sources[known->second].value == known->first;
      gimple_debug_bind_set_value (copy,
                                   shown ? m_names[known->second] : NULL_TREE);
    }
  append (bb, copy);
}

void
body_writer::write_tally (gimple *stmt, basic_block bb, int id)
{
  for (size_t n = 0; n < m_d.nodes.size (); n++)
    if (m_d.sources[n].stmt == stmt && m_plan.analysis->kept[n])
      append (bb,
              copy_statement (m_d, bb, stmt, values_in (bb, id), NULL_TREE));
}

void
body_writer::write_statement (gimple *stmt, basic_block bb, int id)
{
  tree result = gimple_get_lhs (stmt);
  if (is_gimple_debug (stmt))
    write_debug (stmt, bb, id);
  else if (bounds_a_lifetime (stmt))
    append (bb, gimple_build_assign (
                    result, unshare_expr (gimple_assign_rhs1 (stmt))));
  else if (is_tally (stmt))
    write_tally (stmt, bb, id);
  else if (!result && is_call_in_place (stmt))
    append (bb, copy_statement (m_d, bb, stmt, values_in (bb, id), NULL_TREE));
  else if (m_d.first_access.count (stmt))
    write_access (stmt, bb, id);
  else if (result && TREE_CODE (result) == SSA_NAME
           && m_plan.analysis->kept[m_d.node_of.at (result)])
    write_computation (m_d.node_of.at (result), bb, id);
}

void
body_writer::write_statements (const region_block &block, basic_block bb)
{
  for (auto gsi = gsi_start_bb (block.bb); !gsi_end_p (gsi); gsi_next (&gsi))
    write_statement (gsi_stmt (gsi), bb, block.loop_id);

  /* A leaf with a group is straight, and all its work is ahead of its exit. */
  if (!m_late_stores.empty ()
      && gimple_bb (
             m_d.sources[m_plan.analysis->count[block.loop_id].test].stmt)
             == block.bb)
    {
      for (gimple *store : m_late_stores)
        append (bb, store);
      m_late_stores.clear ();
    }
}

/* Whether N adds a counter of loop ID to a value that may never have been set,
   on a path that the program may never take.  ivopts could count the loop with
   that sum.  The count would be right, but a memory checker would report it.
 */
bool
body_writer::may_become_counter (int n, int id) const
{
  const lw_node &node = m_d.nodes[n];
  return m_plan.analysis->left_in_place[n] && !node.always
         && (node.operation == LW_SUM || node.operation == LW_MINUS)
         && !node.type.is_pointer && !m_plan.action[id].lanes;
}

void
body_writer::write_computation (int n, basic_block bb, int id)
{
  gimple *stmt = m_d.sources[n].stmt;
  node_values values = values_in (bb, id);
  if (may_become_counter (n, id))
    values = [this, bb, id] (int operand) {
      tree known = value (operand, bb, id);
      if (!lw_varies_from (lw_poly_of (m_plan.analysis, operand), id))
        return known;
      tree hidden = make_ssa_name (TREE_TYPE (known));
      append (bb, build_opaque_copy (hidden, known));
      return hidden;
    };

  /* The operands of these are not those of their nodes.  */
  if (m_d.nodes[n].operation == LW_CONVERT && !gimple_assign_cast_p (stmt))
    {
      m_names[n] = name_in (bb, m_d.sources[n].type,
                            compute_wrapping (m_d, bb, n, values));
      return;
    }
  gimple *copy = copy_statement (m_d, bb, stmt, values,
                                 same_value_name (gimple_get_lhs (stmt)));
  m_names[n] = gimple_get_lhs (copy);
  append (bb, copy);
}

void
body_writer::write_branch (const region_block &block, basic_block bb)
{
  append (bb, copy_statement (m_d, bb, last_statement (block.bb),
                              values_in (bb, block.loop_id), NULL_TREE));
}

void
body_writer::load_cells (int id, basic_block bb)
{
  node_values at_start
      = [&] (int n) { return m_recurrences.start_value (n, bb, id); };
  for (int c = 0; c < m_plan.analysis->cells; c++)
    {
      const lw_cell &planned = m_plan.analysis->cell[c];
      if (planned.scope != id)
        continue;
      tree type = TREE_TYPE (m_d.references[planned.first].ref);
      bool written = planned.store != LW_NONE;
      m_cells[c].variable
          = written ? create_tmp_reg (TYPE_MAIN_VARIANT (type), "cell")
                    : NULL_TREE;
      if (written)
        m_cells[c].location
            = copy_moved_reference (m_d, m_plan, bb, planned.store, at_start);
      if (!lw_needs_load (m_plan.analysis, c))
        continue;

      tree loaded = make_ssa_name (TYPE_MAIN_VARIANT (type));
      gimple *load = gimple_build_assign (
          loaded,
          copy_moved_reference (m_d, m_plan, bb, planned.first, at_start));
      silence (load);
      append (bb, load);
      if (written)
        append (bb, gimple_build_assign (m_cells[c].variable, loaded));
      else
        m_cells[c].variable = loaded;
    }
}

void
body_writer::store_cells (int from, int to, basic_block bb)
{
  const lw_nest *nest = m_plan.analysis->nest;
  for (int c = 0; c < m_plan.analysis->cells; c++)
    {
      const lw_cell &planned = m_plan.analysis->cell[c];
      if (planned.store == LW_NONE || !lw_contains (nest, planned.scope, from)
          || lw_contains (nest, planned.scope, to))
        continue;
      gimple *store = gimple_build_assign (unshare_expr (m_cells[c].location),
                                           m_cells[c].variable);
      gimple_set_location (
          store, gimple_location (
                     m_d.sources[m_d.accesses[planned.store].node].stmt));
      silence (store);
      append (bb, store);
    }
}

}
