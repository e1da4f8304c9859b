#include "plugin/observe/slots.h"
#include "plugin/asm.h"
#include "plugin/calls.h"
#include "plugin/observe/generic.h"
#include "plugin/observe/runtime.h"
#include "plugin/observe/source-loops.h"
#include "plugin/options.h"

extern "C"
{
#include "lib/record/slot.h"
}

namespace loopwise
{

namespace
{

unsigned slots;

std::string
escaped (const std::string &field)
{
  const std::string special = "\t\n\r\\", letters = "tnr\\";
  std::string text;
  for (char c : field)
    if (special.find (c) == std::string::npos)
      text += c;
    else
      text += { '\\', letters[special.find (c)] };
  return text;
}

/* A struct of the types of VALUES, and a constant of it that has them.  */
tree
structure_of (const std::vector<tree> &values)
{
  tree type = make_node (RECORD_TYPE), fields = NULL_TREE;
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (tree value : values)
    {
      tree field = build_decl (BUILTINS_LOCATION, FIELD_DECL, NULL_TREE,
                               TREE_TYPE (value));
      DECL_CHAIN (field) = fields;
      fields = field;
      CONSTRUCTOR_APPEND_ELT (elements, field, value);
    }
  finish_builtin_struct (type, "__loopwise_slot", fields, NULL_TREE);
  tree constant = build_constructor (type, elements);
  TREE_STATIC (constant) = TREE_CONSTANT (constant) = true;
  return constant;
}

gasm *
build_marker (const char *text, std::initializer_list<tree> values)
{
  vec<tree, va_gc> *inputs = nullptr;
  for (tree value : values)
    vec_safe_push (inputs, asm_operand ("X", value));
  gasm *marker
      = gimple_build_asm_vec (text, inputs, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (marker, true);
  gimple_asm_set_inline (marker, true);
  return marker;
}

tree
counter_address (tree slot, unsigned index)
{
  tree offset = build_int_cst (ptr_type_node, LW_SLOT_HEADING + 8 * index);
  return build_fold_addr_expr (
      build2 (MEM_REF, uint64_type_node, build_fold_addr_expr (slot), offset));
}

/* Moves TALLY, which each trip of LOOP makes alike, to its EXIT, which is
   taken after LATCHES.  */
void
gather (gasm *tally, class loop *loop, edge exit, tree latches)
{
  std::array<affine_iv, 2> inputs;
  for (int i = 0; i < 2; i++)
    if (!simple_iv (loop, loop, asm_input (tally, TALLY_VALUE + i), &inputs[i],
                    false)
        || !integer_zerop (inputs[i].step))
      return;
  tree trips = fold_build2 (PLUS_EXPR, sizetype,
                            fold_convert (sizetype, latches), size_one_node);
  gimple_seq seq = nullptr;
  auto operand = [&seq] (tree value) {
    gimple_seq more = nullptr;
    value = force_gimple_operand (
        rewrite_to_non_trapping_overflow (unshare_expr (value)), &more, true,
        NULL_TREE);
    gimple_seq_add_seq (&seq, more);
    return value;
  };
  tree value = operand (inputs[0].base);
  tree times
      = operand (fold_build2 (MULT_EXPR, sizetype, inputs[1].base, trips));
  gimple_seq_add_stmt (&seq, copy_tally (tally, value, times));
  gimple_stmt_iterator after = gsi_after_labels (
      single_pred_p (exit->dest) ? exit->dest : split_loop_exit_edge (exit));
  gsi_insert_seq_before (&after, seq, GSI_SAME_STMT);
  gimple_stmt_iterator at = gsi_for_stmt (tally);
  gsi_remove (&at, true);
}

bool
runs_to_its_exit (class loop *loop)
{
  completion rules;
  std::vector<gimple *> all = statements_of (loop);
  return std::all_of (all.begin (), all.end (), [&] (gimple *stmt) {
    return rules.completes (cfun, stmt);
  });
}

/* What a short loop has left in the loop around it would cost that its
   vectors, and a call in each trip.  */
unsigned
gather_tallies (function *fn)
{
  for (class loop *loop : loops_of (fn, LI_FROM_INNERMOST))
    for (gimple *stmt : statements_of (loop))
      {
        tree_niter_desc count;
        edge exit = is_tally (stmt) ? single_exit (loop) : nullptr;
        if (exit && gimple_bb (stmt)->loop_father == loop
            && dominated_by_p (CDI_DOMINATORS, exit->src, gimple_bb (stmt))
            && number_of_iterations_exit (loop, exit, &count, false)
            && !contains_abnormal_ssa_name_p (count.niter)
            && runs_to_its_exit (loop))
          gather (as_a<gasm *> (stmt), loop, exit,
                  fold_build3 (
                      COND_EXPR, TREE_TYPE (count.niter), count.may_be_zero,
                      build_zero_cst (TREE_TYPE (count.niter)), count.niter));
      }
  return 0;
}

void
lower (gasm *marker, const char *name)
{
  auto_vec<tree> arguments;
  for (unsigned i = 0; i < gimple_asm_ninputs (marker); i++)
    arguments.safe_push (asm_input (marker, i));
  gcall *call = gimple_build_call_vec (runtime_function (name), arguments);
  gimple_call_set_nothrow (call, true);
  gimple_stmt_iterator at = gsi_for_stmt (marker);
  gsi_replace (&at, call, false);
}

unsigned
lower_markers (function *fn)
{
  std::vector<gasm *> tallies = find_asms (tally_text),
                      counts = find_asms (count_text);
  if (tallies.empty () && counts.empty ())
    return 0;
  for (gasm *marker : tallies)
    lower (marker, tally_function);
  for (gasm *marker : counts)
    lower (marker, count_function);
  mark_virtual_operands_for_renaming (fn);
  return TODO_update_ssa_only_virtuals;
}

/* A link may have markers from its objects without the argument.  */
bool
may_have_markers (function *)
{
  return options.observe || in_lto_p;
}

}

tree
new_slot (const char *kind, const expanded_location &at,
          const std::vector<std::string> &fields, unsigned counters)
{
  const size_t longest_path = 2048;
  std::string path = remap_macro_filename (full_path (at.file).c_str ());
  std::string text = kind;
  text += "\t" + escaped (path.substr (0, longest_path)) + "\t"
          + std::to_string (at.line) + "\t" + std::to_string (at.column);
  for (const std::string &field : fields)
    text += "\t" + escaped (field);
  text.resize (ROUND_UP (text.size () + 1, 8));

  tree string = build_string (text.size (), text.data ());
  TREE_TYPE (string) = build_array_type_nelts (char_type_node, text.size ());
  tree contents = structure_of (
      { build_int_cst (uint32_type_node, LW_SLOT_MAGIC),
        build_int_cst (uint16_type_node, counters),
        build_int_cst (uint16_type_node,
                       LW_SLOT_HEADING + 8 * counters + text.size ()),
        build_zero_cst (build_array_type_nelts (uint64_type_node, counters)),
        string });

  /* A link names its own slots after those of its objects.  */
  std::string name = in_lto_p ? "__loopwise_link_slot." : "__loopwise_slot.";
  tree slot = generic::variable_in (LW_SLOT_SECTION,
                                    name + std::to_string (slots++), contents);

  /* GCC has no reference from a function that it is compiling already.  */
  varpool_node::get (slot)->force_output = symtab->state >= EXPANSION;
  return slot;
}

bool
has_slots ()
{
  return slots;
}

bool
is_observed (function *fn)
{
  return may_have_markers (fn) && !find_asms (tally_text).empty ();
}

gasm *
build_tally (tree slot, tree value)
{
  return build_marker (tally_text,
                       { counter_address (slot, 0), value, size_one_node });
}

gasm *
copy_tally (const gasm *tally, tree value, tree times)
{
  return build_marker (
      tally_text,
      { unshare_expr (asm_input (tally, TALLY_COUNTERS)), value, times });
}

gasm *
build_count (tree slot, unsigned index)
{
  return build_marker (count_text, { counter_address (slot, index) });
}

bool
is_tally (const gimple *stmt)
{
  auto *marker = dyn_cast<const gasm *> (stmt);
  return marker && strcmp (gimple_asm_string (marker), tally_text) == 0;
}

const step gather_tallies_step
    = { "lw-gather", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_have_markers, gather_tallies };
const step lower_markers_step
    = { "lw-lower", PASS_POS_INSERT_BEFORE, "tree-optimized", may_have_markers,
        lower_markers };

}
