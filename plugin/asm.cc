#include "plugin/asm.h"

namespace loopwise
{

bool
is_mark (const gasm *as)
{
  for (const char *text :
       { promise_text, seal_text, pin_text, slp_text, switch_text, tally_text,
         count_text, no_distribution_text, in_order_text })
    if (strcmp (gimple_asm_string (as), text) == 0)
      return true;
  return false;
}

tree
asm_operand (const char *constraint, tree value)
{
  return build_tree_list (
      build_tree_list (NULL_TREE,
                       build_string (strlen (constraint) + 1, constraint)),
      value);
}

gasm *
build_asm_copy (const char *text, const char *out, const char *in, tree value,
                tree result)
{
  if (!result)
    result = make_ssa_name (TREE_TYPE (value));
  vec<tree, va_gc> *inputs = nullptr, *outputs = nullptr;
  vec_safe_push (inputs, asm_operand (in, value));
  vec_safe_push (outputs, asm_operand (out, result));
  gasm *as = gimple_build_asm_vec (text, inputs, outputs, nullptr, nullptr);
  SSA_NAME_DEF_STMT (result) = as;
  return as;
}

void
add_volatile_asm (basic_block bb, const char *text)
{
  gasm *as = gimple_build_asm_vec (text, nullptr, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (as, true);
  gimple_stmt_iterator top = gsi_after_labels (bb);
  gsi_insert_before (&top, as, GSI_SAME_STMT);
}

std::vector<gasm *>
find_asms (const char *text)
{
  std::vector<gasm *> found;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      if (auto *as = dyn_cast<gasm *> (gsi_stmt (gsi)))
        if (strcmp (gimple_asm_string (as), text) == 0)
          found.push_back (as);
  return found;
}

void
remove_asms (const char *text)
{
  for (gasm *as : find_asms (text))
    {
      gimple_stmt_iterator at = gsi_for_stmt (as);
      gsi_remove (&at, true);
    }
}

}
