/* With min(8) max(64) multiple(8), check mode turns

     while (condition)
       body;

   into

     count = 0;
     while (condition)
       {
         if (++count == 65)
           report (max);
         body;
       }
     if (count < 8)
       report (min);
     else if (count % 8)
       report (multiple);

   where a break goes past the last two tests.  The count is a local variable,
   so threads and recursive calls each have their own.  */

#include "plugin/assume/check.h"
#include "plugin/options.h"
#include "plugin/speculation.h"

extern "C"
{
#include "lib/count/divisible.h"
}

namespace loopwise
{

namespace
{

const int standard_error = 2;

/* Adds statements, one after the other, at the end of a block.  */
class emitter
{
public:
  emitter (basic_block bb, location_t place) : m_bb (bb), m_place (place) {}

  void
  add (gimple *stmt)
  {
    gimple_set_location (stmt, m_place);
    gimple_stmt_iterator end = gsi_last_bb (m_bb);
    gsi_insert_after (&end, stmt, GSI_NEW_STMT);
  }

  tree
  compute (tree_code code, tree a, tree b)
  {
    tree result = make_ssa_name (TREE_TYPE (a));
    add (gimple_build_assign (result, code, a, b));
    return result;
  }

  /* Adds `if (A CODE B) {}', which is unlikely, and goes on after it.  Returns
     the emitter for what is between the braces.  */
  emitter
  when (tree_code code, tree a, tree b)
  {
    gimple *anchor = gimple_build_nop ();
    add (anchor);
    gcond *test = gimple_build_cond (code, a, b, NULL_TREE, NULL_TREE);
    gimple_set_location (test, m_place);
    basic_block then = insert_cond_bb (m_bb, anchor, test,
                                       profile_probability::very_unlikely ());
    m_bb = single_succ (then);
    return emitter (then, m_place);
  }

  /* Adds a call of the built-in CODE, which does not return.  */
  void
  stop (built_in_function code)
  {
    gcall *call = gimple_build_call (builtin_decl_explicit (code), 0);
    gimple_call_set_ctrl_altering (call, true);
    add (call);
    remove_edge (single_succ_edge (m_bb));
  }

private:
  basic_block m_bb;
  location_t m_place;
};

/* An emitter for the point just after MARKER.  */
emitter
after (gimple *marker, location_t place)
{
  return emitter (split_block (gimple_bb (marker), marker)->src, place);
}

tree
number (uint64_t n)
{
  return build_int_cstu (long_long_unsigned_type_node, n);
}

tree
literal (const std::string &text)
{
  return build_string_literal (text.size () + 1, text.c_str ());
}

/* The word that says whether the promise at PLACE has been reported.  The
   copies of a template or an inline function share it, in any file.  */
tree
reported_flag (location_t place, const char *text)
{
  expanded_location at = expand_location (place);
  unsigned key = crc32_string (0, at.file);
  key = crc32_string (key, text);
  key = crc32_unsigned (key, expand_location_to_spelling_point (place).line);
  if (tree name = DECL_NAME (current_function_decl))
    key = crc32_string (key, IDENTIFIER_POINTER (name));
  tree name = get_identifier (("__loopwise_reported_" + std::to_string (key)
                               + "_" + std::to_string (at.line) + "_"
                               + std::to_string (at.column))
                                  .c_str ());
  if (varpool_node *known = varpool_node::get_for_asmname (name))
    return known->decl;

  tree flag = build_decl (place, VAR_DECL, name, uint32_type_node);
  SET_DECL_ASSEMBLER_NAME (flag, name);
  TREE_STATIC (flag) = TREE_PUBLIC (flag) = TREE_ADDRESSABLE (flag) = 1;
  DECL_ARTIFICIAL (flag) = DECL_IGNORED_P (flag) = DECL_COMDAT (flag) = 1;
  DECL_VISIBILITY (flag) = VISIBILITY_HIDDEN;
  DECL_VISIBILITY_SPECIFIED (flag) = 1;
  make_decl_one_only (flag, name);
  varpool_node::finalize_decl (flag);
  return flag;
}

/* Returns the emitter for what only the first violation at PLACE does.  */
emitter
first_time (emitter out, location_t place, const char *text)
{
  gcall *exchange = gimple_build_call (
      builtin_decl_explicit (BUILT_IN_ATOMIC_EXCHANGE_4), 3,
      build_fold_addr_expr (reported_flag (place, text)),
      build_one_cst (uint32_type_node),
      build_int_cst (integer_type_node, MEMMODEL_RELAXED));
  tree before = make_ssa_name (gimple_call_return_type (exchange));
  gimple_call_set_lhs (exchange, before);
  gimple_call_set_nothrow (exchange, true);
  out.add (exchange);
  return out.when (EQ_EXPR, before, build_zero_cst (TREE_TYPE (before)));
}

/* Unlike fprintf, dprintf needs no symbol that differs between C libraries. */
tree
dprintf_decl ()
{
  if (cgraph_node *known
      = cgraph_node::get_for_asmname (get_identifier ("dprintf")))
    if (DECL_EXTERNAL (known->decl) && !known->definition)
      return known->decl;
  return build_fn_decl ("dprintf", build_varargs_function_type_list (
                                       integer_type_node, integer_type_node,
                                       const_ptr_type_node, NULL_TREE));
}

/* Reports a broken promise as the mode asks.  TEXT tells the promises of one
   macro apart.  FORMAT takes the text of PLACE and then DETAILS.  */
void
report (emitter out, location_t place, const char *text, const char *format,
        std::initializer_list<tree> details)
{
  if (options.check == CHECK_TRAP)
    return out.stop (BUILT_IN_TRAP);
  if (options.check == CHECK_WARN)
    out = first_time (out, place, text);

  expanded_location at = expand_location (place);
  auto_vec<tree> arguments;
  arguments.safe_push (build_int_cst (integer_type_node, standard_error));
  arguments.safe_push (literal (format));
  arguments.safe_push (literal (std::string (remap_macro_filename (at.file))
                                + ":" + std::to_string (at.line)));
  for (tree detail : details)
    arguments.safe_push (detail);
  gcall *print = gimple_build_call_vec (dprintf_decl (), arguments);
  gimple_call_set_nothrow (print, true);
  out.add (print);
  if (options.check == CHECK_ABORT)
    out.stop (BUILT_IN_ABORT);
}

void
report (emitter out, const written_promise &written, lw_clause clause,
        tree count)
{
  report (out, written.loop_place, "",
          "%s: loop ran %llu times, but %s was promised\n",
          { count, literal (clause_text (written.promise, clause)) });
}

void
check_body_start (emitter out, const written_promise &written, tree count)
{
  out.add (gimple_build_assign (count, PLUS_EXPR, count, number (1)));

  /* Loops go on after a warning, so GCC could split one at a test of COUNT,
     and wrongly: see hide_split_points.  */
  if (options.check == CHECK_WARN)
    out.add (build_opaque_copy (count, count));
  if (written.promise.max != LW_NO_MAX)
    report (out.when (EQ_EXPR, count, number (written.promise.max + 1)),
            written, LW_CLAUSE_MAX, count);
}

/* No mode reports twice, so these tests need no `else'.  */
void
check_end (emitter out, const written_promise &written, tree count)
{
  if (written.promise.min)
    report (out.when (LT_EXPR, count, number (written.promise.min)), written,
            LW_CLAUSE_MIN, count);
  lw_divisibility test = lw_divisibility_by (written.promise.multiple);
  if (test.low_bits)
    {
      tree low = out.compute (BIT_AND_EXPR, count, number (test.low_bits));
      report (out.when (NE_EXPR, low, number (0)), written, LW_CLAUSE_MULTIPLE,
              count);
    }
  if (test.inverse != 1)
    {
      tree quotient = out.compute (MULT_EXPR, count, number (test.inverse));
      report (out.when (GT_EXPR, quotient, number (test.limit)), written,
              LW_CLAUSE_MULTIPLE, count);
    }
}

}

void
check_promise (const marked_promise &marked)
{
  const written_promise &written = marked.written;
  location_t place = written.loop_place;
  tree count = create_tmp_reg (long_long_unsigned_type_node, "trips");
  for (gimple *marker : marked.markers[ON_ENTRY])
    after (marker, place).add (gimple_build_assign (count, number (0)));
  for (gimple *marker : marked.markers[ON_BODY])
    check_body_start (after (marker, place), written, count);
  for (gimple *marker : marked.markers[ON_END])
    check_end (after (marker, place), written, count);
}

void
report_false_condition (gimple *marker, tree text)
{
  location_t place = gimple_location (marker);
  emitter out = after (marker, place);
  report (out, place, c_getstr (text) ? c_getstr (text) : "",
          "%s: '%s' is false, but was promised\n", { unshare_expr (text) });
}

}
