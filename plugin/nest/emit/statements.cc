#include "plugin/nest/emit/statements.h"
#include "plugin/nest/read/conflicts.h"

namespace loopwise
{

namespace
{

struct renaming
{
  const description &d;
  basic_block bb;
  const node_values &values;
};

tree
rename_operand (tree *operand, int *, void *data)
{
  const renaming &r = *static_cast<renaming *> (data);
  if (TREE_CODE (*operand) == SSA_NAME)
    *operand = name_in (r.bb, TREE_TYPE (*operand),
                        r.values (r.d.node_of.at (*operand)));
  return NULL_TREE;
}

}

void
append_sequence (basic_block bb, gimple_seq seq)
{
  gimple_stmt_iterator last = gsi_last_bb (bb);
  if (!gsi_end_p (last) && gimple_code (gsi_stmt (last)) == GIMPLE_COND)
    gsi_insert_seq_before (&last, seq, GSI_SAME_STMT);
  else
    gsi_insert_seq_after (&last, seq, GSI_NEW_STMT);
}

void
append (basic_block bb, gimple *stmt)
{
  gimple_seq seq = nullptr;
  gimple_seq_add_stmt_without_update (&seq, stmt);
  append_sequence (bb, seq);
}

tree
compute (basic_block bb, tree_code code, tree type, tree a, tree b)
{
  gimple_seq seq = nullptr;
  tree result = gimple_build (&seq, code, type, a, b);
  append_sequence (bb, seq);
  return result;
}

tree
convert_in (basic_block bb, tree type, tree value)
{
  gimple_seq seq = nullptr;
  if (POINTER_TYPE_P (TREE_TYPE (value)) && !POINTER_TYPE_P (type))
    value = gimple_convert (&seq, sizetype, value);
  value = gimple_convert (&seq, type, value);
  append_sequence (bb, seq);
  return TREE_OVERFLOW_P (value) ? drop_tree_overflow (value) : value;
}

tree
name_in (basic_block bb, tree type, tree value)
{
  value = convert_in (bb, type, value);
  if (TREE_CODE (value) == SSA_NAME)
    return value;
  tree name = make_ssa_name (type);
  append (bb, gimple_build_assign (name, unshare_expr (value)));
  return name;
}

tree
unsigned_type_of (int width)
{
  if (width == TYPE_PRECISION (sizetype))
    return sizetype;
  return build_nonstandard_integer_type (1 << ceil_log2 (std::max (width, 8)),
                                         true);
}

gimple *
copy_statement (const description &d, basic_block bb, gimple *stmt,
                const node_values &values, tree result)
{
  gimple *copy = gimple_copy (stmt);
  renaming r = { d, bb, values };
  for (unsigned i = result ? 1 : 0; i < gimple_num_ops (copy); i++)
    walk_tree (gimple_op_ptr (copy, i), rename_operand, &r, nullptr);
  if (result)
    gimple_set_lhs (copy, result);
  if (gimple_vuse (copy))
    {
      gimple_set_vuse (copy, NULL_TREE);
      gimple_set_vdef (copy, NULL_TREE);
    }
  silence (copy);
  return copy;
}

tree
copy_reference (const description &d, basic_block bb, int access,
                const node_values &values)
{
  const reference &original = d.references[access];
  tree copy = copy_for_whole_nest (d, original.ref);
  renaming r = { d, bb, values };
  for (tree from = original.ref, to = copy; EXPR_P (from);
       from = TREE_OPERAND (from, 0), to = TREE_OPERAND (to, 0))
    {
      silence (to);
      auto wide = original.indices.find (from);
      for (int i = 0; i < TREE_OPERAND_LENGTH (to); i++)
        if (i == 1 && wide != original.indices.end ())
          TREE_OPERAND (to, i) = values (wide->second);
        else if (TREE_OPERAND (to, i))
          rename_operand (&TREE_OPERAND (to, i), nullptr, &r);
    }
  return copy;
}

tree
copy_moved_reference (const description &d, const lw_plan &plan,
                      basic_block bb, int access, const node_values &values)
{
  tree copy = copy_reference (d, bb, access, values);
  const int *cell_of = plan.analysis->cell_of;
  bool same_path = true;
  for (size_t a = 0; a < d.accesses.size () && cell_of[access] != LW_NONE; a++)
    if (cell_of[a] == cell_of[access])
      {
        tree own = d.references[access].ref, other = d.references[a].ref;
        same_path &= is_same_path (other, own);
        if (!is_equally_restricted (other, own))
          copy = without_restrict (copy);
      }
  return same_path ? copy : of_any_type (copy);
}

tree
compute_wrapping (const description &d, basic_block bb, int n,
                  const node_values &values)
{
  const lw_node &node = d.nodes[n];
  tree type = d.sources[n].type, a = values (node.operand[0]);
  if (node.operation == LW_CONVERT)
    return convert_in (bb, type, a);
  tree wrapping = unsigned_type_of (node.type.width);
  tree b = convert_in (bb, wrapping, values (node.operand[1]));
  if (node.type.is_pointer)
    return compute (bb, POINTER_PLUS_EXPR, type, convert_in (bb, type, a), b);
  tree_code code = node.operation == LW_SUM     ? PLUS_EXPR
                   : node.operation == LW_MINUS ? MINUS_EXPR
                                                : MULT_EXPR;
  return convert_in (
      bb, type, compute (bb, code, wrapping, convert_in (bb, wrapping, a), b));
}

basic_block
new_block (basic_block after, class loop *loop, profile_count count)
{
  basic_block bb = create_empty_bb (after);
  bb->count = count;
  add_bb_to_loop (bb, loop);
  return bb;
}

void
branch (basic_block from, tree comparison, basic_block yes, basic_block no,
        profile_probability probability)
{
  append (from, gimple_build_cond (
                    TREE_CODE (comparison), TREE_OPERAND (comparison, 0),
                    TREE_OPERAND (comparison, 1), NULL_TREE, NULL_TREE));
  make_edge (from, yes, EDGE_TRUE_VALUE)->probability = probability;
  make_edge (from, no, EDGE_FALSE_VALUE)->probability = probability.invert ();
}

void
fall_through (basic_block from, basic_block to)
{
  make_single_succ_edge (from, to, EDGE_FALLTHRU);
}

}
