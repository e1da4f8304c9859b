#include "plugin/indvars/describe.h"

namespace loopwise
{

namespace
{

const int none = LW_SSA_NONE;

bool
describable (tree type)
{
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type))
         && TYPE_PRECISION (type) > 0
         && TYPE_PRECISION (type) <= LW_FACTS_MAX_WIDTH;
}

/* Whether true is 1 in TYPE, rather than -1.  */
bool
holds_truth (tree type)
{
  return TYPE_UNSIGNED (type)
         || (TREE_CODE (type) != BOOLEAN_TYPE && TYPE_PRECISION (type) > 1);
}

bool
overflow_is_undefined (tree type)
{
  if (POINTER_TYPE_P (type))
    return TYPE_OVERFLOW_UNDEFINED (type)
           && !sanitize_flags_p (SANITIZE_POINTER_OVERFLOW);
  return TYPE_OVERFLOW_UNDEFINED (type) && !TYPE_OVERFLOW_SANITIZED (type);
}

lw_big
big (const wide_int &value, tree type)
{
  return TYPE_UNSIGNED (type) ? lw_big (value.to_uhwi ())
                              : lw_big (value.to_shwi ());
}

/* A value of TYPE in BLOCK, of which nothing is known yet.  */
lw_ssa_value
unknown (tree type, int block)
{
  lw_ssa_value v = {};
  v.op = LW_SSA_UNKNOWN;
  v.operand[0] = v.operand[1] = v.operand[2] = none;
  v.block = block;
  v.width = TYPE_PRECISION (type);
  v.is_signed = !TYPE_UNSIGNED (type);
  v.low = lw_ssa_type_low (&v);
  v.high = lw_ssa_type_high (&v);
  return v;
}

lw_ssa_op
binary_op (tree_code code, bool is_unsigned)
{
  switch (code)
    {
    case MULT_EXPR:
      return LW_SSA_PRODUCT;
    case TRUNC_DIV_EXPR:
      return LW_SSA_DIVIDE;
    case TRUNC_MOD_EXPR:
      return LW_SSA_REMAINDER;
    case FLOOR_DIV_EXPR:
      return is_unsigned ? LW_SSA_DIVIDE : LW_SSA_UNKNOWN;
    case FLOOR_MOD_EXPR:
      return is_unsigned ? LW_SSA_REMAINDER : LW_SSA_UNKNOWN;
    case BIT_AND_EXPR:
      return LW_SSA_AND;
    case BIT_IOR_EXPR:
      return LW_SSA_OR;
    case MIN_EXPR:
      return LW_SSA_MIN;
    case MAX_EXPR:
      return LW_SSA_MAX;
    default:
      return LW_SSA_UNKNOWN;
    }
}

}

int
ssa_description::value_of (tree name) const
{
  return TREE_CODE (name) == SSA_NAME
                 && SSA_NAME_VERSION (name) < m_value_of.size ()
             ? m_value_of[SSA_NAME_VERSION (name)]
             : none;
}

int
ssa_description::block_of (basic_block bb) const
{
  return size_t (bb->index) < m_block_of.size () ? m_block_of[bb->index]
                                                 : none;
}

bool
ssa_description::reusable (int value) const
{
  tree name = origins[value].name;
  return name
         && (TREE_CODE (name) != SSA_NAME
             || !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name));
}

int
ssa_description::add (const lw_ssa_value &v, tree name, gimple *stmt)
{
  int value = m_values.size ();
  m_values.push_back (v);
  origins.push_back ({ name, stmt });
  if (name && TREE_CODE (name) == SSA_NAME && !is_unset (name))
    m_value_of[SSA_NAME_VERSION (name)] = value;
  return value;
}

/* Adds the range that GCC has for VALUE.  GCC leaves the paths with an
   undefined input out of it, while the prover must keep them.

   The range need only hold where VALUE is used.  That is enough: the prover
   comes to a value only from a statement that has run and uses it, and to the
   arm of a choice only in the case where that arm is chosen.  */
void
ssa_description::take_range (int value)
{
  tree name = origins[value].name;
  wide_int low, high;
  if (INTEGRAL_TYPE_P (TREE_TYPE (name)) && recorded_range (name, &low, &high)
      && m_definedness.of (name) != LW_MAYBE_UNSET)
    {
      m_values[value].low = big (low, TREE_TYPE (name));
      m_values[value].high = big (high, TREE_TYPE (name));
    }
}

int
ssa_description::constant (tree type, lw_big value)
{
  lw_ssa_value v = unknown (type, 0);
  v.op = LW_SSA_CONSTANT;
  v.low = v.high = v.offset = value;
  return add (v);
}

/* The value for T, whose type is describable.  */
int
ssa_description::operand (tree t)
{
  tree type = TREE_TYPE (t);
  if (TREE_CODE (t) == INTEGER_CST)
    {
      int value = constant (type, big (wi::to_wide (t), type));
      origins[value].name = t;
      return value;
    }
  if (TREE_CODE (t) != SSA_NAME)
    {
      lw_ssa_value v = unknown (type, 0);
      if (TREE_CODE (t) != ADDR_EXPR || !describe_address (t, v))
        v = unknown (type, 0);
      return add (v, t);
    }
  if (value_of (t) != none)
    return value_of (t);

  /* Each use of an undefined name may see another value.  */
  basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (t));
  int value = add (unknown (type, bb ? block_of (bb) : 0), t);
  take_range (value);
  return value;
}

void
ssa_description::add_term (lw_ssa_value &sum, lw_big scale, int value)
{
  sum.op = LW_SSA_SUM;
  if (m_values[value].op == LW_SSA_CONSTANT)
    sum.offset += scale * m_values[value].offset;
  else
    {
      int place = sum.operand[0] != none;
      sum.operand[place] = value;
      sum.scale[place] = scale;
    }
}

/* ADDRESS as an object's or a pointer's plus a constant.  */
bool
ssa_description::describe_address (tree address, lw_ssa_value &v)
{
  poly_int64 offset;
  HOST_WIDE_INT bytes;
  tree base
      = get_addr_base_and_unit_offset (TREE_OPERAND (address, 0), &offset);
  if (!base || !offset.is_constant (&bytes))
    return false;
  v.offset = bytes;
  if (DECL_P (base))
    {
      auto known = m_objects.emplace (base, none);
      if (known.second)
        known.first->second = add (unknown (TREE_TYPE (address), 0));
      add_term (v, 1, known.first->second);
      v.no_wrap = overflow_is_undefined (TREE_TYPE (address));
      return true;
    }
  if (TREE_CODE (base) != MEM_REF
      || TREE_CODE (TREE_OPERAND (base, 0)) != SSA_NAME
      || TREE_CODE (TREE_OPERAND (base, 1)) != INTEGER_CST
      || TYPE_PRECISION (TREE_TYPE (TREE_OPERAND (base, 0))) != v.width)
    return false;
  v.offset += wi::to_wide (TREE_OPERAND (base, 1)).to_shwi ();
  add_term (v, 1, operand (TREE_OPERAND (base, 0)));
  return true;
}

bool
ssa_description::describe_conversion (tree from, lw_ssa_value &v)
{
  int source = operand (from);
  add_term (v, 1, source);
  v.no_wrap = m_values[source].low >= v.low && m_values[source].high <= v.high;
  return true;
}

bool
ssa_description::describe_comparison (tree_code code, tree a, tree b,
                                      lw_ssa_value &v)
{
  if (!describable (TREE_TYPE (a)))
    return false;
  if (code == GT_EXPR || code == GE_EXPR)
    {
      code = swap_tree_comparison (code);
      std::swap (a, b);
    }
  v.op = code == LT_EXPR   ? LW_SSA_LESS
         : code == LE_EXPR ? LW_SSA_LESS_EQUAL
         : code == EQ_EXPR ? LW_SSA_EQUAL
         : code == NE_EXPR ? LW_SSA_UNEQUAL
                           : LW_SSA_UNKNOWN;
  v.operand[0] = operand (a);
  v.operand[1] = operand (b);
  v.low = 0;
  v.high = 1;
  return v.op != LW_SSA_UNKNOWN;
}

/* The value for the condition A CODE B that is part of STMT, or none.  */
int
ssa_description::describe_test (gimple *stmt, tree_code code, tree a, tree b)
{
  if (code == NE_EXPR && integer_zerop (b) && describable (TREE_TYPE (a))
      && TYPE_PRECISION (TREE_TYPE (a)) == 1)
    return operand (a);
  lw_ssa_value v = unknown (unsigned_char_type_node, m_block);
  return describe_comparison (code, a, b, v) ? add (v, NULL_TREE, stmt) : none;
}

/* The operations of two describable operands.  */
bool
ssa_description::describe_arithmetic (gassign *stmt, lw_ssa_value &v)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree_code code = gimple_assign_rhs_code (stmt);
  int a = operand (gimple_assign_rhs1 (stmt));
  int b = operand (gimple_assign_rhs2 (stmt));
  bool by_constant
      = m_values[b].op == LW_SSA_CONSTANT && m_values[a].op != LW_SSA_CONSTANT;
  lw_big amount = m_values[b].offset;
  if (code == BIT_AND_EXPR && v.width > 1 && m_values[b].op != LW_SSA_CONSTANT
      && may_ignore_an_operand (stmt))
    return false;
  v.no_wrap = overflow_is_undefined (type);
  switch (code)
    {
    case POINTER_PLUS_EXPR:
      {
        /* The offset has an unsigned type, but counts as signed.  */
        tree offset_type = TREE_TYPE (gimple_assign_rhs2 (stmt));
        lw_ssa_value offset = unknown (signed_type_for (offset_type), m_block);
        if (offset.width != v.width)
          return false;
        add_term (offset, 1, b);
        add_term (v, 1, a);
        add_term (v, 1,
                  m_values[b].op == LW_SSA_CONSTANT
                      ? constant (offset_type, lw_big_signed (amount, v.width))
                      : add (offset));
        return true;
      }
    case PLUS_EXPR:
    case MINUS_EXPR:
    case POINTER_DIFF_EXPR:
      add_term (v, 1, a);
      add_term (v, code == PLUS_EXPR ? 1 : -1, b);
      return true;
    case MULT_EXPR:
      if (!by_constant)
        break;
      add_term (v, amount, a);
      return true;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
      if (!by_constant || amount < 0 || amount >= v.width)
        return false;
      v.no_wrap = false;
      if (code == LSHIFT_EXPR)
        add_term (v, lw_big (1) << amount, a);
      else
        {
          v.op = LW_SSA_DIVIDE_DOWN;
          v.operand[0] = a;
          v.operand[1] = constant (type, lw_big (1) << amount);
        }
      return true;
    case EXACT_DIV_EXPR:
      v.op = LW_SSA_DIVIDE_EXACT;
      v.operand[0] = a;
      v.operand[1] = b;
      return by_constant && amount > 0;
    default:
      break;
    }
  v.op = binary_op (code, TYPE_UNSIGNED (type));
  v.operand[0] = a;
  v.operand[1] = b;
  return v.op != LW_SSA_UNKNOWN;
}

bool
ssa_description::describe_operation (gassign *stmt, lw_ssa_value &v)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree a = gimple_assign_rhs1 (stmt);
  tree_code code = gimple_assign_rhs_code (stmt);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    return holds_truth (type)
           && describe_comparison (code, a, gimple_assign_rhs2 (stmt), v);
  if (!describable (TREE_TYPE (a)))
    return false;
  switch (code)
    {
    case ADDR_EXPR:
      return describe_address (a, v);
    CASE_CONVERT:
      /* How pointers extend, or change their address space, is the target's
         business.  */
      if (POINTER_TYPE_P (type) || POINTER_TYPE_P (TREE_TYPE (a)))
        for (tree t : { type, TREE_TYPE (a) })
          if (TYPE_PRECISION (t) < v.width
              || (POINTER_TYPE_P (t) && TYPE_ADDR_SPACE (TREE_TYPE (t))))
            return false;
      return describe_conversion (a, v);
    case SSA_NAME:
      return describe_conversion (a, v);
    case NEGATE_EXPR:
      add_term (v, -1, operand (a));
      v.no_wrap = overflow_is_undefined (type);
      return true;
    case BIT_NOT_EXPR:
      v.offset = v.low + v.high;
      add_term (v, -1, operand (a));
      v.no_wrap = true;
      return true;
    case ABS_EXPR:
    case ABSU_EXPR:
      v.op = LW_SSA_ABS;
      v.operand[0] = operand (a);
      v.no_wrap = code == ABSU_EXPR || overflow_is_undefined (type);
      return true;
    case COND_EXPR:
      v.op = LW_SSA_SELECT;
      v.operand[0]
          = COMPARISON_CLASS_P (a) ? describe_test (
                stmt, TREE_CODE (a), TREE_OPERAND (a, 0), TREE_OPERAND (a, 1))
                                   : operand (a);
      v.operand[1] = operand (gimple_assign_rhs2 (stmt));
      v.operand[2] = operand (gimple_assign_rhs3 (stmt));
      return v.operand[0] != none;
    default:
      return get_gimple_rhs_class (code) == GIMPLE_BINARY_RHS
             && describable (TREE_TYPE (gimple_assign_rhs2 (stmt)))
             && describe_arithmetic (stmt, v);
    }
}

/* What is left out here becomes an unknown value when something uses it.  */
void
ssa_description::describe_assignment (gassign *stmt)
{
  tree name = gimple_assign_lhs (stmt);
  if (TREE_CODE (name) != SSA_NAME || !describable (TREE_TYPE (name))
      || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
    return;
  lw_ssa_value v = unknown (TREE_TYPE (name), m_block);
  if (!describe_operation (stmt, v))
    return;
  if (v.op == LW_SSA_SUM && !v.no_wrap)
    for (lw_big *number : { &v.offset, &v.scale[0], &v.scale[1] })
      *number = lw_big_signed (*number, std::max (v.width, 2));
  take_range (add (v, name, stmt));
}

/* The PHIs of BB that have a description, in order.  */
static std::vector<gphi *>
describable_phis (basic_block bb)
{
  std::vector<gphi *> phis;
  for (gphi_iterator gsi = gsi_start_phis (bb); !gsi_end_p (gsi);
       gsi_next (&gsi))
    {
      tree name = gimple_phi_result (gsi.phi ());
      if (describable (TREE_TYPE (name))
          && !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name))
        phis.push_back (gsi.phi ());
    }
  return phis;
}

/* The arguments from later blocks wait for describe_late_arguments.  */
void
ssa_description::describe_phis (basic_block bb)
{
  std::vector<gphi *> phis = describable_phis (bb);
  size_t first_argument = m_lists.size (), edges = EDGE_COUNT (bb->preds);
  for (gphi *phi : phis)
    for (size_t i = 0; i < edges; i++)
      m_lists.push_back (block_of (EDGE_PRED (bb, i)->src) < m_block
                             ? operand (gimple_phi_arg_def (phi, i))
                             : none);
  m_blocks[m_block].first_phi = m_values.size ();
  m_blocks[m_block].phi_count = phis.size ();
  for (gphi *phi : phis)
    {
      lw_ssa_value v = unknown (TREE_TYPE (gimple_phi_result (phi)), m_block);
      v.op = LW_SSA_PHI;
      v.arguments = first_argument;
      int value = add (v, gimple_phi_result (phi), phi);
      bool in_cycle = false;
      for (size_t i = 0; i < edges; i++)
        in_cycle |= m_lists[first_argument++] == none;
      /* A range holds only where the name is used, but the prover speaks of a
         counter on every turn.  */
      if (!in_cycle)
        take_range (value);
    }
}

void
ssa_description::describe_late_arguments (int block)
{
  const lw_ssa_block &b = m_blocks[block];
  for (int phi = b.first_phi; phi < b.first_phi + b.phi_count; phi++)
    for (int i = 0; i < b.predecessor_count; i++)
      if (m_lists[m_values[phi].arguments + i] == none)
        {
          int input = operand (gimple_phi_arg_def (origins[phi].stmt, i));
          m_lists[m_values[phi].arguments + i] = input;
        }
}

void
ssa_description::describe_block (basic_block bb)
{
  m_block = block_of (bb);
  lw_ssa_block &b = m_blocks[m_block];
  b.dominator = m_block
                    ? block_of (get_immediate_dominator (CDI_DOMINATORS, bb))
                    : none;
  b.loop = m_loop_of[bb->loop_father->num];
  b.predecessors = m_lists.size ();
  b.predecessor_count = EDGE_COUNT (bb->preds);
  for (int i = 0; i < b.predecessor_count; i++)
    m_lists.push_back (block_of (EDGE_PRED (bb, i)->src));
  b.test = b.next[0] = b.next[1] = none;
  b.is_empty = true;
  if (single_succ_p (bb))
    b.next[0] = block_of (single_succ (bb));
  if (m_block == 0)
    return;

  describe_phis (bb);
  for (auto gsi = gsi_start_nondebug_after_labels_bb (bb); !gsi_end_p (gsi);
       gsi_next_nondebug (&gsi))
    if (gassign *stmt = dyn_cast<gassign *> (gsi_stmt (gsi)))
      {
        b.is_empty &= !gimple_vdef (stmt);
        describe_assignment (stmt);
      }
    else if (gcond *test = dyn_cast<gcond *> (gsi_stmt (gsi)))
      {
        b.test
            = describe_test (test, gimple_cond_code (test),
                             gimple_cond_lhs (test), gimple_cond_rhs (test));
        for (int i = 0; i < 2 && b.test != none; i++)
          b.next[(EDGE_SUCC (bb, i)->flags & EDGE_TRUE_VALUE) != 0]
              = block_of (EDGE_SUCC (bb, i)->dest);
      }
    else if (is_gimple_call (gsi_stmt (gsi)))
      b.is_empty = false;
}

/* A loop that lacks a preheader or a simple latch counts as plain blocks of
   the loop around it.  */
void
ssa_description::describe_loops (function *fn)
{
  m_loop_of.assign (number_of_loops (fn), none);
  for (class loop *loop : loops_of (fn))
    {
      int outer = m_loop_of[loop->num] = m_loop_of[loop_outer (loop)->num];
      if (!loop->latch || EDGE_COUNT (loop->header->preds) != 2
          || !single_succ_p (loop->latch)
          || !single_succ_p (loop_preheader_edge (loop)->src))
        continue;
      lw_ssa_loop l;
      widest_int turns;
      l.most_turns = get_max_loop_iterations (loop, &turns)
                             && wi::min_precision (turns, UNSIGNED)
                                    <= LW_FACTS_MAX_WIDTH
                         ? lw_big (turns.to_uhwi ())
                         : LW_BIG_LIMIT;
      l.header = block_of (loop->header);
      l.preheader = block_of (loop_preheader_edge (loop)->src);
      l.latch = block_of (loop->latch);
      l.outer = outer;
      l.exit_count = get_loop_exit_edges (loop).length ();
      m_loop_of[loop->num] = m_loops.size ();
      m_loops.push_back (l);
      loops.push_back (loop);
    }
}

ssa_description::ssa_description (function *fn)
    : ssa (), m_value_of (num_ssa_names, none),
      m_block_of (last_basic_block_for_fn (fn), none), m_definedness (fn)
{
  std::vector<int> order (n_basic_blocks_for_fn (fn));
  order[0] = ENTRY_BLOCK;
  /* With a block that cannot be reached, nothing is described.  */
  if (pre_and_rev_post_order_compute_fn (fn, nullptr, &order[1], false)
      != n_basic_blocks_for_fn (fn) - NUM_FIXED_BLOCKS)
    return;
  order.pop_back ();
  for (size_t i = 0; i < order.size (); i++)
    m_block_of[order[i]] = i;
  m_blocks.resize (order.size ());
  m_values.reserve (num_ssa_names);

  describe_loops (fn);
  for (int index : order)
    describe_block (BASIC_BLOCK_FOR_FN (fn, index));
  for (size_t block = 0; block < m_blocks.size (); block++)
    describe_late_arguments (block);
  ssa = { m_values.data (),     m_blocks.data (),       m_loops.data (),
          m_lists.data (),      int (m_values.size ()), int (m_blocks.size ()),
          int (m_loops.size ()) };
}

}
