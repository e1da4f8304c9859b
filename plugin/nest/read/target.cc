#include "plugin/nest/read/target.h"
#include "plugin/growth.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

bool
must_keep_order (tree type)
{
  return FLOAT_TYPE_P (type) && !flag_associative_math;
}

/* The same code for operations that a reduction may mix, or 0.  */
int
reduction_code (gimple *stmt, tree type)
{
  if (!is_gimple_assign (stmt))
    return 0;
  tree_code code = gimple_assign_rhs_code (stmt);
  code = code == MINUS_EXPR ? PLUS_EXPR : code;
  return (must_keep_order (type) ? code == PLUS_EXPR
                                 : associative_tree_code (code))
             ? code
             : 0;
}

/* The target's preferred vector of the scalar TYPE, or null.  */
tree
vector_of (tree type)
{
  scalar_mode element;
  if ((!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type)
       && !SCALAR_FLOAT_TYPE_P (type))
      || !is_a<scalar_mode> (TYPE_MODE (type), &element))
    return NULL_TREE;
  machine_mode mode = targetm.vectorize.preferred_simd_mode (element);
  tree lane = SCALAR_FLOAT_TYPE_P (type)
                  ? TYPE_MAIN_VARIANT (type)
                  : build_nonstandard_integer_type (GET_MODE_BITSIZE (element),
                                                    TYPE_UNSIGNED (type));
  return VECTOR_MODE_P (mode) ? build_vector_type_for_mode (lane, mode)
                              : NULL_TREE;
}

bool
has_vector_call (gcall *call, tree vector)
{
  internal_fn code = gimple_call_internal_p (call)
                         ? gimple_call_internal_fn (call)
                     : gimple_call_builtin_p (call, BUILT_IN_NORMAL)
                         ? associated_internal_fn (gimple_call_fndecl (call))
                         : IFN_LAST;
  return code != IFN_LAST && vectorizable_internal_fn_p (code)
         && direct_internal_fn_supported_p (code, tree_pair (vector, vector),
                                            OPTIMIZE_FOR_SPEED);
}

/* Whether the target can do STMT, which makes NODE in TYPE, in a vector.  It
   is asked only of what the vectoriser cannot piece together from simpler
   operations.  */
bool
has_vector_form (const lw_node &node, gimple *stmt, tree type)
{
  tree vector = vector_of (type);
  if (!vector)
    return false;
  if (gcall *call = dyn_cast<gcall *> (stmt))
    return has_vector_call (call, vector);
  if (!is_gimple_assign (stmt))
    return true;
  if (lw_is_access (&node))
    return node.always
           || direct_internal_fn_supported_p (
               node.operation == LW_LOAD ? IFN_MASK_LOAD : IFN_MASK_STORE,
               tree_pair (vector, truth_type_for (vector)),
               OPTIMIZE_FOR_SPEED);
  if (!node.always && gimple_could_trap_p (stmt))
    return false;
  switch (tree_code code = gimple_assign_rhs_code (stmt))
    {
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
    case MULT_EXPR:
      if (CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt)))
        return true;
      /* FALLTHRU */
    case RDIV_EXPR:
      return target_supports_op_p (vector, code, optab_default);
    default:
      return true;
    }
}

bool
gcc_follows (class loop *loop, tree ref)
{
  for (tree part = ref; EXPR_P (part); part = TREE_OPERAND (part, 0))
    {
      tree operand = TREE_CODE (part) == ARRAY_REF ? TREE_OPERAND (part, 1)
                                                   : TREE_OPERAND (part, 0);
      affine_iv iv;
      if (TREE_CODE (operand) == SSA_NAME
          && (!simple_iv (loop, loop, operand, &iv, true)
              || (!iv.no_overflow
                  && TYPE_PRECISION (TREE_TYPE (operand))
                         < TYPE_PRECISION (sizetype))))
        return false;
    }
  return true;
}

bool
gcc_counts (class loop *loop)
{
  tree_niter_desc niter;
  return !single_exit (loop)
         || number_of_iterations_exit (loop, single_exit (loop), &niter,
                                       false);
}

uint64_t
trips_from_latch_count (HOST_WIDE_INT latch_count)
{
  const HOST_WIDE_INT telling = 1 << 24;
  return latch_count >= 0 && latch_count < telling ? latch_count + 1 : 0;
}

/* GCC's warnings of overflow rest on the same analysis.  */
lw_interval
object_at (tree pointer)
{
  access_ref object;
  if (!compute_objsize (pointer, 1, &object) || !object.base0
      || object.sizrng[1] > INT32_MAX)
    return { 0, 0 };
  offset_int size = object.sizrng[1];
  auto within = [&] (const offset_int &offset) {
    return wi::smin (wi::smax (offset, 0), size).to_shwi ();
  };
  return { -within (object.offrng[1]),
           size.to_shwi () - within (object.offrng[0]) };
}

void
read_objects (description &d)
{
  for (size_t n = 0; n < d.nodes.size (); n++)
    if (d.nodes[n].loop == LW_NONE && d.nodes[n].type.is_pointer
        && d.sources[n].value)
      d.nodes[n].object = object_at (d.sources[n].value);
}

}

bool
is_placed (tree value)
{
  const unsigned vector_bits = 128;
  unsigned alignment;
  unsigned HOST_WIDE_INT offset;
  return POINTER_TYPE_P (TREE_TYPE (value))
         && (TREE_CODE (value) == ADDR_EXPR
             || (get_pointer_alignment_1 (value, &alignment, &offset)
                 && alignment >= vector_bits));
}

bool
is_expected (edge e)
{
  return loop_exits_from_bb_p (e->src->loop_father, e->src)
         || e->probability > profile_probability::likely ();
}

void
read_traits (lw_node &node, gimple *stmt, tree type)
{
  node.bytes
      = TREE_CODE (type) == BOOLEAN_TYPE
            ? 0
            : std::max (int_size_in_bytes (type), HOST_WIDE_INT (0)) % INT_MAX;
  node.reduction = reduction_code (stmt, type);
  node.in_order = must_keep_order (type);
  node.scalar_only = !has_vector_form (node, stmt, type);
}

bool
has_any_shuffle (tree type)
{
  /* Elements of a word or more have shuffles by a constant everywhere.  */
  const int word_bytes = 4;
  tree vector = vector_of (type);
  return vector
         && (int_size_in_bytes (type) >= word_bytes
             || can_vec_perm_var_p (TYPE_MODE (vector)));
}

void
read_gcc_analyses (description &d)
{
  for (size_t i = 0; i < d.shape.loops.size (); i++)
    {
      class loop *loop = d.shape.loops[i];
      d.loops[i].most
          = trips_from_latch_count (get_max_loop_iterations_int (loop));
      d.loops[i].likely
          = trips_from_latch_count (get_estimated_loop_iterations_int (loop));
    }
  read_objects (d);
}

bool
is_followed (const description &d, int leaf, int access)
{
  auto answer = d.followed.emplace (std::make_pair (leaf, access), false);
  class loop *loop = d.shape.loops[leaf];
  if (answer.second)
    answer.first->second = access == LW_NONE
                               ? gcc_counts (loop)
                               : gcc_follows (loop, d.references[access].ref);
  return answer.first->second;
}

lw_policy
read_policy ()
{
  lw_policy policy = {};
  policy.widen = options.enabled (WIDEN);
  policy.alias = options.enabled (ALIAS);
  policy.flatten = options.enabled (FLATTEN);
  policy.bounds = policy.alias && options.enabled (BOUNDS);
  policy.split = options.enabled (SPLIT);
  policy.split_alone = policy.split && options.enabled (ASSUME);
  bool slp = policy.alias && flag_tree_slp_vectorize;
  policy.lanes = slp && options.enabled (LANES);
  policy.outer = slp && policy.split && options.enabled (OUTER);
  policy.borders = policy.alias && policy.split && options.enabled (BORDERS);
  policy.modes = policy.alias && options.enabled (MODES);
  policy.periods = policy.split && options.enabled (PERIODS);
  policy.use_cost_model = options.cost_model;
  policy.limit_size = optimize < 3;
  policy.stands_alone = loops_of (cfun).size () == 1;
  policy.flatten_cost = options.flatten_cost;
  policy.growth = growth_left ();

  bool very_cheap = flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP;
  policy.vector_checks
      = very_cheap ? 0 : param_vect_max_version_for_alias_checks;
  policy.vector_epilogue = !very_cheap || very_cheap_model_peels;
  policy.splits_loops = flag_split_loops;
  policy.unswitches = flag_unswitch_loops;
  policy.versions_strides = flag_version_loops_for_strides;
  policy.unroll_limit = optimize >= 3 ? param_max_completely_peel_times : 2;
  return policy;
}

}
