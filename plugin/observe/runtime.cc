/* Counters change atomically once a process has a second thread.  At its end
   a process takes each counter, leaves 0 there, and appends a line for each
   slot that had any.  The child of a fork starts by taking them in the same
   way, and drops them.  Each program and shared library does all this for its
   own section.  */

#include "plugin/observe/runtime.h"
#include "plugin/observe/generic.h"
#include "plugin/observe/slots.h"

extern "C"
{
#include "lib/record/record.h"
#include "lib/record/slot.h"
}

namespace loopwise
{

/* The number is that of the layout of a slot.  */
const char tally_function[] = "__loopwise1_tally";
const char count_function[] = "__loopwise1_count";

namespace
{

using namespace generic;

const int longest_path = 4096, fully_buffered = 0;
const int most_counters = 1 + LW_MOST_GUARD_TESTS;

bool
is_hosted ()
{
  return targets_linux && !is_freestanding ();
}

bool
is_atomic ()
{
  return is_hosted () && flag_inline_atomics
         && can_compare_and_swap_p (TYPE_MODE (uint64_type_node), true);
}

tree
counter (tree counters, tree index)
{
  return at (uint64_type_node, counters, op (MULT_EXPR, index, 8));
}

tree
counter (tree counters, int index)
{
  return counter (counters, number (index));
}

tree
atomic (built_in_function code, tree place, trees arguments)
{
  std::vector<tree> all = { build_fold_addr_expr (unshare_expr (place)) };
  for (tree argument : arguments)
    all.push_back (fold_convert (uint64_type_node, argument));
  if (code != BUILT_IN_SYNC_BOOL_COMPARE_AND_SWAP_8)
    all.push_back (build_int_cst (integer_type_node, MEMMODEL_RELAXED));
  return build_call_expr_loc_array (UNKNOWN_LOCATION,
                                    builtin_decl_explicit (code), all.size (),
                                    all.data ());
}

/* Whether the C library says that the process has only one thread.  */
tree
is_alone ()
{
  tree flag = external_variable ("__libc_single_threaded", char_type_node);
  if (DECL_ARTIFICIAL (flag))
    declare_weak (flag);
  return build2 (TRUTH_ANDIF_EXPR, boolean_type_node,
                 op (NE_EXPR, build_fold_addr_expr (flag), null_pointer_node),
                 op (NE_EXPR, flag, int64_t (0)));
}

tree
add (tree place, tree amount)
{
  tree plain = set (place, op (PLUS_EXPR, unshare_expr (place), amount));
  return is_atomic () ? when (
             is_alone (), { plain },
             { atomic (BUILT_IN_ATOMIC_FETCH_ADD_8, place, { amount }) })
                      : plain;
}

/* Sets PLACE to what COMPUTE makes of its value, which is in OLD, in NEXT.  */
tree
update (tree place, tree old, tree next, tree compute)
{
  if (!is_atomic ())
    return block (
        { set (old, place), compute, set (unshare_expr (place), next) });
  return repeat ({ set (old, atomic (BUILT_IN_ATOMIC_LOAD_8, place, {})),
                   compute, stop_if (op (EQ_EXPR, next, old)),
                   stop_if (atomic (BUILT_IN_SYNC_BOOL_COMPARE_AND_SWAP_8,
                                    place, { old, next })) });
}

/* merge (counters, value, times): adds to the first five counters.  */
tree
define_merge ()
{
  tree decl = shared_function ("__loopwise1_merge",
                               { ptr_type_node, sizetype, uint64_type_node });
  definition f (decl);
  tree counters = f.parameter (0), times = f.parameter (2);
  tree value = fold_convert (uint64_type_node, f.parameter (1));
  tree old = f.local (uint64_type_node), next = f.local (uint64_type_node);
  tree a = f.local (sizetype), b = f.local (sizetype),
       rest = f.local (sizetype);
  auto raise = [&] (int index, tree to) {
    return update (counter (counters, index), old, next,
                   set (next, op (MAX_EXPR, old, to)));
  };
  tree euclid = block ({ set (a, f.parameter (1)), set (b, old),
                         repeat ({ stop_if (op (EQ_EXPR, b, int64_t (0))),
                                   set (rest, op (TRUNC_MOD_EXPR, a, b)),
                                   set (a, b), set (b, rest) }),
                         set (next, a) });
  f.finish (
      { add (counter (counters, LW_SLOT_SAMPLES), times),
        add (counter (counters, LW_SLOT_SUM), op (MULT_EXPR, times, value)),
        raise (LW_SLOT_NOT_LEAST,
               build1 (BIT_NOT_EXPR, uint64_type_node, value)),
        raise (LW_SLOT_GREATEST, value),
        update (counter (counters, LW_SLOT_DIVISOR), old, next, euclid) });
  return decl;
}

/* A small value, as of a short loop, costs one addition.  */
void
define_counting (tree merge)
{
  definition tally (runtime_function (tally_function));
  tree counters = tally.parameter (0), value = tally.parameter (1),
       times = tally.parameter (2);
  tally.finish (
      { when (op (LT_EXPR, value, LW_SMALL_VALUES),
              { add (counter (counters, op (PLUS_EXPR, value, LW_SLOT_SMALL)),
                     times) },
              { call (merge, { counters, value, times }) }) });

  definition count (runtime_function (count_function));
  count.finish ({ add (counter (count.parameter (0), 0), number (1)) });
}

tree
section_end (const char *which)
{
  tree end
      = external_variable ((which + std::string (LW_SLOT_SECTION)).c_str (),
                           build_array_type (char_type_node, NULL_TREE));
  DECL_VISIBILITY (end) = VISIBILITY_HIDDEN;
  return fold_convert (ptr_type_node, build_fold_addr_expr (end));
}

tree
print (tree file, const char *format, tree value)
{
  return call (library_function ("fprintf", integer_type_node,
                                 { ptr_type_node, const_ptr_type_node }, true),
               { file, text (format), value });
}

tree
end_line (tree file)
{
  return block ({ print (file, "%s", text ("\n")),
                  call (library_function ("fflush", integer_type_node,
                                          { ptr_type_node }),
                        { file }) });
}

/* Writes the line that starts with WORDS, and has the COUNT counters at TAKEN.
   A tally first gets its small values into its first five.  */
tree
write_line (definition &f, tree merge, tree file, tree words, tree taken,
            tree count)
{
  tree i = f.local (sizetype);
  auto small
      = [&] { return counter (taken, op (PLUS_EXPR, i, LW_SLOT_SMALL)); };
  return block (
      { when (op (NE_EXPR, at (char_type_node, words, number (0)), 'g'),
              { for_each (i, number (LW_SMALL_VALUES),
                          { when (op (NE_EXPR, small (), int64_t (0)),
                                  { call (merge, { taken, i, small () }) }) }),
                set (counter (taken, LW_SLOT_NOT_LEAST),
                     build1 (BIT_NOT_EXPR, uint64_type_node,
                             counter (taken, LW_SLOT_NOT_LEAST))) }),
        print (file, "%s", words),
        for_each (i, count, { print (file, "\t%llu", counter (taken, i)) }),
        end_line (file) });
}

/* drain (file): empties each slot into FILE, or into nothing if that is null.
 */
tree
define_drain (tree merge)
{
  tree decl = shared_function ("__loopwise1_drain", { ptr_type_node });
  definition f (decl);
  tree file = f.parameter (0), slot = f.local (ptr_type_node);
  tree counters = f.local (ptr_type_node), words = f.local (ptr_type_node);
  tree i = f.local (sizetype), count = f.local (sizetype);
  tree any = f.local (uint64_type_node), old = f.local (uint64_type_node);
  tree none = f.local (uint64_type_node), taken = f.local (ptr_type_node);
  tree copies = shared_variable (
      "__loopwise1_taken",
      build_array_type_nelts (uint64_type_node, most_counters));

  tree take
      = block ({ set (count, at (uint16_type_node, slot, number (4))),
                 set (counters, op (POINTER_PLUS_EXPR, slot, LW_SLOT_HEADING)),
                 set (words, op (POINTER_PLUS_EXPR, counters,
                                 op (MULT_EXPR, count, 8))),
                 set (any, number (0)),
                 for_each (i, count,
                           { update (counter (counters, i), old, none,
                                     set (none, number (0))),
                             set (counter (taken, i), old),
                             set (any, op (BIT_IOR_EXPR, any, old)) }),
                 when (build2 (TRUTH_AND_EXPR, boolean_type_node,
                               op (NE_EXPR, any, int64_t (0)),
                               op (NE_EXPR, file, null_pointer_node)),
                       { write_line (f, merge, file, words, taken, count) }),
                 set (slot, op (POINTER_PLUS_EXPR, slot,
                                at (uint16_type_node, slot, number (6)))) });
  f.finish (
      { set (taken, build_fold_addr_expr (copies)),
        set (slot, section_end ("__start_")),
        repeat ({ stop_if (op (GE_EXPR, fold_convert (sizetype, slot),
                               section_end ("__stop_"))),
                  when (op (EQ_EXPR, at (uint32_type_node, slot, number (0)),
                            LW_SLOT_MAGIC),
                        { take },
                        { set (slot, op (POINTER_PLUS_EXPR, slot, 8)) }) }) });
  return decl;
}

/* start (): settles the PATH of the record, before the program can change its
   directory.  An empty PATH says that this has yet to be done.  */
tree
define_start (tree drain, tree path)
{
  tree forget = shared_function ("__loopwise1_forget", {});
  definition (forget).finish ({ call (drain, { null_pointer_node }) });

  tree decl = shared_function ("__loopwise1_start", {});
  definition f (decl);
  tree name = f.local (ptr_type_node), end = f.local (ptr_type_node);
  tree format = f.local (ptr_type_node);
  auto first_of
      = [] (tree string) { return at (char_type_node, string, number (0)); };
  auto library = [] (const char *function, trees parameters) {
    return library_function (function, ptr_type_node, parameters);
  };
  auto is_null
      = [] (tree pointer) { return op (EQ_EXPR, pointer, null_pointer_node); };
  tree settle = block (
      { set (name, call (library ("secure_getenv", { const_ptr_type_node }),
                         { text ("LOOPWISE_OBSERVED") })),
        when (build2 (TRUTH_ORIF_EXPR, boolean_type_node, is_null (name),
                      op (EQ_EXPR, first_of (name), int64_t (0))),
              { set (name, text ("loopwise.observed")) }),
        set (end, path), set (format, text ("%s")),
        when (build2 (TRUTH_ORIF_EXPR, boolean_type_node,
                      op (EQ_EXPR, first_of (name), '/'),
                      is_null (call (
                          library ("getcwd", { ptr_type_node, sizetype }),
                          { path, number (longest_path) }))),
              {},
              { set (end, call (library ("strchr", { const_ptr_type_node,
                                                     integer_type_node }),
                                { path, number (0) })),
                set (format, text ("/%s")) }),
        call (library_function (
                  "snprintf", integer_type_node,
                  { ptr_type_node, sizetype, const_ptr_type_node }, true),
              { end, number (longest_path + 1), format, name }),
        call (
            library_function ("pthread_atfork", integer_type_node,
                              { ptr_type_node, ptr_type_node, ptr_type_node }),
            { null_pointer_node, null_pointer_node,
              build_fold_addr_expr (forget) }) });
  f.finish ({ when (op (EQ_EXPR, first_of (path), int64_t (0)), { settle }) });
  return decl;
}

/* finish (): appends the record, once.  The buffer holds the longest line, so
   each is one write, which no other process can get into.  */
tree
define_finish (tree drain, tree path)
{
  /* The libraries that are loaded with a program share this with it.  */
  tree complained = shared_variable ("__loopwise1_complained", char_type_node);
  DECL_VISIBILITY (complained) = VISIBILITY_DEFAULT;

  tree decl = shared_function ("__loopwise1_finish", {});
  definition f (decl);
  tree file = f.local (ptr_type_node), failed = f.local (integer_type_node);
  tree buffer = shared_variable (
      "__loopwise1_line",
      build_array_type_nelts (char_type_node, LW_LONGEST_LINE));
  auto on_file = [&] (const char *name) {
    return call (library_function (name, integer_type_node, { ptr_type_node }),
                 { file });
  };
  tree write = block (
      { call (library_function ("setvbuf", integer_type_node,
                                { ptr_type_node, ptr_type_node,
                                  integer_type_node, sizetype }),
              { file, build_fold_addr_expr (buffer), number (fully_buffered),
                number (LW_LONGEST_LINE) }),
        print (file, LW_RECORD_MAGIC "\t%d",
               build_int_cst (integer_type_node, LW_RECORD_VERSION)),
        end_line (file), call (drain, { file }),
        set (failed, on_file ("ferror")),
        set (failed, op (BIT_IOR_EXPR, failed, on_file ("fclose"))) });
  tree complain = block ({ set (complained, number (1)),
                           print (external_variable ("stderr", ptr_type_node),
                                  "loopwise: cannot write %s: %m\n", path) });
  tree append = block (
      { set (failed, number (1)),
        set (file, call (library_function (
                             "fopen", ptr_type_node,
                             { const_ptr_type_node, const_ptr_type_node }),
                         { path, text ("ae") })),
        when (op (NE_EXPR, file, null_pointer_node), { write }),
        when (op (NE_EXPR, failed, int64_t (0)),
              { when (op (EQ_EXPR, complained, int64_t (0)), { complain }) }),
        set (at (char_type_node, path, number (0)), number (0)) });
  f.finish (
      { when (op (NE_EXPR, at (char_type_node, path, number (0)), int64_t (0)),
              { append }) });
  return decl;
}

void
define_recording (tree merge)
{
  tree path = build_fold_addr_expr (shared_variable (
      "__loopwise1_path",
      build_array_type_nelts (char_type_node, 2 * longest_path + 1)));
  tree drain = define_drain (merge);

  /* The section has to be there even if all its slots prove dead.  */
  varpool_node *filler
      = varpool_node::get (variable_in (LW_SLOT_SECTION, "__loopwise_filler",
                                        build_zero_cst (uint64_type_node)));
  filler->force_output = true;
  filler->analyze ();

  /* Ahead of the program's constructors, and after its destructors.  */
  cgraph_build_static_cdtor ('I', call (define_start (drain, path), {}),
                             MAX_RESERVED_INIT_PRIORITY);
  cgraph_build_static_cdtor ('D', call (define_finish (drain, path), {}),
                             MAX_RESERVED_INIT_PRIORITY);
}

void
define_runtime (void *, void *)
{
  if (!has_slots () || in_lto_p || seen_error ())
    return;
  tree merge = define_merge ();
  define_counting (merge);
  if (is_hosted ())
    define_recording (merge);

  /* The first of GCC's passes expects each function to be lowered.  */
  symtab->process_new_functions ();
}

}

tree
runtime_function (const char *name)
{
  return name == tally_function
             ? shared_function (name, { ptr_type_node, sizetype, sizetype })
             : shared_function (name, { ptr_type_node });
}

void
register_runtime (const char *plugin)
{
  register_callback (plugin, PLUGIN_ALL_IPA_PASSES_START, define_runtime,
                     nullptr);
}

}
