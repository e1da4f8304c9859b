#define LOOPWISE_FRONT_END
#include "plugin/annotate/marker.h"
#include "plugin/annotate/language.h"

namespace loopwise
{

namespace
{

const char *
marker_name (marker_kind kind)
{
  static const char *const names[]
      = { nullptr,           "__loopwise_pragma", "__loopwise_argument",
          "__loopwise_loop", "__loopwise_body",   "__loopwise_end" };
  return names[kind];
}

}

tree
declare_marker (marker_kind kind)
{
  tree function = current_language ().declare (
      marker_name (kind), build_varargs_function_type_list (
                              void_type_node, integer_type_node, NULL_TREE));
  /* A leaf has no edge to a setjmp.  */
  set_call_expr_flags (function, ECF_LEAF | (flag_tm ? ECF_TM_PURE : 0));
  return function;
}

marker_kind
marker_kind_of (const_tree callee)
{
  if (callee && TREE_CODE (callee) == FUNCTION_DECL && DECL_NAME (callee)
      && DECL_ARTIFICIAL (callee))
    for (marker_kind kind :
         { MARK_PRAGMA, MARK_ARGUMENT, MARK_LOOP, MARK_BODY, MARK_END })
      if (id_equal (DECL_NAME (callee), marker_name (kind)))
        return kind;
  return NO_MARKER;
}

tree
build_marker (location_t at, marker_kind kind, int id,
              const std::vector<uint64_t> &rest)
{
  std::vector<tree> arguments = { build_int_cst (integer_type_node, id) };
  for (uint64_t value : rest)
    arguments.push_back (build_int_cstu (long_long_unsigned_type_node, value));
  return build_call_expr_loc_array (at, declare_marker (kind),
                                    arguments.size (), arguments.data ());
}

std::string
clauses_of (const lw_promise &promise)
{
  std::string text;
  auto add = [&] (const char *name, uint64_t value) {
    text += std::string (text.empty () ? "" : " ") + name + "("
            + std::to_string (value) + ")";
  };
  for (lw_clause clause : { LW_CLAUSE_MIN, LW_CLAUSE_MAX, LW_CLAUSE_MULTIPLE })
    if (lw_clause_value (promise, clause)
        != lw_clause_value (lw_promise_empty (), clause))
      add (lw_clause_name (clause), lw_clause_value (promise, clause));
  if (promise.avg)
    add ("avg", promise.avg);
  return text;
}

}
