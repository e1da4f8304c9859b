/* The step right after the CFG is built.  Markers that stayed any longer
   would block header copying, be duplicated, and reach the linker at -O0.  */

#include "plugin/annotate/annotate.h"
#include "plugin/annotate/marker.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/attach.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

/* The markers of one loop.  Dead code has lost some.  */
struct marked_loop
{
  gimple *before = nullptr, *body = nullptr, *end = nullptr;
  bool copied = false;
};

uint64_t
argument (gimple *marker, loop_marker_argument index)
{
  return tree_to_uhwi (gimple_call_arg (marker, index));
}

marker_kind
kind_of (gimple *stmt)
{
  return is_gimple_call (stmt) ? marker_kind_of (gimple_call_fndecl (stmt))
                               : NO_MARKER;
}

std::vector<gimple *>
markers_in (function *fn)
{
  std::vector<gimple *> all;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
         gsi_next (&i))
      if (kind_of (gsi_stmt (i)))
        all.push_back (gsi_stmt (i));
  return all;
}

std::map<uint64_t, marked_loop>
group (const std::vector<gimple *> &markers)
{
  std::map<uint64_t, marked_loop> loops;
  for (gimple *marker : markers)
    {
      marker_kind kind = kind_of (marker);
      if (kind == MARK_PRAGMA || kind == MARK_ARGUMENT)
        continue;
      marked_loop &m = loops[argument (marker, LOOP_ID)];
      gimple *&slot = kind == MARK_LOOP   ? m.before
                      : kind == MARK_BODY ? m.body
                                          : m.end;
      m.copied |= slot != nullptr;
      slot = marker;
    }
  return loops;
}

bool
dominates (gimple *marker, basic_block bb)
{
  return dominated_by_p (CDI_DOMINATORS, bb, gimple_bb (marker));
}

/* The loop of the CFG that is the marked loop of the source, or null.  There
   is none if the body cannot repeat, as in "do ... while (0)", or if a
   coroutine resumes inside it.  */
class loop *
loop_of (const marked_loop &m)
{
  if (!m.before || !m.body || m.copied)
    return nullptr;
  class loop *loop = gimple_bb (m.body)->loop_father;
  if (loop_outer (loop) != gimple_bb (m.before)->loop_father
      || !dominates (m.before, loop->header))
    return nullptr;
  edge e;
  edge_iterator i;
  FOR_EACH_EDGE (e, i, loop->header->preds)
    if (flow_bb_inside_loop_p (loop, e->src) && !dominates (m.body, e->src))
      return nullptr;
  return loop;
}

void
apply (function *fn, class loop *loop, const marked_loop &m)
{
  if (unsigned unroll = loop->unroll ? 0 : argument (m.before, LOOP_UNROLL))
    {
      loop->unroll = unroll;
      fn->has_unroll = true;
    }
  if (unsigned tags = argument (m.before, LOOP_TAGS))
    set_tags (loop, tags_of (loop) | tags);
  lw_promise promise
      = { argument (m.before, LOOP_MIN), argument (m.before, LOOP_MAX),
          argument (m.before, LOOP_MULTIPLE), argument (m.before, LOOP_AVG) };
  if (lw_promise_binds (promise) || promise.avg
      || (loop->unroll && (options.trust & TRUST_UNROLL)))
    attach_promise (loop, promise, gimple_location (m.before),
                    gimple_bb (m.body), m.end ? gimple_bb (m.end) : nullptr);
}

unsigned
bind (function *fn)
{
  std::vector<gimple *> markers = markers_in (fn);
  if (markers.empty ())
    return 0;

  /* Attaching a promise changes the CFG, so every loop is found first.  */
  std::vector<std::pair<class loop *, marked_loop>> found;
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  for (const auto &entry : group (markers))
    if (class loop *loop = loop_of (entry.second))
      found.emplace_back (loop, entry.second);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  for (const auto &entry : found)
    apply (fn, entry.first, entry.second);
  for (gimple *marker : markers)
    {
      gimple_stmt_iterator i = gsi_for_stmt (marker);
      gsi_remove (&i, true);
    }
  return 0;
}

}

const step bind_step = { "lw-bind", PASS_POS_INSERT_AFTER, "tree-cfg",
                         [] (function *) { return any_annotation (); }, bind };

}
