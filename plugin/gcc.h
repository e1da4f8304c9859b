/* GCC's headers in an order that works, and every difference between the
   versions that loopwise supports.  Include it before anything else.  */

#ifndef LOOPWISE_GCC_H
#define LOOPWISE_GCC_H

/* GCC poisons names that these use, so they come first.  */
#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#define INCLUDE_MEMORY
#include "gcc-plugin.h"

#include "backend.h"
#include "target.h"
#include "tree.h"

/* A file that works inside a parser asks for its headers, which must come
   before the diagnostics'.  Those of C and of C++ do not mix.  */
#if defined LOOPWISE_FRONT_END_C || defined LOOPWISE_FRONT_END_CXX
#define LOOPWISE_FRONT_END
#endif
#ifdef LOOPWISE_FRONT_END
#include "stringpool.h"
#ifdef LOOPWISE_FRONT_END_CXX
#include "cp/cp-tree.h"
#elif defined LOOPWISE_FRONT_END_C
#include "c-tree.h"
#endif
#include "c-family/c-common.h"
#include "c-family/c-pragma.h"
#else
#include "rtl.h"
#endif

#include "tree-iterator.h"
#include "gimple.h"
#include "cfghooks.h"
#include "predict.h"
#include "tree-pass.h"
#include "context.h"
#include "pass_manager.h"
#include "ssa.h"
#include "cgraph.h"
#include "diagnostic.h"
#include "gimple-pretty-print.h"
#include "tree-pretty-print.h"
#include "alias.h"
#include "fold-const.h"
#include "stor-layout.h"
#include <calls.h> /* Not the one beside this file.  */
#include "cfganal.h"
#include "cfgloop.h"
#include "internal-fn.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "gimplify.h"
#include "gimplify-me.h"
#include "cfgloopmanip.h"
#include "tree-eh.h"
#include "tree-cfg.h"
#include "tree-cfgcleanup.h"
#include "tree-dfa.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"
#include "tree-ssa-loop.h"
#include "tree-ssa-loop-manip.h"
#include "tree-ssa-loop-niter.h"
#include "tree-ssa-propagate.h"
#include "tree-chrec.h"
#include "tree-scalar-evolution.h"
#include "tree-data-ref.h"
#include "tree-affine.h"
#include "cfgexpand.h"
#include "tree-vector-builder.h"
#include "tree-inline.h"
#include "tree-nested.h"
#include "attribs.h"
#include "asan.h"
#include "builtins.h"
#include "langhooks.h"
#include "opts.h"
#include "spellcheck.h"
#include "memmodel.h"
#include "varasm.h"
#include "file-prefix-map.h"
#include "tree-ssa-loop-ivopts.h"
#include "bversion.h"

#define LOOPWISE_GCC (BUILDING_GCC_MAJOR)

#if LOOPWISE_GCC >= 12
#include "value-query.h"
#include "pointer-query.h"
#endif

/* From optabs.h and its kin, which need a header that may be missing.  */
#ifndef LOOPWISE_FRONT_END
#if LOOPWISE_GCC >= 14
extern bool have_insn_for (enum rtx_code, machine_mode);
#else
extern int have_insn_for (enum rtx_code, machine_mode);
#endif
enum optab_subtype
{
  optab_default,
  optab_scalar,
  optab_vector
};
extern bool target_supports_op_p (tree, enum tree_code, enum optab_subtype);
extern bool can_vec_perm_var_p (machine_mode);
extern bool can_compare_and_swap_p (machine_mode, bool);

/* Only the compilers of the C family have it.  */
extern int flag_hosted __attribute__ ((weak));

/* On MIPS, HAVE_umulsidi3 calls a function of the back end.  */
#ifdef TARGET_MIPS16
#include "tm_p.h"
#endif
#endif

namespace loopwise
{

/* Whether the target has the patterns umulsidi3 and udivmodsi4.  */
inline bool
has_widening_multiply ()
{
#if defined HAVE_umulsidi3 && !defined LOOPWISE_FRONT_END
  return HAVE_umulsidi3;
#else
  return false;
#endif
}

inline bool
has_division_with_remainder ()
{
#ifdef HAVE_udivmodsi4
  return HAVE_udivmodsi4;
#else
  return false;
#endif
}

/* Whether the target is 32-bit Arm, whose vectors take subnormals for zero. */
#ifdef TARGET_HAVE_MVE_FLOAT
const bool vectors_flush_subnormals = true;
#else
const bool vectors_flush_subnormals = false;
#endif

#ifdef OPTION_GLIBC
const bool targets_linux = true;
#else
const bool targets_linux = false;
#endif

#ifndef LOOPWISE_FRONT_END
inline bool
is_freestanding ()
{
  return &flag_hosted && !flag_hosted;
}
#endif

/* The loops of FN in the order that FLAGS (LI_FROM_INNERMOST...) asks for.  */
inline std::vector<class loop *>
loops_of (function *fn, unsigned flags = 0)
{
  std::vector<class loop *> all;
#if LOOPWISE_GCC >= 12
  for (class loop *loop : loops_list (fn, flags))
    all.push_back (loop);
#else
  class loop *loop;
  FOR_EACH_LOOP_FN (fn, loop, flags)
  all.push_back (loop);
#endif
  return all;
}

/* Sets LOOP's likely bound on latch executions, even to a higher one.  */
inline void
set_likely_bound (class loop *loop, const widest_int &bound)
{
  loop->any_likely_upper_bound = true;
#if LOOPWISE_GCC >= 14
  loop->nb_iterations_likely_upper_bound
      = bound_wide_int::from (bound, SIGNED);
#else
  loop->nb_iterations_likely_upper_bound = bound;
#endif
}

/* Copies REGION, the blocks from LOOP's header to the edge BODY, ahead of
   LOOP, which then starts at BODY's destination.  COPIES gets the new blocks.
 */
inline bool
copy_loop_head (class loop *loop, edge body, std::vector<basic_block> &region,
                std::vector<basic_block> &copies)
{
  copies.resize (region.size ());
#if LOOPWISE_GCC >= 14
  auto duplicate = gimple_duplicate_seme_region;
#else
  auto duplicate = gimple_duplicate_sese_region;
#endif
  return duplicate (loop_preheader_edge (loop), body, region.data (),
                    region.size (), copies.data (), true);
}

/* Whether GCC has recorded that the integer NAME is from *LOW to *HIGH.  */
inline bool
recorded_range (tree name, wide_int *low, wide_int *high)
{
  if (!SSA_NAME_RANGE_INFO (name))
    return false;
#if LOOPWISE_GCC >= 12
  int_range<1> range;
  if (!get_global_range_query ()->range_of_expr (range, name)
      || range.undefined_p ())
    return false;
  *low = range.lower_bound ();
  *high = range.upper_bound ();
  return true;
#else
  return get_range_info (name, low, high) == VR_RANGE;
#endif
}

/* Whether -fvect-cost-model=very-cheap allows a loop for the last trips.  */
const bool very_cheap_model_peels = LOOPWISE_GCC >= 15;

/* Whether header copying takes the trip that it saves off a loop's estimate.
 */
const bool rotation_lowers_estimate = LOOPWISE_GCC >= 14;

/* Whether two conversions of a vector are merged as if the first were exact.
 */
const bool merges_vector_conversions = LOOPWISE_GCC < 14;

/* Whether an ordered sum with several terms in a trip may get them in the
   order in which they lie in memory.  */
const bool misorders_chains = LOOPWISE_GCC < 14;

/* Whether vectors of TYPE are half a register, whose other half is computed
   with as it comes.  */
inline bool
is_unclean_half_vector (tree type ATTRIBUTE_UNUSED)
{
#if defined TARGET_MMX_WITH_SSE && LOOPWISE_GCC < 14
  return TARGET_MMX_WITH_SSE && TYPE_MODE (type) == E_V2SFmode;
#else
  return false;
#endif
}

/* If STMT is a product with a term that is added and subtracted by turns, the
   sign of that term in the first lane; otherwise 0.  */
inline int
sign_of_fused_lanes (gimple *stmt ATTRIBUTE_UNUSED)
{
#if LOOPWISE_GCC >= 12
  return gimple_call_internal_p (stmt, IFN_VEC_FMSUBADD)
         - gimple_call_internal_p (stmt, IFN_VEC_FMADDSUB);
#else
  return 0;
#endif
}

/* Whether -funswitch-loops takes a switch out of a loop.  */
const bool unswitches_switches = LOOPWISE_GCC >= 13;

/* Whether a vector loop can use a value that the trip before has computed.  */
const bool vectorises_recurrences = LOOPWISE_GCC >= 13;

/* Whether if-conversion runs a 'const' built-in unconditionally even if it can
   raise a floating-point exception.  */
const bool if_converts_any_const_built_in = LOOPWISE_GCC < 16;

/* Whether range propagation follows known bits, and so takes a carrier for the
   copy that it is.  */
const bool ranges_fold_carriers = LOOPWISE_GCC >= 13;

/* Whether the current function gets code for __builtin_unreachable.  */
inline bool
unreachable_is_checked ()
{
#if LOOPWISE_GCC >= 13
  if (flag_unreachable_traps)
    return true;
#endif
  return sanitize_flags_p (SANITIZE_UNREACHABLE);
}

/* Keeps warnings from being given about a copy as well as its original.  */
inline void
silence (gimple *stmt)
{
#if LOOPWISE_GCC >= 12
  /* An entry for the location would overrule the bit alone.  */
  suppress_warning (stmt);
#else
  gimple_set_no_warning (stmt, true);
#endif
}

inline bool
is_silenced (const gimple *stmt)
{
  return stmt->no_warning;
}

inline void
silence (tree expression)
{
#if LOOPWISE_GCC >= 12
  expression->base.nowarning_flag = true;
#else
  TREE_NO_WARNING (expression) = true;
#endif
}

/* Keeps -Wmaybe-uninitialized from naming VARIABLE.  */
inline void
silence_variable (tree variable)
{
#if LOOPWISE_GCC >= 12
  suppress_warning (variable, OPT_Wmaybe_uninitialized);
#else
  TREE_NO_WARNING (variable) = true;
#endif
}

/* The last statement of BB that is no debug statement, or null.  */
inline gimple *
last_statement (basic_block bb)
{
  return gsi_stmt (gsi_last_nondebug_bb (bb));
}

/* The statements of LOOP and the loops in it, but for PHIs and debugging.  */
inline std::vector<gimple *>
statements_of (class loop *loop)
{
  std::vector<basic_block> body (loop->num_nodes);
  std::vector<gimple *> all;
  get_loop_body_with_size (loop, body.data (), body.size ());
  for (basic_block bb : body)
    for (auto gsi = gsi_start_nondebug_bb (bb); !gsi_end_p (gsi);
         gsi_next_nondebug (&gsi))
      all.push_back (gsi_stmt (gsi));
  return all;
}

#ifdef LOOPWISE_FRONT_END

/* Whether C takes a plugin's pragma for the whole of an unbraced body.  */
const bool c_pragma_is_a_statement = LOOPWISE_GCC < 12;

/* Registers SPEC as [[SPACE::name]].  Call it once.  */
inline void
register_attribute_in (const char *space, const attribute_spec &spec)
{
#if LOOPWISE_GCC >= 14
  static const attribute_spec table[] = { spec };
  static const scoped_attribute_specs scoped = { space, { table } };
  register_scoped_attributes (scoped);
#else
  static const attribute_spec table[] = { spec, {} };
  register_scoped_attributes (table, space);
#endif
}

/* The label by which STMT, a loop or a "break", names a loop; or null.  */
inline tree
jump_name (tree stmt ATTRIBUTE_UNUSED)
{
#if LOOPWISE_GCC >= 15
  return TREE_CODE (stmt) == BREAK_STMT   ? BREAK_NAME (stmt)
         : TREE_CODE (stmt) == FOR_STMT   ? FOR_NAME (stmt)
         : TREE_CODE (stmt) == WHILE_STMT ? WHILE_NAME (stmt)
                                          : DO_NAME (stmt);
#else
  return NULL_TREE;
#endif
}

/* The place of "T x = e" in "while (T x = e)", where GCC keeps it apart.  */
inline tree *
condition_declaration (tree loop ATTRIBUTE_UNUSED)
{
#ifdef FOR_COND_PREP
  if (TREE_CODE (loop) == FOR_STMT && FOR_COND_PREP (loop))
    return &FOR_COND_PREP (loop);
  if (TREE_CODE (loop) == WHILE_STMT && WHILE_COND_PREP (loop))
    return &WHILE_COND_PREP (loop);
#endif
  return nullptr;
}

#endif
#ifdef LOOPWISE_FRONT_END_CXX

/* Has GCC take its copy of FUNCTION, the current one, for constant evaluation
   now, if it would otherwise take it after PLUGIN_PRE_GENERICIZE.  */
inline void
save_constexpr_body (tree function ATTRIBUTE_UNUSED)
{
#if LOOPWISE_GCC >= 16
  cp_fold_function_non_odr_use (function);
  maybe_save_constexpr_fundef (function);
  cp_function_chain->invalid_constexpr = true;
#endif
}

/* These three give error_mark_node for bad operands, and no diagnostic.  */
inline tree
quiet_unary (location_t at, tree_code code, tree operand)
{
#if LOOPWISE_GCC >= 12
  if (code == INDIRECT_REF)
    return build_x_indirect_ref (at, operand, RO_UNARY_STAR, NULL_TREE,
                                 tf_none);
  return build_x_unary_op (at, code, operand, NULL_TREE, tf_none);
#else
  if (code == INDIRECT_REF)
    return build_x_indirect_ref (at, operand, RO_UNARY_STAR, tf_none);
  return build_x_unary_op (at, code, operand, tf_none);
#endif
}

inline tree
quiet_subscript (location_t at, tree array, tree index)
{
#if LOOPWISE_GCC >= 12
  return grok_array_decl (at, array, index, nullptr, tf_none);
#else
  if (!type_dependent_expression_p (array)
      && ARITHMETIC_TYPE_P (TREE_TYPE (array)))
    return error_mark_node;
  return grok_array_decl (at, array, index, false);
#endif
}

inline tree
variable_template_id (tree pattern, tree arguments)
{
#if LOOPWISE_GCC >= 14
  return lookup_template_variable (pattern, arguments, tf_none);
#else
  return lookup_template_variable (pattern, arguments);
#endif
}

#endif

}

#endif
