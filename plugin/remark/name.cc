/* A value that still has a variable of the user's goes by that name.  Any
   other is rebuilt from its definition.  Conversions are left out, and sums
   are multiplied out, which undoes the scaling of indices and the steps that
   loop header copying piles up.  */

#include "plugin/remark/name.h"
#include "plugin/remark/library.h"
#include "plugin/remark/object.h"

namespace loopwise
{

namespace
{

const size_t longest_name = 44;

/* Definitions to read for one name, and how many of them in a chain.  */
const int most_definitions = 160, deepest_definition = 24;

/* A pointer: BYTES past the start of BASE.  */
struct position
{
  object base;
  phrase_sum bytes;
};

/* The variable that a debug statement binds to NAME, when NAME has lost its
   own.  It is only ever used for text, so -g does not change the code.  */
tree
bound_variable (tree name)
{
  use_operand_p use;
  imm_use_iterator uses;
  FOR_EACH_IMM_USE_FAST (use, uses, name)
    if (gimple_debug_bind_p (USE_STMT (use))
        && gimple_debug_bind_get_value (USE_STMT (use)) == name
        && is_users_variable (gimple_debug_bind_get_var (USE_STMT (use))))
      return gimple_debug_bind_get_var (USE_STMT (use));
  return NULL_TREE;
}

/* What NAME is a value of in the source: a variable, or the member of one that
   SRA has made a variable of; or null.  */
tree
source_of (tree name)
{
  tree var = SSA_NAME_VAR (name);
  if (var && VAR_P (var) && DECL_HAS_DEBUG_EXPR_P (var)
      && is_users_variable (get_base_address (DECL_DEBUG_EXPR (var))))
    return DECL_DEBUG_EXPR (var);
  return is_users_variable (var) ? var : bound_variable (name);
}

/* Whether NAME is 'this', or points to the variables that a lambda or an
   OpenMP region shares with the function around it.  */
bool
is_implicit_parameter (tree name)
{
  tree var = SSA_NAME_VAR (name);
  return SSA_NAME_IS_DEFAULT_DEF (name) && var && DECL_NAME (var)
         && DECL_ARTIFICIAL (var)
         && (id_equal (DECL_NAME (var), "this")
             || id_equal (DECL_NAME (var), "__closure")
             || id_equal (DECL_NAME (var), ".omp_data_i"))
         && !is_in_library (DECL_SOURCE_LOCATION (current_function_decl));
}

/* The argument that PHI starts with, if it is in a loop's header.  */
tree
first_argument (gphi *phi)
{
  class loop *loop = gimple_bb (phi)->loop_father;
  if (loop && loop->header == gimple_bb (phi))
    for (edge e : *loop->header->preds)
      if (!flow_bb_inside_loop_p (loop, e->src))
        return PHI_ARG_DEF_FROM_EDGE (phi, e);
  return NULL_TREE;
}

/* The reference that VALUE is loaded from, or null.  */
tree
loaded_from (tree value)
{
  gimple *def
      = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  return def && gimple_assign_load_p (def) ? gimple_assign_rhs1 (def)
                                           : NULL_TREE;
}

/* Whether VALUE is a few steps of arithmetic away from START.  */
bool
is_made_from (tree value, tree start, int steps = 3)
{
  if (value == start)
    return true;
  gimple *def = SSA_NAME_DEF_STMT (value);
  tree operand;
  ssa_op_iter iter;
  if (steps > 0 && is_gimple_assign (def) && !gimple_vuse (def))
    FOR_EACH_SSA_TREE_OPERAND (operand, def, iter, SSA_OP_USE)
      if (is_made_from (operand, start, steps - 1))
        return true;
  return false;
}

/* An argument of the merge PHI, if each path has loaded the value; or null. */
tree
load_on_every_path (gphi *phi)
{
  tree load = NULL_TREE;
  for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
    {
      tree argument = gimple_phi_arg_def (phi, i);
      if (loaded_from (argument))
        load = argument;
      else if (TREE_CODE (argument) != SSA_NAME
               || !is_a<gphi *> (SSA_NAME_DEF_STMT (argument)))
        return NULL_TREE;
    }
  return load;
}

/* The argument of PHI that can speak for all of them, or null.  The PHIs that
   GCC adds itself mostly stand for a variable, or for a location that it has
   loaded on several paths or keeps in a register.  */
tree
spokesman (gphi *phi)
{
  tree first = first_argument (phi);
  if (gimple_phi_num_args (phi) == 1)
    return gimple_phi_arg_def (phi, 0);
  if (!first)
    return load_on_every_path (phi);
  tree next = gimple_phi_arg_def (phi, gimple_phi_arg_def (phi, 0) == first);

  /* PHI may instead keep what that variable was one trip ago.  */
  if (TREE_CODE (next) == SSA_NAME && source_of (next))
    return is_made_from (next, gimple_phi_result (phi)) ? next : NULL_TREE;
  if (loaded_from (next))
    return next;

  /* A pointer that starts at a member walks away from it.  */
  return loaded_from (first) && !POINTER_TYPE_P (TREE_TYPE (first))
             ? first
             : NULL_TREE;
}

class speller
{
public:
  phrase value (tree value);
  object reference (tree ref);

private:
  /* Counts one more definition for as long as it lives.  */
  struct descent
  {
    explicit descent (speller &s) : owner (s) { owner.m_depth++; }
    ~descent () { owner.m_depth--; }
    speller &owner;
  };

  gimple *definition (tree name);
  position pointer (tree value);
  position defined_pointer (tree name);
  phrase_sum sum (tree value);
  phrase_sum difference (tree a, tree b);
  phrase_sum defined_sum (gassign *def);
  phrase operation (gassign *def);

  int m_budget = most_definitions, m_depth = 0;
};

phrase_sum
single (const phrase &term)
{
  phrase_sum sum;
  sum.add (term, 1);
  return sum;
}

/* The statement that sets NAME, or null once enough have been read.  */
gimple *
speller::definition (tree name)
{
  return --m_budget > 0 && m_depth < deepest_definition
             ? SSA_NAME_DEF_STMT (name)
             : nullptr;
}

object
speller::reference (tree ref)
{
  tree type = TREE_TYPE (ref);
  switch (TREE_CODE (ref))
    {
    case COMPONENT_REF:
      return reference (TREE_OPERAND (ref, 0)).member (TREE_OPERAND (ref, 1));
    case ARRAY_REF:
      {
        object array = reference (TREE_OPERAND (ref, 0));
        return TREE_CODE (array.type ()) == ARRAY_TYPE
                   ? array.element (value (TREE_OPERAND (ref, 1)))
                   : object (subscript (array.name (), {}), type);
      }
    case MEM_REF:
      {
        position p = pointer (TREE_OPERAND (ref, 0));
        p.bytes.add (sum (TREE_OPERAND (ref, 1)), 1);
        return p.base.at (p.bytes, type);
      }
    case SSA_NAME:
      return { value (ref), type };
    default:
      if (handled_component_p (ref))
        return { reference (TREE_OPERAND (ref, 0)).name (), type };
      if (!is_users_variable (ref))
        return { {}, type };
      return { { TREE_CODE (ref) == FUNCTION_DECL
                     ? function_name (ref)
                     : IDENTIFIER_POINTER (DECL_NAME (ref)) },
               type };
    }
}

position
speller::pointer (tree value)
{
  if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree ref = TREE_OPERAND (value, 0);
      if (TREE_CODE (ref) != MEM_REF)
        return { reference (ref), {} };
      position p = pointer (TREE_OPERAND (ref, 0));
      p.bytes.add (sum (TREE_OPERAND (ref, 1)), 1);
      return p;
    }
  if (TREE_CODE (value) != SSA_NAME || !POINTER_TYPE_P (TREE_TYPE (value)))
    return { { {}, char_type_node }, {} };
  if (is_implicit_parameter (value))
    return { { { "this" }, TREE_TYPE (TREE_TYPE (value)), object::IMPLICIT },
             {} };
  if (tree source = source_of (value))
    return { reference (source).target (), {} };
  return defined_pointer (value);
}

position
speller::defined_pointer (tree name)
{
  descent deeper (*this);
  gimple *def = definition (name);
  if (auto *phi = safe_dyn_cast<gphi *> (def))
    {
      if (tree argument = spokesman (phi))
        return pointer (argument);

      /* An iterator is somewhere in what it started in.  */
      tree first = first_argument (phi);
      position p = pointer (first ? first : gimple_phi_arg_def (phi, 0));
      tree type = p.base.type ();
      p.bytes.add (phrase{}, TREE_CODE (type) == ARRAY_TYPE
                                 ? unit_of (TREE_TYPE (type))
                                 : unit_of (type));
      return p;
    }
  if (def && is_gimple_assign (def))
    {
      tree first = gimple_assign_rhs1 (def);
      if (gimple_assign_load_p (def))
        return { reference (first).target (), {} };
      if (gimple_assign_single_p (def) || gimple_assign_cast_p (def))
        return pointer (first);
      if (gimple_assign_rhs_code (def) == POINTER_PLUS_EXPR)
        {
          position p = pointer (first);
          p.bytes.add (sum (gimple_assign_rhs2 (def)), 1);
          return p;
        }
    }
  return { { {}, TREE_TYPE (TREE_TYPE (name)) }, {} };
}

/* The bytes from the pointer B to the pointer A.  */
phrase_sum
speller::difference (tree a, tree b)
{
  position to = pointer (a), from = pointer (b);
  if (has_lost_its_size (to.base.type ()))
    return single ({});
  phrase_sum bytes = to.bytes;
  bytes.add (from.bytes, -1);
  phrase elements = to.base.size_from (from.base);
  if (!elements)
    {
      phrase_sum gap = single (to.base.address ());
      gap.add (from.base.address (), -1);
      if (gap.is_zero ())
        return bytes;
      elements = gap.spell ();
    }
  bytes.add (elements, unit_of (to.base.type ()));
  return bytes;
}

/* What DEF computes, if that is no sum.  */
phrase
speller::operation (gassign *def)
{
  tree_code code = gimple_assign_rhs_code (def);
  phrase a = value (gimple_assign_rhs1 (def));
  if (code == ABS_EXPR || code == ABSU_EXPR)
    return application ("abs", { a });
  if (code == BIT_NOT_EXPR)
    return prefix ("~", a);
  if (get_gimple_rhs_class (code) != GIMPLE_BINARY_RHS)
    return {};
  phrase b = value (gimple_assign_rhs2 (def));
  if (code == MIN_EXPR || code == MAX_EXPR)
    return application (code == MIN_EXPR ? "min" : "max", { a, b });

  /* GCC's signs for what C has none for contain letters, as "/[ex]" does.  */
  std::string sign = op_symbol_code (code);
  sign = sign.substr (0, sign.find ('['));
  return std::any_of (sign.begin (), sign.end (),
                      [] (char c) { return ISALPHA (c); })
             ? phrase{}
             : infix (a, sign, b);
}

phrase_sum
speller::defined_sum (gassign *def)
{
  tree a = gimple_assign_rhs1 (def), b = gimple_assign_rhs2 (def);
  tree_code code = gimple_assign_rhs_code (def);
  int64_t number = b && TREE_CODE (b) == INTEGER_CST ? sum (b).constant () : 0;
  phrase_sum all;
  if (gimple_assign_single_p (def) || CONVERT_EXPR_CODE_P (code)
      || code == FLOAT_EXPR || code == FIX_TRUNC_EXPR)
    return sum (a);
  if (code == POINTER_DIFF_EXPR)
    return difference (a, b);
  if (code == PLUS_EXPR || code == MINUS_EXPR)
    {
      all = sum (a);
      all.add (sum (b), code == PLUS_EXPR ? 1 : -1);
      return all;
    }
  if (code == NEGATE_EXPR || (code == MULT_EXPR && number))
    {
      all.add (sum (a), b ? number : -1);
      return all;
    }
  if (code == EXACT_DIV_EXPR && number > 0)
    {
      all = sum (a);
      phrase_sum quotient = all.take_units (number);
      if (all.is_zero ())
        return quotient;
    }
  return single (operation (def));
}

phrase_sum
speller::sum (tree value)
{
  if (TREE_CODE (value) == INTEGER_CST)
    {
      /* GCC subtracts by adding a constant that wraps.  */
      phrase_sum constant;
      constant.add_constant (TYPE_PRECISION (TREE_TYPE (value))
                                         < TYPE_PRECISION (integer_type_node)
                                     && TYPE_UNSIGNED (TREE_TYPE (value))
                                 ? TREE_INT_CST_LOW (value)
                                 : wi::to_wide (value).to_shwi ());
      return constant;
    }
  if (TREE_CODE (value) != SSA_NAME && TREE_CODE (value) != ADDR_EXPR)
    return single (reference (value).value ());
  tree source = TREE_CODE (value) == SSA_NAME ? source_of (value) : NULL_TREE;
  if (source)
    return single (reference (source).value ());
  if (POINTER_TYPE_P (TREE_TYPE (value)))
    {
      position p = pointer (value);
      return single (p.base.address (p.bytes));
    }

  descent deeper (*this);
  gimple *def = definition (value);
  if (auto *assign = safe_dyn_cast<gassign *> (def))
    return defined_sum (assign);
  if (auto *phi = safe_dyn_cast<gphi *> (def))
    if (tree argument = spokesman (phi))
      return sum (argument);
  if (def && is_gimple_call (def) && gimple_call_fndecl (def))
    return single (
        postfix (reference (gimple_call_fndecl (def)).name (), " (...)"));
  return single ({});
}

phrase
speller::value (tree value)
{
  return sum (value).spell ();
}

}

phrase
user_phrase (tree value)
{
  phrase words = speller ().value (value);
  bool is_word = words.text.find_first_of (" .[>") == std::string::npos;
  if (words.text.size () <= longest_name)
    return words;
  return is_word ? phrase{ words.text.substr (0, longest_name - 3) + "..." }
                 : phrase{};
}

std::string
user_name (tree value)
{
  phrase words = user_phrase (value);
  return words ? words.text : "...";
}

std::string
quoted (const phrase &words, const char *otherwise)
{
  return words && words.text.size () <= longest_name ? "'" + words.text + "'"
                                                     : otherwise;
}

}
