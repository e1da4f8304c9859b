/* Both marks are asm statements, which the passes in between leave alone.  */

#include "plugin/nest/emit/slp.h"
#include "plugin/asm.h"
#include "plugin/nest/emit/statements.h"

namespace loopwise
{

namespace
{

const char root_text[] = "/* loopwise: SLP root */";

/* GCC takes one function at a time through the loop passes.  */
function *marked;

void
mark_function ()
{
  marked = cfun;

  /* Two loads of one element would break a run of adjacent loads.  */
  cfun->pending_TODOs |= PENDING_TODO_force_next_scalar_cleanup;
}

/* Replaces ROOT by a vector of its inputs, from which it takes its outputs. */
void
expand_root (gasm *root)
{
  unsigned lanes = gimple_asm_ninputs (root);
  tree lane = TREE_TYPE (asm_output (root, 0));
  tree type = build_vector_type (TYPE_MAIN_VARIANT (lane), lanes);
  vec<constructor_elt, va_gc> *elements = nullptr;
  for (unsigned i = 0; i < lanes; i++)
    CONSTRUCTOR_APPEND_ELT (elements, NULL_TREE, asm_input (root, i));

  tree vector = make_ssa_name (type);
  gimple_seq seq = nullptr;
  gimple_seq_add_stmt (
      &seq, gimple_build_assign (vector, build_constructor (type, elements)));
  unsigned HOST_WIDE_INT bits = tree_to_uhwi (TYPE_SIZE (lane));
  for (unsigned i = 0; i < lanes; i++)
    gimple_seq_add_stmt (
        &seq, gimple_build_assign (asm_output (root, i),
                                   build3 (BIT_FIELD_REF, lane, vector,
                                           bitsize_int (bits),
                                           bitsize_int (i * bits))));
  gimple_stmt_iterator at = gsi_for_stmt (root);
  gsi_insert_seq_before (&at, seq, GSI_SAME_STMT);
  gsi_remove (&at, true);
}

unsigned
open_to_slp (function *)
{
  remove_asms (slp_text);
  for (gasm *root : find_asms (root_text))
    expand_root (root);
  marked = nullptr;
  return 0;
}

}

void
keep_for_slp (basic_block bb)
{
  add_volatile_asm (bb, slp_text);
  mark_function ();
}

std::vector<tree>
write_slp_roots (basic_block bb, std::vector<tree> values, size_t lanes)
{
  for (size_t first = 0; first + lanes <= values.size (); first += lanes)
    {
      vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
      for (size_t i = first; i < first + lanes; i++)
        {
          vec_safe_push (inputs, asm_operand ("X", values[i]));
          values[i] = make_ssa_name (TREE_TYPE (values[i]));
          vec_safe_push (outputs, asm_operand ("=r", values[i]));
        }
      gasm *root = gimple_build_asm_vec (root_text, inputs, outputs, nullptr,
                                         nullptr);
      for (size_t i = first; i < first + lanes; i++)
        SSA_NAME_DEF_STMT (values[i]) = root;
      append (bb, root);
    }
  mark_function ();
  return values;
}

const step open_to_slp_step
    = { "lw-open", PASS_POS_INSERT_BEFORE, "tree-slp1",
        [] (function *fn) { return fn == marked; }, open_to_slp };

}
