#include "plugin/nest/read/target.h"
#include "plugin/options.h"
#include "plugin/vectors.h"

namespace loopwise
{

namespace
{

/* The same code for operations that a reduction may mix, or 0.  */
int
reduction_code (gimple *stmt, tree type)
{
  if (!is_gimple_assign (stmt)
      || (FLOAT_TYPE_P (type) && !flag_associative_math))
    return 0;
  tree_code code = gimple_assign_rhs_code (stmt);
  code = code == MINUS_EXPR ? PLUS_EXPR : code;
  return associative_tree_code (code) ? code : 0;
}

bool
has_no_vector_form (gimple *stmt, tree type)
{
  if (is_gimple_call (stmt))
    return !gimple_call_internal_p (stmt) || TREE_CODE (type) == COMPLEX_TYPE;
  if (!INTEGRAL_TYPE_P (type) && !POINTER_TYPE_P (type)
      && !SCALAR_FLOAT_TYPE_P (type))
    return true;
  if (!is_gimple_assign (stmt) || FLOAT_TYPE_P (type))
    return false;
  bool wide = TYPE_PRECISION (type) > 32;
  switch (gimple_assign_rhs_code (stmt))
    {
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
      return wide || !CONSTANT_CLASS_P (gimple_assign_rhs2 (stmt));
    case MULT_EXPR:
    case FIX_TRUNC_EXPR:
      return wide;
    default:
      return false;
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
room_at (tree pointer)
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
read_rooms (description &d)
{
  for (size_t n = 0; n < d.nodes.size (); n++)
    if (d.nodes[n].loop == LW_NONE && d.nodes[n].type.is_pointer
        && d.sources[n].value)
      d.nodes[n].object = room_at (d.sources[n].value);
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
  node.scalar_only
      = has_no_vector_form (stmt, type)
        || (!node.always && !gimple_vuse (stmt) && gimple_could_trap_p (stmt));
  tree_code code = is_gimple_assign (stmt) && node.type.width
                       ? gimple_assign_rhs_code (stmt)
                       : ERROR_MARK;
  if (code != LSHIFT_EXPR && code != RSHIFT_EXPR)
    return;
  tree distance = gimple_assign_rhs2 (stmt);
  node.shifts = TREE_CODE (distance) == SSA_NAME;
  if (code == RSHIFT_EXPR && tree_fits_uhwi_p (distance))
    node.drops = tree_to_uhwi (distance);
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
  read_rooms (d);
}

bool
is_followed (const description &d, int access)
{
  auto answer = d.followed.emplace (access, false);
  class loop *loop = d.shape.loops.back ();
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
  policy.split = options.enabled (ASSUME);
  policy.use_cost_model = options.cost_model;
  policy.limit_size = optimize < 3;
  policy.flatten_cost = options.flatten_cost;
  policy.growth = options.growth;

  bool very_cheap = flag_vect_cost_model == VECT_COST_MODEL_VERY_CHEAP;
  policy.vector_bytes = vector_bytes ();
  policy.vector_checks
      = very_cheap ? 0 : param_vect_max_version_for_alias_checks;
  policy.vector_epilogue = !very_cheap || very_cheap_model_peels;
  policy.unroll_limit = optimize >= 3 ? param_max_completely_peel_times : 2;
  return policy;
}

}
