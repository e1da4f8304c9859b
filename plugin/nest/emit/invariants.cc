#include "plugin/nest/emit/invariants.h"
#include "plugin/nest/read/conditions.h"

namespace loopwise
{

/* A value that the program has already computed and that equals P, given that
   the guard holds.  */
tree
invariant_writer::existing (const lw_poly &p, tree type)
{
  for (size_t n = 0; n < m_d.nodes.size () && guard_has_held; n++)
    {
      const lw_value &value = m_plan.analysis->value[n];
      const node_source &source = m_d.sources[n];
      if (m_d.nodes[n].loop == LW_NONE && m_d.nodes[n].operation <= LW_PRODUCT
          && source.value && TREE_CODE (source.value) == SSA_NAME
          && lw_is_used (m_plan.analysis, n)
          && m_d.nodes[n].definedness != LW_MAYBE_UNSET
          && m_d.nodes[n].type.width >= TYPE_PRECISION (type)
          && lw_poly_equal (&value.poly, &p))
        return convert_in (home, type, source.value);
    }
  return NULL_TREE;
}

/* The symbol S, to compute with.  If the program may leave it unused, GCC must
   not fold the guard with what would be known at such a use.  */
tree
invariant_writer::number (int s)
{
  tree value = symbol (s);
  if (s < LW_NODE_SYMBOL || lw_is_used (m_plan.analysis, s - LW_NODE_SYMBOL)
      || !may_carry_facts (value))
    return value;
  if (!m_opaque.count (s))
    {
      tree type = TREE_TYPE (value);
      tree bits = unsigned_type_of (
          std::max (TYPE_PRECISION (type), TYPE_PRECISION (sizetype)));
      tree copy = make_ssa_name (bits);
      append (home, build_opaque_copy (copy, convert_in (home, bits, value)));
      m_opaque[s]
          = POINTER_TYPE_P (type) ? copy : convert_in (home, type, copy);
    }
  return m_opaque[s];
}

tree
invariant_writer::monomial (lw_monomial m, tree type)
{
  tree first = convert_in (home, type, number (lw_first_symbol (m)));
  if (!lw_other_symbols (m))
    return first;
  lw_poly rest = { 1, { { 1, lw_other_symbols (m) } } };
  return compute (home, MULT_EXPR, type, poly (rest, type), first);
}

tree
invariant_writer::poly (const lw_poly &p, tree type)
{
  gcc_assert (lw_is_invariant (&p));
  if (lw_poly_is_constant (&p))
    return build_int_cst (type, lw_poly_constant_term (&p));
  for (const computed &c : m_polys)
    if (c.type == type && lw_poly_equal (&c.poly, &p))
      return c.value;

  tree value = lw_poly_as_symbol (&p) ? NULL_TREE : existing (p, type);
  lw_term first = p.term[0];
  if (!value && p.terms == 1 && first.factor == 1)
    value = monomial (first.monomial, type);
  else if (!value)
    {
      /* The constant comes last, so that sums which differ in it share the
       * rest.  */
      lw_poly rest = { p.terms - 1, {} },
              one = { 1, { { 1, first.monomial } } };
      std::copy (p.term + 1, p.term + p.terms, rest.term);
      uint64_t size
          = first.factor < 0 ? -uint64_t (first.factor) : first.factor;
      tree others = poly (rest, type);
      tree term = compute (home, MULT_EXPR, type, poly (one, type),
                           build_int_cstu (type, size));
      value = compute (home, first.factor < 0 ? MINUS_EXPR : PLUS_EXPR, type,
                       others, term);
    }
  m_polys.push_back ({ p, type, value });
  return value;
}

/* Runs the load or function N here.  */
tree
invariant_writer::run (int n, const node_values &values)
{
  const lw_node &node = m_d.nodes[n];
  const node_source &source = m_d.sources[n];
  if (gcond *test = safe_dyn_cast<gcond *> (source.stmt))
    {
      tree left = values (node.operand[0]);
      return compute (home,
                      node.function ? code_of (node.comparison)
                                    : gimple_cond_code (test),
                      boolean_type_node, left, values (node.operand[1]));
    }
  gimple *copy
      = node.operation == LW_LOAD
            ? gimple_build_assign (
                make_ssa_name (source.type),
                copy_moved_reference (m_d, m_plan, home, node.access, values))
            : copy_statement (m_d, home, source.stmt, values,
                              make_ssa_name (source.type));
  tree result = gimple_get_lhs (copy);
  silence (copy);
  if (node.operation == LW_LOAD || node.may_trap)
    append (home, copy);
  else
    append_sequence (home, total_form (copy));
  return result;
}

/* What the program gives N in its first iteration, with no assumption made. */
tree
invariant_writer::first_value (int n)
{
  const lw_node &node = m_d.nodes[n];
  if (node.loop == LW_NONE && m_d.sources[n].value)
    {
      tree value = m_d.sources[n].value;
      if (TREE_CODE (value) == ADDR_EXPR)
        mark_addressable (TREE_OPERAND (value, 0));
      return unshare_expr (value);
    }
  if (node.operation == LW_HEADER)
    return first_value (node.operand[0]);
  if (!m_first_values.count (n))
    {
      node_values values
          = [this] (int operand) { return first_value (operand); };
      tree value = node.operation <= LW_CONVERT
                       ? compute_wrapping (m_d, home, n, values)
                       : run (n, values);
      m_first_values[n] = value;
    }
  return m_first_values[n];
}

tree
invariant_writer::node_symbol (int n)
{
  const lw_node &node = m_d.nodes[n];
  node_values values = [this] (int operand) {
    return value_of (operand,
                     lw_at_start (lw_poly_of (m_plan.analysis, operand)));
  };
  if (node.operation == LW_CONVERT)
    return m_plan.analysis->foreseeable[node.operand[0]]
               ? first_value (node.operand[0])
               : values (node.operand[0]);
  return m_plan.analysis->foreseeable[n] || node.operation == LW_LOAD
             ? first_value (n)
             : run (n, values);
}

tree
invariant_writer::quotient (const lw_limit &limit)
{
  tree type = build_nonstandard_integer_type (limit.width, true);
  tree distance = convert_in (
      home, type, poly (limit.distance, unsigned_type_of (limit.width)));
  return compute (home, TRUNC_DIV_EXPR, type, distance,
                  build_int_cst (type, limit.step));
}

tree
invariant_writer::stretch_length ()
{
  const lw_analysis *analysis = m_plan.analysis;
  tree least
      = analysis->nest->loop[0].open_ended
            ? TYPE_MAX_VALUE (sizetype)
            : poly (lw_poly_offset (analysis->count[0].whole, -1), sizetype);
  for (int i = 0; i < analysis->stretch.limits; i++)
    least = compute (
        home, MIN_EXPR, sizetype, least,
        convert_in (home, sizetype, quotient (analysis->stretch.limit[i])));
  return least;
}

tree
invariant_writer::symbol (int s)
{
  if (m_symbols.count (s))
    return m_symbols[s];
  tree value;
  if (s >= LW_NODE_SYMBOL)
    value = node_symbol (s - LW_NODE_SYMBOL);
  else if (s == LW_STRETCH)
    value = stretch_length ();
  else
    {
      const lw_count &count = m_plan.analysis->count[s - LW_QUOTIENT];
      value = quotient ({ count.distance, count.width, count.step });
    }
  return m_symbols[s] = value;
}

tree
invariant_writer::value_of (int n, const lw_poly &p)
{
  lw_scalar scalar = m_d.nodes[n].type;
  tree type = m_d.sources[n].type;
  if (!scalar.width)
    return symbol (lw_poly_as_symbol (&p));
  int base = scalar.is_pointer ? lw_base_of (m_plan.analysis, &p) : 0;
  if (!base)
    return convert_in (home, type, poly (p, unsigned_type_of (scalar.width)));
  gcc_assert (lw_is_offset_from (m_plan.analysis, &p, base));
  tree pointer = convert_in (home, type, symbol (base));
  return compute (home, POINTER_PLUS_EXPR, type, pointer,
                  poly (lw_poly_without (&p, base, base), sizetype));
}

tree
invariant_writer::relation (const lw_relation &relation)
{
  tree type = build_nonstandard_integer_type (relation.type.width,
                                              !relation.type.is_signed);
  tree wrapping = unsigned_type_of (relation.type.width);
  tree left = convert_in (home, type, poly (relation.left, wrapping));
  tree right = convert_in (home, type, poly (relation.right, wrapping));
  if (relation.comparison == LW_NO_COMMON_BIT)
    return build2 (EQ_EXPR, boolean_type_node,
                   compute (home, BIT_AND_EXPR, type, left, right),
                   build_zero_cst (type));
  return build2 (code_of (relation.comparison), boolean_type_node, left,
                 right);
}

}
