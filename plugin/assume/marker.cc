/* A marker is a volatile asm that holds a comment and names no memory.  GCC
   keeps it on the paths where it stands, whatever it does to the branches, and
   moves loads and stores past it freely.  */

#include "plugin/assume/marker.h"
#include "plugin/asm.h"

namespace loopwise
{

namespace
{

/* The cleanups between a condition and the end of its loop are few.  */
const unsigned longest_way_to_marker = 16;

std::vector<written_promise> promises;

bool
is_marker (const gimple *stmt)
{
  auto *as = dyn_cast<const gasm *> (stmt);
  return as && strcmp (gimple_asm_string (as), promise_text) == 0;
}

unsigned
code_of (const gimple *marker)
{
  return tree_to_uhwi (
      TREE_VALUE (gimple_asm_input_op (as_a<const gasm *> (marker), 0)));
}

unsigned
id_of (const gimple *marker)
{
  return code_of (marker) / LOOP_EVENTS;
}

gimple *
build_marker (unsigned id, unsigned event)
{
  vec<tree, va_gc> *inputs = nullptr;
  tree constraint = build_tree_list (NULL_TREE, build_string (2, "i"));
  tree code = build_int_cstu (uint32_type_node, id * LOOP_EVENTS + event);
  vec_safe_push (inputs, build_tree_list (constraint, code));
  gasm *marker
      = gimple_build_asm_vec (promise_text, inputs, nullptr, nullptr, nullptr);
  gimple_asm_set_volatile (marker, true);
  return marker;
}

}

void
place_markers (const written_promise &written,
               const std::array<basic_block, LOOP_EVENTS> &blocks)
{
  for (unsigned event = 0; event < LOOP_EVENTS; event++)
    if (blocks[event])
      {
        gimple_stmt_iterator start = gsi_after_labels (blocks[event]);
        gsi_insert_before (&start, build_marker (promises.size (), event),
                           GSI_NEW_STMT);
      }
  promises.push_back (written);
}

bool
markers_placed ()
{
  return !promises.empty ();
}

std::vector<marked_promise>
find_markers (function *fn)
{
  std::map<unsigned, markers_by_event> by_id;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
      {
        gimple *stmt = gsi_stmt (gsi);
        if (is_marker (stmt))
          by_id[id_of (stmt)][event_of (stmt)].push_back (stmt);
      }

  std::vector<marked_promise> found;
  found.reserve (by_id.size ());
  for (auto &entry : by_id)
    found.push_back ({ promises[entry.first], entry.first, entry.second });
  return found;
}

gimple *
next_marker (const marked_promise &marked, gimple_stmt_iterator from)
{
  for (unsigned blocks = 0; blocks < longest_way_to_marker; blocks++)
    {
      for (; !gsi_end_p (from); gsi_next (&from))
        if (is_marker (gsi_stmt (from))
            && id_of (gsi_stmt (from)) == marked.id)
          return gsi_stmt (from);
      basic_block bb = gsi_bb (from);
      if (!single_succ_p (bb) || single_succ (bb)->index == EXIT_BLOCK)
        break;
      from = gsi_start_bb (single_succ (bb));
    }
  return nullptr;
}

loop_event
event_of (const gimple *marker)
{
  return loop_event (code_of (marker) % LOOP_EVENTS);
}

void
remove_markers (const marked_promise &marked)
{
  for (const auto &markers : marked.markers)
    for (gimple *marker : markers)
      {
        gimple_stmt_iterator gsi = gsi_for_stmt (marker);
        gsi_remove (&gsi, true);
      }
}

std::string
clause_text (const lw_promise &promise, lw_clause clause)
{
  return std::string (lw_clause_name (clause)) + "("
         + std::to_string (lw_clause_value (promise, clause)) + ")";
}

}
