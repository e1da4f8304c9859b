/* Every variable is unsigned, so none can overflow where the program's own
   values did not.  A pointer is its base plus such a variable, added only
   where the program had that pointer.  */

#include "plugin/nest/emit/recurrences.h"

namespace loopwise
{

void
recurrence_writer::open (int id, class loop *loop, tree first)
{
  m_loops[id] = { loop, first, {} };
}

recurrence_writer::variable
recurrence_writer::variable_for (const lw_poly &p, tree type, int id)
{
  open_loop &open = m_loops[id];
  for (const variable &v : open.variables)
    if (v.type == type && lw_poly_equal (&v.poly, &p))
      return v;

  edge entry = loop_preheader_edge (open.loop);
  basic_block ahead = entry->src, header = open.loop->header;
  tree step = m_invariants.poly (lw_stride (&p, id), type);
  tree base
      = sum (lw_poly_without (&p, LW_TRIP + id, LW_TRIP + id), type, ahead);
  tree skipped = compute (ahead, MULT_EXPR, type,
                          convert_in (ahead, type, open.first), step);
  variable v = { p, type, make_ssa_name (type), make_ssa_name (type) };
  gphi *phi = create_phi_node (v.value, header);
  add_phi_arg (phi, compute (ahead, PLUS_EXPR, type, base, skipped), entry,
               UNKNOWN_LOCATION);
  add_phi_arg (phi, v.next, loop_latch_edge (open.loop), UNKNOWN_LOCATION);

  /* The vectoriser wants an empty latch, and the header dominates it.  */
  gimple_stmt_iterator top = gsi_after_labels (header);
  gsi_insert_before (&top,
                     gimple_build_assign (v.next, PLUS_EXPR, v.value, step),
                     GSI_SAME_STMT);
  open.variables.push_back (v);
  return v;
}

/* P in the unsigned TYPE.  Values that differ by a constant share a variable.
 */
tree
recurrence_writer::sum (lw_poly p, tree type, basic_block bb)
{
  const lw_nest *nest = m_plan.analysis->nest;
  int id = nest->loops - 1;
  for (; id >= 0; id--)
    if (!m_loops[id].loop)
      p = lw_poly_without (&p, LW_TRIP + id, LW_TRIP + id);
    else if (lw_varies_from (&p, id))
      break;
  if (id < 0)
    return m_invariants.poly (p, type);

  lw_poly start = lw_poly_without (&p, LW_TRIP + id, LW_TRIP + id);
  if (lw_is_leaf (nest, id) && lw_rows_fuse (&m_plan, id)
      && lw_varies_from (&start, 0))
    {
      tree row
          = sum (start, type, loop_preheader_edge (m_loops[id].loop)->src);
      lw_poly advance = lw_poly_with (&p, LW_TRIP + id, LW_TRIP + id);
      return compute (bb, PLUS_EXPR, type, row,
                      variable_for (advance, type, id).value);
    }

  lw_poly constant = lw_poly_constant (lw_poly_constant_term (&p));
  lw_poly rest = lw_poly_with (&p, 1, LW_MAX_SYMBOLS - 1);
  return compute (bb, PLUS_EXPR, type, variable_for (rest, type, id).value,
                  m_invariants.poly (constant, type));
}

tree
recurrence_writer::next_trip (int id)
{
  return variable_for (lw_poly_symbol (LW_TRIP + id), sizetype, id).next;
}

tree
recurrence_writer::typed (int n, lw_poly p, basic_block bb)
{
  const node_source &source = m_d.sources[n];
  lw_scalar scalar = m_d.nodes[n].type;
  if (m_row.rows != 1)
    p = lw_in_row (&p, m_row.loop, m_row.rows, m_row.row);
  if (m_d.nodes[n].loop == LW_NONE && m_d.nodes[n].operation != LW_LEAVE
      && source.value && TREE_CODE (source.value) != ADDR_EXPR)
    return source.value;
  if (!scalar.width || (!scalar.is_pointer && lw_is_invariant (&p)))
    return m_invariants.value_of (n, p);
  if (!scalar.is_pointer)
    return convert_in (bb, source.type,
                       sum (p, unsigned_type_of (scalar.width), bb));

  int base = lw_base_of (m_plan.analysis, &p);
  gcc_assert (lw_is_offset_from (m_plan.analysis, &p, base));
  tree start = convert_in (bb, source.type,
                           unshare_expr (m_invariants.symbol (base)));
  tree offset = sum (lw_poly_without (&p, base, base), sizetype, bb);
  if (integer_zerop (offset))
    return start;
  tree pointer = make_ssa_name (source.type);
  append (bb, gimple_build_assign (pointer, POINTER_PLUS_EXPR, start, offset));

  /* It takes the values that the original took, so it has its targets.  */
  tree like = source.value && TREE_CODE (source.value) == SSA_NAME
                  ? source.value
                  : start;
  if (TREE_CODE (like) == SSA_NAME && SSA_NAME_PTR_INFO (like))
    {
      duplicate_ssa_name_ptr_info (pointer, SSA_NAME_PTR_INFO (like));
      if (like == start)
        reset_flow_sensitive_info (pointer);
    }
  return pointer;
}

tree
recurrence_writer::value (int n, basic_block bb, int id)
{
  lw_poly p = *lw_poly_of (m_plan.analysis, n);
  if (id < 0 || !lw_is_leaf (m_plan.analysis->nest, id))
    p = lw_in_last_row (&m_plan, p);
  return typed (n, p, bb);
}

tree
recurrence_writer::value_after_stretch (int n, basic_block bb)
{
  const lw_analysis *analysis = m_plan.analysis;
  return typed (n,
                lw_poly_substitute (lw_poly_of (analysis, n), LW_TRIP,
                                    &analysis->count[0].trips),
                bb);
}

tree
recurrence_writer::start_value (int n, basic_block bb, int id)
{
  return typed (n,
                lw_poly_without (lw_poly_of (m_plan.analysis, n), LW_TRIP + id,
                                 LW_QUOTIENT - 1),
                bb);
}

}
