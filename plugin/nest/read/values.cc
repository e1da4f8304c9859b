#include "plugin/nest/read/values.h"
#include "plugin/arithmetic.h"
#include "plugin/low-zeros.h"
#include "plugin/nest/read/borders.h"
#include "plugin/nest/read/conflicts.h"
#include "plugin/nest/read/contents.h"
#include "plugin/nest/read/target.h"
#include "plugin/observe/slots.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

/* How far a value that is set before the nest is traced back.  */
const int max_expansion = 6;

bool
is_integer (tree type)
{
  return scalar_of (type).width && !POINTER_TYPE_P (type);
}

void
read_range (lw_node &node, tree name)
{
  if (TREE_CODE (name) != SSA_NAME || !is_integer (TREE_TYPE (name)))
    return;
  node.zero_bits = mark_low_zeros (name);
  wide_int low, high;
  if (!recorded_range (name, &low, &high))
    return;
  signop sign = TYPE_SIGN (TREE_TYPE (name));
  widest_int from = widest_int::from (low, sign),
             to = widest_int::from (high, sign);
  if (wi::lts_p (from, INT64_MAX))
    node.range.low = from.to_shwi ();
  if (wi::fits_shwi_p (to) && wi::gts_p (to, INT64_MIN))
    node.range.high = to.to_shwi ();
}

/* The range that a mask or a shift to the right gives any operand.  */
void
read_implied_range (lw_node &node, gimple *stmt)
{
  tree_code code
      = is_gimple_assign (stmt) ? gimple_assign_rhs_code (stmt) : ERROR_MARK;
  if ((code != BIT_AND_EXPR && code != RSHIFT_EXPR) || !node.type.width
      || node.type.is_pointer || !tree_fits_shwi_p (gimple_assign_rhs2 (stmt)))
    return;
  int64_t constant = tree_to_shwi (gimple_assign_rhs2 (stmt));
  if (code == BIT_AND_EXPR && constant >= 0)
    node.range = { 0, constant };
  else if (code == RSHIFT_EXPR && constant > 0 && constant < node.type.width)
    node.range = lw_scalar_range (
        { uint8_t (node.type.width - constant), node.type.is_signed, false });
}

/* A local variable may have no value yet, and GCC would be free to count a
   loop with what was loaded from it.  */
bool
may_be_read_early (tree ref)
{
  tree object = get_base_address (ref);
  return is_always_readable (ref)
         && !(VAR_P (object) && !is_global_var (object));
}

/* The type whose values MASK leaves, where GCC has written a cast so.  */
tree
masked_type (tree mask)
{
  for (int bits : { 16, 32 })
    if (tree_fits_uhwi_p (mask)
        && tree_to_uhwi (mask) == (UINT64_C (1) << bits) - 1
        && bits < TYPE_PRECISION (TREE_TYPE (mask)))
      return build_nonstandard_integer_type (bits, true);
  return NULL_TREE;
}

lw_function
function_of (gimple *stmt)
{
  if (!is_gimple_assign (stmt)
      || !scalar_of (TREE_TYPE (gimple_assign_lhs (stmt))).width
      || !scalar_of (TREE_TYPE (gimple_assign_rhs1 (stmt))).width)
    return LW_OPAQUE;
  switch (gimple_assign_rhs_code (stmt))
    {
    case POINTER_DIFF_EXPR:
      return LW_DIFFERENCE;
    case EXACT_DIV_EXPR:
      return LW_EXACT_QUOTIENT;
    case BIT_AND_EXPR:
    case TRUNC_MOD_EXPR:
      if (TREE_CODE (gimple_assign_rhs2 (stmt)) != INTEGER_CST)
        return LW_OPAQUE;
      return gimple_assign_rhs_code (stmt) == BIT_AND_EXPR ? LW_MASK
                                                           : LW_REMAINDER;
    case COND_EXPR:
      return TREE_CODE (gimple_assign_rhs1 (stmt)) == SSA_NAME ? LW_SELECT
                                                               : LW_OPAQUE;
    default:
      return LW_OPAQUE;
    }
}

/* Whether GCC cannot trace the number VALUE back to a pointer.  That is taken
   for granted of the PHIs in SEEN.  */
bool
has_no_origin (tree value, std::set<gphi *> &seen)
{
  const size_t most_merges = 12, most_arguments = 4;
  if (TREE_CODE (value) != SSA_NAME)
    return TREE_CODE (value) == INTEGER_CST;
  gimple *def = SSA_NAME_DEF_STMT (value);
  gphi *phi = dyn_cast<gphi *> (def);
  if (!phi)
    return gimple_nop_p (def) || gimple_vuse (def);
  if (!seen.insert (phi).second)
    return true;
  if (seen.size () > most_merges || gimple_phi_num_args (phi) > most_arguments)
    return false;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    if (!has_no_origin (gimple_phi_arg_def (phi, i), seen))
      return false;
  return true;
}

/* Whether a pointer may be made of the number VALUE.  GCC would merge a new
   such conversion with it, and keep the targets that it found for the old.  */
bool
may_become_pointer (tree value)
{
  const size_t most_names = 256;
  std::set<tree> seen = { value };
  std::vector<tree> pending = { value };
  while (!pending.empty () && seen.size () <= most_names)
    {
      tree name = pending.back ();
      pending.pop_back ();
      imm_use_iterator uses;
      use_operand_p use;
      FOR_EACH_IMM_USE_FAST (use, uses, name)
        {
          gimple *user = USE_STMT (use);
          tree result = gimple_get_lhs (user);
          if (gphi *phi = dyn_cast<gphi *> (user))
            result = gimple_phi_result (phi);
          if (!result || TREE_CODE (result) != SSA_NAME || gimple_vuse (user))
            continue;
          if (!POINTER_TYPE_P (TREE_TYPE (result)))
            {
              if (seen.insert (result).second)
                pending.push_back (result);
            }
          else if (!is_gimple_assign (user)
                   || gimple_assign_rhs_code (user) != POINTER_PLUS_EXPR)
            return true;
        }
    }
  return !pending.empty ();
}

/* See lw_node.  */
bool
has_vague_origin (tree value)
{
  std::set<gphi *> seen;
  if (!POINTER_TYPE_P (TREE_TYPE (value)))
    return scalar_of (TREE_TYPE (value)).width >= TYPE_PRECISION (sizetype)
           && has_no_origin (value, seen)
           && (TREE_CODE (value) != SSA_NAME || !may_become_pointer (value));
  if (TREE_CODE (value) != SSA_NAME || !SSA_NAME_PTR_INFO (value))
    return false;
  const pt_solution &targets = SSA_NAME_PTR_INFO (value)->pt;
  return !targets.anything && targets.nonlocal && targets.escaped
         && (!targets.vars || bitmap_empty_p (targets.vars));
}

}

lw_scalar
scalar_of (tree type)
{
  if (POINTER_TYPE_P (type))
    return TYPE_PRECISION (type) == TYPE_PRECISION (sizetype)
                   && ADDR_SPACE_GENERIC_P (TYPE_ADDR_SPACE (TREE_TYPE (type)))
               ? lw_scalar{ uint8_t (TYPE_PRECISION (type)), false, true }
               : lw_scalar{};
  if (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) <= 64
      && (TYPE_PRECISION (type) <= TYPE_PRECISION (sizetype)
          || TYPE_PRECISION (type) <= inline_multiply_width ()))
    return { uint8_t (TYPE_PRECISION (type)), !TYPE_UNSIGNED (type), false };
  return {};
}

int
value_reader::add (lw_operation operation, tree type,
                   std::vector<int> operands)
{
  while (operands.size () > LW_MAX_OPERANDS)
    {
      std::vector<int> last (operands.end () - LW_MAX_OPERANDS,
                             operands.end ());
      operands.resize (operands.size () - LW_MAX_OPERANDS);
      operands.push_back (
          add (operation == LW_MERGE ? LW_MERGE : LW_PARTS, type, last));
    }
  lw_node node = {};
  node.operation = operation;
  node.type = scalar_of (type);
  node.range = lw_scalar_range (node.type);
  node.loop = place ? place->loop_id : LW_NONE;
  node.always = !place || place->always;
  node.certain_from = place ? place->certain_from : 0;
  node.access = LW_NONE;
  for (int operand : operands)
    node.operand[node.operands++] = operand;
  m_d.nodes.push_back (node);
  m_d.sources.push_back ({ type, NULL_TREE, nullptr });
  return m_d.nodes.size () - 1;
}

void
value_reader::name (int n, tree value, gimple *stmt)
{
  m_d.node_of[value] = n;
  m_d.sources[n] = { TREE_TYPE (value), value, stmt };
  m_d.nodes[n].has_vague_origin = has_vague_origin (value);
  met_abnormal |= TREE_CODE (value) == SSA_NAME
                  && SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value);
  if (m_d.nodes[n].loop == LW_NONE)
    {
      read_range (m_d.nodes[n], value);
      m_d.nodes[n].definedness = m_d.definedness->of (value);
    }
  else if (stmt)
    read_traits (m_d.nodes[n], stmt, TREE_TYPE (value));
}

int
value_reader::input (tree value)
{
  int n = add (LW_INPUT, TREE_TYPE (value));
  m_d.nodes[n].loop = LW_NONE;
  m_d.nodes[n].fills = CONSTANT_CLASS_P (value) && initializer_zerop (value);
  m_d.nodes[n].placed = is_placed (value);
  name (n, value, nullptr);
  return n;
}

int
value_reader::literal (tree type, int64_t value)
{
  return node (build_int_cst (type, value));
}

int
value_reader::convert (tree type, int n)
{
  return add (LW_CONVERT, type, { n });
}

int
value_reader::offset (int base, int bytes)
{
  return base == LW_NONE || bytes == LW_NONE
             ? LW_NONE
             : add (LW_SUM, ptr_type_node, { base, bytes });
}

/* The bytes from the start of the array to the element REF.  */
int
value_reader::element_offset (tree ref)
{
  tree index = TREE_OPERAND (ref, 1), low = array_ref_low_bound (ref);
  tree type = TREE_TYPE (ref), size = TYPE_SIZE_UNIT (type);
  if (!is_integer (TREE_TYPE (index)) || TREE_CODE (low) != INTEGER_CST)
    return LW_NONE;

  int bytes;
  if (tree units = TREE_OPERAND (ref, 3))
    bytes = add (LW_PRODUCT, sizetype,
                 { convert (sizetype, node (units)),
                   literal (sizetype, TYPE_ALIGN_UNIT (type)) });
  else if (size && TREE_CODE (size) == INTEGER_CST)
    bytes = node (fold_convert (sizetype, size));
  else
    return LW_NONE;

  int wide = convert (ssizetype, node (index));
  if (TREE_CODE (index) == SSA_NAME && m_indices)
    m_indices->emplace (ref, wide);
  if (!integer_zerop (low))
    wide = add (LW_MINUS, sizetype,
                { wide, node (fold_convert (sizetype, low)) });
  return add (LW_PRODUCT, sizetype, { wide, bytes });
}

/* The node of &REF, or LW_NONE.  */
int
value_reader::address (tree ref)
{
  if (may_be_nonaddressable_p (ref))
    return LW_NONE;
  switch (TREE_CODE (ref))
    {
    case VAR_DECL:
    case PARM_DECL:
    case RESULT_DECL:
    case STRING_CST:
      {
        auto known = m_objects.find (ref);
        if (known != m_objects.end ())
          return known->second;
        tree pointer
            = build1 (ADDR_EXPR, build_pointer_type (TREE_TYPE (ref)), ref);
        if (!scalar_of (TREE_TYPE (pointer)).width
            || !is_gimple_min_invariant (pointer))
          return LW_NONE;
        return m_objects[ref] = input (pointer);
      }
    case MEM_REF:
      {
        tree pointer = TREE_OPERAND (ref, 0);
        if (!scalar_of (TREE_TYPE (pointer)).width)
          return LW_NONE;
        int base = node (pointer);
        return offset (base,
                       node (fold_convert (sizetype, TREE_OPERAND (ref, 1))));
      }
    case COMPONENT_REF:
      {
        tree field = TREE_OPERAND (ref, 1);
        if (DECL_BIT_FIELD (field) || TREE_OPERAND (ref, 2)
            || TREE_CODE (byte_position (field)) != INTEGER_CST)
          return LW_NONE;
        int base = address (TREE_OPERAND (ref, 0));
        return offset (base,
                       node (fold_convert (sizetype, byte_position (field))));
      }
    case ARRAY_REF:
      {
        int base = address (TREE_OPERAND (ref, 0));
        return offset (base, element_offset (ref));
      }
    case REALPART_EXPR:
      return address (TREE_OPERAND (ref, 0));
    case IMAGPART_EXPR:
      {
        int base = address (TREE_OPERAND (ref, 0));
        return offset (base, node (TYPE_SIZE_UNIT (TREE_TYPE (ref))));
      }
    default:
      return LW_NONE;
    }
}

/* The node of STMT if it is a sum, product or conversion; or LW_NONE.  */
int
value_reader::arithmetic (gassign *stmt)
{
  tree type = TREE_TYPE (gimple_assign_lhs (stmt));
  tree a = gimple_assign_rhs1 (stmt), b = gimple_assign_rhs2 (stmt);
  if (!scalar_of (type).width || !scalar_of (TREE_TYPE (a)).width
      || POINTER_TYPE_P (type) != POINTER_TYPE_P (TREE_TYPE (a)))
    return LW_NONE;

  int n;
  switch (tree_code code = gimple_assign_rhs_code (stmt))
    {
    case SSA_NAME:
    case INTEGER_CST:
    CASE_CONVERT:
      return convert (type, node (a));
    case ADDR_EXPR:
      n = address (TREE_OPERAND (a, 0));
      return n == LW_NONE ? n : convert (type, n);
    case BIT_AND_EXPR:
      if (!is_integer (type) || !masked_type (b))
        return LW_NONE;
      return convert (type, convert (masked_type (b), node (a)));
    case LSHIFT_EXPR:
      if (!tree_fits_uhwi_p (b)
          || tree_to_uhwi (b) + 1
                 >= std::min (scalar_of (type).width, uint8_t (63)))
        return LW_NONE;
      return add (
          LW_PRODUCT, type,
          { node (a), literal (type, INT64_C (1) << tree_to_uhwi (b)) });
    case BIT_NOT_EXPR:
      return is_integer (type)
                 ? add (LW_MINUS, type, { literal (type, -1), node (a) })
                 : LW_NONE;
    case NEGATE_EXPR:
      n = add (LW_MINUS, type, { literal (type, 0), node (a) });
      break;
    case PLUS_EXPR:
    case POINTER_PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
      if (TREE_CODE (b) != INTEGER_CST && may_ignore_an_operand (stmt))
        return LW_NONE;
      n = add (code == MINUS_EXPR  ? LW_MINUS
               : code == MULT_EXPR ? LW_PRODUCT
                                   : LW_SUM,
               type, { node (a), node (b) });
      break;
    default:
      return LW_NONE;
    }
  m_d.nodes[n].no_wrap = is_integer (type) && TYPE_OVERFLOW_UNDEFINED (type);
  return n;
}

/* Looks into NAME, so that a pitch of 3 * w is seen to be three times w.  */
int
value_reader::earlier_name (tree name)
{
  gassign *def = dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
  if (!def || gimple_vuse (def) || m_expansion == max_expansion)
    return input (name);
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, def, iter, SSA_OP_USE)
    if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (operand))
      return input (name);

  const region_block *inside = place;
  std::map<tree, int> *indices = m_indices;
  place = nullptr;
  m_indices = nullptr;
  m_expansion++;
  int n = gimple_assign_rhs_code (def) == BIT_AND_EXPR ? LW_NONE
                                                       : arithmetic (def);
  m_expansion--;
  m_indices = indices;
  place = inside;
  if (n == LW_NONE)
    return input (name);
  this->name (n, name, nullptr);
  return n;
}

int
value_reader::node (tree value)
{
  auto known = m_d.node_of.find (value);
  if (known != m_d.node_of.end ())
    return known->second;
  if (TREE_CODE (value) == SSA_NAME)
    return earlier_name (value);

  const region_block *inside = place;
  place = nullptr;
  int n = LW_NONE;
  if (TREE_CODE (value) == INTEGER_CST && is_integer (TREE_TYPE (value)))
    {
      n = add (LW_LITERAL, TREE_TYPE (value));
      m_d.nodes[n].constant = TREE_INT_CST_LOW (value);
      m_d.nodes[n].fills = integer_zerop (value) || integer_all_onesp (value);
      name (n, value, nullptr);
    }
  else if (TREE_CODE (value) == ADDR_EXPR)
    m_d.node_of[value] = n = address (TREE_OPERAND (value, 0));
  n = n == LW_NONE ? input (value) : n;
  place = inside;
  return n;
}

bool
value_reader::is_visible (tree name) const
{
  basic_block home = gimple_bb (SSA_NAME_DEF_STMT (name));
  basic_block here
      = place ? place->bb : loop_preheader_edge (m_d.shape.loops[0])->src;
  return !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (name)
         && (!home || flow_bb_inside_loop_p (home->loop_father, here))
         && (m_d.shape.loop_id_of (home) < 0 || has_read (name));
}

int
value_reader::expression (tree e)
{
  if (!EXPR_P (e) || TREE_CODE (e) == ADDR_EXPR)
    return node (e);
  tree type = TREE_TYPE (e);
  tree_code code = TREE_CODE (e);
  int a = expression (TREE_OPERAND (e, 0)), n;
  if (CONVERT_EXPR_CODE_P (code))
    {
      /* A second conversion could become a second symbol for one value.  */
      for (size_t m = a + 1; m < m_d.nodes.size (); m++)
        if (m_d.nodes[m].operation == LW_CONVERT
            && m_d.nodes[m].loop == LW_NONE && m_d.nodes[m].operand[0] == a
            && types_compatible_p (m_d.sources[m].type, type))
          return m;
      n = convert (type, a);
    }
  else if (UNARY_CLASS_P (e))
    n = add (LW_MINUS, type, { literal (type, -(code == BIT_NOT_EXPR)), a });
  else
    n = add (code == MINUS_EXPR  ? LW_MINUS
             : code == MULT_EXPR ? LW_PRODUCT
                                 : LW_SUM,
             type, { a, expression (TREE_OPERAND (e, 1)) });
  m_d.nodes[n].in_niter = true;
  return n;
}

int
value_reader::compare (lw_operation operation, lw_comparison comparison,
                       tree left, tree right)
{
  int n = add (operation, void_type_node, { node (left), node (right) });
  m_d.nodes[n].comparison = comparison;
  return n;
}

std::vector<int>
value_reader::operands_of (gimple *stmt)
{
  std::vector<int> operands;
  ssa_op_iter iter;
  tree operand;
  FOR_EACH_SSA_TREE_OPERAND (operand, stmt, iter, SSA_OP_USE)
    operands.push_back (node (operand));
  return operands;
}

void
value_reader::read_intrinsic (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  int n = add (LW_INTRINSIC, result ? TREE_TYPE (result) : void_type_node,
               operands_of (stmt));
  if (result)
    name (n, result, stmt);
  m_d.sources[n].stmt = stmt;
  m_d.nodes[n].scalar_only = true;
  m_d.nodes[n].is_tally = is_tally (stmt);
  m_d.nodes[n].reads_memory = !is_tally (stmt) && is_pure_call (stmt);
}

void
value_reader::read_borders ()
{
  m_variations = std::make_unique<variations> (m_d.shape.loops[0]);
}

bool
value_reader::tests_a_ring (int n) const
{
  for (int i = 0; i < 2 && m_variations; i++)
    if (tree value = m_d.sources[m_d.nodes[n].operand[i]].value)
      if (m_variations->is_reset (value))
        return true;
  return false;
}

int
value_reader::current_value (gphi *phi)
{
  const region_block *inside = place;
  tree result = gimple_phi_result (phi);
  gphi *memory = get_virtual_phi (gimple_bb (phi));
  place = nullptr;
  if (gimple *load
      = memory ? load_behind (phi, gimple_phi_result (memory)) : nullptr)
    read_access (load, LW_LOAD, gimple_assign_rhs1 (load), result);
  else
    input (result);
  place = inside;
  return m_d.node_of.at (result);
}

int
value_reader::border (lw_operation operation, tree type, gimple *stmt)
{
  border_function f;
  if (m_variations)
    f = border_function_of (m_d.shape.loops[0], *m_variations, stmt);
  if (!f.function)
    return 0;
  int n = add (operation, type, { node (f.counter), node (f.bound) });
  m_d.nodes[n].function = f.function;
  m_d.nodes[n].comparison = f.usual;
  m_d.nodes[n].constant = f.result;
  m_d.nodes[n].is_ring = m_variations->feeds_itself (stmt);
  return n;
}

/* The node of STMT, which is no sum, product or conversion.  */
int
value_reader::function (gimple *stmt)
{
  tree type = TREE_TYPE (gimple_get_lhs (stmt));
  if (int n = border (LW_FUNCTION, type, stmt))
    return n;
  lw_function kind = function_of (stmt);
  if (kind == LW_OPAQUE)
    return add (LW_FUNCTION, type, operands_of (stmt));
  std::vector<int> operands;
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    operands.push_back (node (gimple_op (stmt, i)));
  int n = add (LW_FUNCTION, type, operands);
  m_d.nodes[n].function = kind;
  return n;
}

void
value_reader::read_computation (gimple *stmt)
{
  tree result = gimple_get_lhs (stmt);
  int n = is_gimple_assign (stmt) ? arithmetic (as_a<gassign *> (stmt))
                                  : LW_NONE;
  if (n == LW_NONE)
    {
      n = function (stmt);
      m_d.nodes[n].may_trap = !is_total (stmt);
      m_d.nodes[n].may_ignore_operand = may_ignore_an_operand (stmt);
      m_d.nodes[n].misjudged = is_wrongly_speculated (stmt);
      m_d.nodes[n].raises_in_vectors = raises_in_vectors (stmt);
      m_d.nodes[n].differs_in_vectors = differs_in_vectors (stmt);
      read_implied_range (m_d.nodes[n], stmt);
    }
  name (n, result, stmt);
}

void
value_reader::read_access (gimple *stmt, lw_operation operation, tree ref,
                           tree other)
{
  reference read = { ref, {} };
  m_indices = &read.indices;
  int location = address (ref);
  m_indices = nullptr;

  std::vector<int> parts;
  for (tree part = ref; EXPR_P (part); part = TREE_OPERAND (part, 0))
    for (int i = 0; i < TREE_OPERAND_LENGTH (part); i++)
      {
        tree operand = TREE_OPERAND (part, i);
        if (i == 1 && read.indices.count (part))
          parts.push_back (read.indices.at (part));
        else if (operand && TREE_CODE (operand) == SSA_NAME)
          parts.push_back (node (operand));
      }
  int gathered = add (LW_PARTS, void_type_node, parts);
  std::vector<int> operands
      = { location == LW_NONE ? gathered : location, gathered };
  bool scalar = is_gimple_reg_type (TREE_TYPE (ref));
  if (operation == LW_STORE && loads_from_memory (stmt))
    operands.push_back (m_d.accesses.back ().node);
  else if (operation == LW_STORE && scalar)
    operands.push_back (node (other));

  int n = add (operation, TREE_TYPE (ref), operands);
  m_d.nodes[n].access = m_d.accesses.size ();
  m_d.nodes[n].misjudged
      = place && operation == LW_LOAD && is_wrongly_speculated (stmt);
  if (place)
    m_d.first_access.emplace (stmt, m_d.accesses.size ());
  m_d.accesses.push_back (
      { n, std::max (int_size_in_bytes (TREE_TYPE (ref)), HOST_WIDE_INT (0)),
        0, parts.empty () && may_be_read_early (ref),
        has_any_shuffle (TREE_TYPE (ref)) });
  m_d.references.push_back (read);
  m_d.sources[n].stmt = stmt;
  if (operation == LW_LOAD && scalar)
    name (n, other, stmt);
  else
    read_traits (m_d.nodes[n], stmt, TREE_TYPE (ref));
}

}
