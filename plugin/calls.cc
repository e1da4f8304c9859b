/* Calls are accepted from lists.  None of GCC's flags says that a function
   returns: execv is a leaf that cannot throw, and is not noreturn.  */

#include "plugin/calls.h"
#include "plugin/observe/slots.h"

namespace loopwise
{

namespace
{

using names = std::initializer_list<const char *>;

/* Arm's scalar instructions for signal processing, and what reads or clears
   their flags.  Each entry stands for the names that start with it.  */
const names arm_scalar_operations = { "crc32",      "crypto_",
                                      "get_fpscr_", "lane_check",
                                      "qadd",       "qasx",
                                      "qsax",       "qsub",
                                      "sadd",       "sasx",
                                      "sel",        "saturation_occurred",
                                      "set_fpscr_", "set_saturation",
                                      "shadd",      "shasx",
                                      "shsax",      "shsub",
                                      "smla",       "smls",
                                      "smuad",      "smusd",
                                      "ssat",       "ssax",
                                      "ssub",       "sxt",
                                      "uadd",       "uasx",
                                      "uhadd",      "uhasx",
                                      "uhsax",      "uhsub",
                                      "uqadd",      "uqasx",
                                      "uqsax",      "uqsub",
                                      "usad",       "usat",
                                      "usax",       "usub",
                                      "uxt" };

/* Those of x86 that return, but have no vector operand and are not pure.  */
const names x86_scalar_operations
    = { "addcarryx", "cldemote", "clflush", "clwb",  "emms",
        "lfence",    "mfence",   "movnt",   "pause", "prefetch",
        "rdtsc",     "sbb_",     "sfence",  "vzero" };

/* What follows the first of PREFIXES that NAME starts with, or null.  */
const char *
after (const char *name, names prefixes)
{
  for (const char *prefix : prefixes)
    if (name && strncmp (name, prefix, strlen (prefix)) == 0)
      return name + strlen (prefix);
  return nullptr;
}

/* The name of the target's built-in that CALL is to, or null.  */
const char *
intrinsic_name (const gcall *call)
{
  tree callee = gimple_call_fndecl (call);
  return callee && fndecl_built_in_p (callee, BUILT_IN_MD)
             ? IDENTIFIER_POINTER (DECL_NAME (callee))
             : nullptr;
}

/* Whether TEST holds for the result of CALL, or for an argument.  */
bool
any_type (const gcall *call, bool (*test) (const_tree))
{
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    if (test (TREE_TYPE (gimple_call_arg (call, i))))
      return true;
  return test (gimple_call_return_type (call));
}

bool
has_vector_operand (const gcall *call)
{
  return any_type (call, [] (const_tree type) -> bool {
    return VECTOR_TYPE_P (type) || VECTOR_MODE_P (TYPE_MODE (type));
  });
}

/* What follows the prefix, if NAME is of Arm's NEON or Helium.  */
const char *
arm_vector_operation (const char *name)
{
  return after (name, { "__builtin_neon_", "__builtin_mve_" });
}

/* No target has an instruction on vectors that jumps or waits.  */
bool
intrinsic_returns (const gcall *call, const char *name)
{
  return is_register_intrinsic (call) || has_vector_operand (call)
         || arm_vector_operation (name)
         || after (after (name, { "__builtin_ia32_" }), x86_scalar_operations);
}

/* For those that are not pure.  The checking forms of memcpy and its kin stop
   only a program that overruns a buffer.  */
bool
library_call_returns (built_in_function code)
{
  if (code >= BUILT_IN_SYNC_FETCH_AND_ADD_N
      && code <= BUILT_IN_ATOMIC_SIGNAL_FENCE)
    return true;

#define REAL(name) BUILT_IN_##name, BUILT_IN_##name##F, BUILT_IN_##name##L
#define CHECKED(name) BUILT_IN_##name, BUILT_IN_##name##_CHK
  /* clang-format off */
  static const built_in_function returning[] = {
    CHECKED (MEMCPY), CHECKED (MEMMOVE), CHECKED (MEMPCPY), CHECKED (MEMSET),
    CHECKED (STPCPY), CHECKED (STPNCPY), CHECKED (STRCAT), CHECKED (STRCPY),
    CHECKED (STRNCAT), CHECKED (STRNCPY), BUILT_IN_BCOPY, BUILT_IN_BZERO,

    REAL (ACOS), REAL (ACOSH), REAL (ASIN), REAL (ASINH), REAL (ATAN),
    REAL (ATAN2), REAL (ATANH), REAL (CABS), REAL (COS), REAL (COSH),
    REAL (ERF), REAL (ERFC), REAL (EXP), REAL (EXP10), REAL (EXP2),
    REAL (EXPM1), REAL (FDIM), REAL (FMOD), REAL (FREXP), REAL (HYPOT),
    REAL (ILOGB), REAL (LDEXP), REAL (LGAMMA), REAL (LLRINT), REAL (LLROUND),
    REAL (LOG), REAL (LOG10), REAL (LOG1P), REAL (LOG2), REAL (LOGB),
    REAL (LRINT), REAL (LROUND), REAL (MODF), REAL (NEXTAFTER), REAL (POW),
    REAL (REMAINDER), REAL (REMQUO), REAL (SCALBLN), REAL (SCALBN), REAL (SIN),
    REAL (SINCOS), REAL (SINH), REAL (SQRT), REAL (TAN), REAL (TANH),
    REAL (TGAMMA),

    BUILT_IN_ALLOCA, BUILT_IN_ALLOCA_WITH_ALIGN,
    BUILT_IN_ALLOCA_WITH_ALIGN_AND_MAX, BUILT_IN_STACK_RESTORE,
    BUILT_IN_STACK_SAVE, BUILT_IN_PREFETCH, BUILT_IN_VA_COPY, BUILT_IN_VA_END,
    BUILT_IN_VA_START
  };
  /* clang-format on */
#undef REAL
#undef CHECKED
  return std::count (std::begin (returning), std::end (returning), code);
}

/* Likewise.  A sanitizer's test stops only a program that is not correct.  */
bool
internal_call_returns (internal_fn code)
{
  switch (code)
    {
    case IFN_ASAN_MARK:
    case IFN_ASAN_POISON:
    case IFN_ATOMIC_COMPARE_EXCHANGE:
    case IFN_GOMP_SIMD_LANE:
    case IFN_LAUNDER:
    case IFN_SET_EDOM:
    case IFN_UBSAN_BOUNDS:
    case IFN_UBSAN_NULL:
    case IFN_UBSAN_OBJECT_SIZE:
    case IFN_UBSAN_PTR:
    case IFN_VA_ARG:
      return true;
    default:
      return false;
    }
}

bool
has_cycle (function *fn)
{
  push_cfun (fn);
  bool found = mark_dfs_back_edges ();
  pop_cfun ();
  return found;
}

}

bool
is_register_intrinsic (const gcall *call)
{
  const char *name = intrinsic_name (call);
  int flags = gimple_call_flags (call);
  if (!name || (flags & (ECF_NORETURN | ECF_LOOPING_CONST_OR_PURE)))
    return false;

  tree result = gimple_call_lhs (call);
  if ((result && !is_gimple_reg (result))
      || any_type (call, [] (const_tree type) -> bool {
           return POINTER_TYPE_P (type) || AGGREGATE_TYPE_P (type);
         }))
    return false;

  /* Helium's gathers and scatters take their addresses in a vector.  */
  if (const char *operation = arm_vector_operation (name))
    return !after (operation, { "vld", "vst" });
  return (flags & ECF_CONST)
         || after (after (name, { "__builtin_arm_" }), arm_scalar_operations)
         || after (name, { "__builtin_sat_imm_check",
                           "__builtin_aarch64_im_lane_bound" })
         || (after (name, { "__builtin_aarch64_" })
             && has_vector_operand (call));
}

bool
completion::completes (function *fn, gimple *stmt)
{
  auto *call = dyn_cast<gcall *> (stmt);
  if (m_rule == MAY_STOP && gimple_has_volatile_ops (stmt)
      && !gimple_clobber_p (stmt))
    return false;

  /* Some targets forget to say that their built-ins cannot throw.  */
  if (call && intrinsic_name (call) && !fn->can_throw_non_call_exceptions)
    return returns (call);
  if (stmt_could_throw_p (fn, stmt))
    return false;
  if (auto *as = dyn_cast<gasm *> (stmt))
    return !gimple_asm_volatile_p (as) || is_tally (as);
  if (call)
    return returns (call);
  return !opt_for_fn (fn->decl, flag_trapv) || !is_gimple_assign (stmt)
         || gimple_assign_single_p (stmt)
         || !ANY_INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)))
         || !gimple_could_trap_p (stmt);
}

bool
completion::returns (gcall *call)
{
  int flags = gimple_call_flags (call);
  if (flags & (ECF_NORETURN | ECF_RETURNS_TWICE))
    return gimple_call_builtin_p (call, BUILT_IN_UNREACHABLE);

  /* GCC itself deletes such a call when its result is not used.  */
  if ((flags & (ECF_CONST | ECF_PURE)) && !(flags & ECF_LOOPING_CONST_OR_PURE))
    return true;
  if (gimple_call_internal_p (call))
    return internal_call_returns (gimple_call_internal_fn (call));
  if (const char *name = intrinsic_name (call))
    return intrinsic_returns (call, name);

  tree callee = gimple_call_fndecl (call);
  if (gimple_call_builtin_p (call, BUILT_IN_NORMAL))
    return library_call_returns (DECL_FUNCTION_CODE (callee));

  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  availability known = AVAIL_NOT_AVAILABLE;
  if (node)
    node = node->ultimate_alias_target (&known);
  return known >= AVAIL_AVAILABLE && returns (node->get_fun ());
}

bool
completion::returns (function *fn)
{
  if (!fn || !fn->cfg || fn == cfun)
    return false;

  /* A recursive call finds the answer `no'.  */
  auto answer = m_returns.emplace (fn, false);
  if (answer.second)
    answer.first->second = !has_cycle (fn) && all_complete (fn);
  return answer.first->second;
}

bool
completion::all_complete (function *fn)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (!completes (fn, gsi_stmt (gsi)))
        return false;
  return true;
}

}
