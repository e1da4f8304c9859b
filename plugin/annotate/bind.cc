/* The step right after the CFG is built.  Markers that stayed any longer
   would block header copying, be duplicated, and reach the linker at -O0.  */

#include "plugin/annotate/annotate.h"
#include "plugin/annotate/marker.h"
#include "plugin/annotate/tag.h"
#include "plugin/assume/attach.h"
#include "plugin/bisect.h"
#include "plugin/options.h"
#include "plugin/remark.h"

namespace loopwise
{

namespace
{

/* The markers of one loop.  Dead code has lost some.  */
struct marked_loop
{
  std::vector<gimple *> all;
  gimple *before = nullptr, *body = nullptr, *end = nullptr;
  bool copied = false;
  class loop *loop = nullptr;
  lw_refusal why_not = LW_PROMISE_NO_LOOP;
};

uint64_t
argument (gimple *marker, loop_marker_argument index)
{
  return tree_to_uhwi (gimple_call_arg (marker, index));
}

lw_promise
promise_of (const marked_loop &m)
{
  return { argument (m.before, LOOP_MIN), argument (m.before, LOOP_MAX),
           argument (m.before, LOOP_MULTIPLE), argument (m.before, LOOP_AVG) };
}

marker_kind
kind_of (gimple *stmt)
{
  return is_gimple_call (stmt) ? marker_kind_of (gimple_call_fndecl (stmt))
                               : NO_MARKER;
}

void
add_marker (marked_loop &m, gimple *marker)
{
  marker_kind kind = kind_of (marker);
  gimple *&slot = kind == MARK_LOOP   ? m.before
                  : kind == MARK_BODY ? m.body
                                      : m.end;
  m.copied |= slot != nullptr;
  slot = marker;
  m.all.push_back (marker);
}

/* A marker of the parser's is left only where no plugin is shown the code,
   as in an OpenMP reduction.  It joins a loop that is never bound.  */
std::vector<marked_loop>
marked_loops (function *fn, bool with_simd)
{
  std::map<uint64_t, marked_loop> by_id;
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
         gsi_next (&i))
      if (kind_of (gsi_stmt (i)) >= MARK_LOOP)
        add_marker (by_id[argument (gsi_stmt (i), LOOP_ID)], gsi_stmt (i));
      else if (kind_of (gsi_stmt (i)))
        by_id[UINT64_MAX].all.push_back (gsi_stmt (i));

  std::vector<marked_loop> loops;
  for (const auto &entry : by_id)
    if (with_simd || !entry.second.before
        || !argument (entry.second.before, LOOP_IS_SIMD))
      loops.push_back (entry.second);
  return loops;
}

/* The edge by which a coroutine resumes is not in the CFG yet.  */
bool
suspends (function *fn, const class loop *loop)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (flow_bb_inside_loop_p (loop, bb))
      for (gimple_stmt_iterator i = gsi_start_bb (bb); !gsi_end_p (i);
           gsi_next (&i))
        if (gimple_call_internal_p (gsi_stmt (i), IFN_CO_YIELD))
          return true;
  return false;
}

/* Finds the loop of the CFG that is the marked loop of the source.  There is
   none if the body cannot repeat, as in "do ... while (0)", or can be entered
   in the middle.  */
void
find_loop (function *fn, marked_loop &m)
{
  if (!m.before || !m.body || m.copied)
    return;
  class loop *loop = gimple_bb (m.body)->loop_father;
  if (loop_outer (loop) != gimple_bb (m.before)->loop_father
      || !dominated_by_p (CDI_DOMINATORS, loop->header, gimple_bb (m.before)))
    return;
  if (fn->coroutine_component && suspends (fn, loop))
    m.why_not = LW_PROMISE_SUSPENDS;
  else
    m.loop = loop;
}

/* Shows under -fopt-info-loop-note how the annotations were read.  */
void
note_reading (const marked_loop &m, const lw_promise &promise, unsigned tags)
{
  if (!dump_enabled_p ())
    return;
  std::string text = clauses_of (promise);
  if (!text.empty ())
    text.insert (0, " ");
  if (m.loop->unroll)
    text += " unroll(" + std::to_string (m.loop->unroll) + ")";
  text += tags & TAG_FLATTEN ? " flatten" : "";
  text += tags & TAG_DISABLE ? " disable" : "";
  dump_printf_loc (MSG_NOTE, m.body, "loopwise: read%s\n",
                   text.empty () ? " nothing" : text.c_str ());
}

void
apply (function *fn, const marked_loop &m)
{
  class loop *loop = m.loop;
  unsigned unroll = loop->unroll ? 0 : argument (m.before, LOOP_UNROLL);
  if (unroll && !is_skipped (loop) && may_change (m.before, "assumed"))
    {
      loop->unroll = unroll;
      fn->has_unroll = true;
    }
  unsigned tags = argument (m.before, LOOP_TAGS);
  /* The checks stand in the way of flattening, which is no cause to warn.  */
  if (unsigned kept = options.check ? tags & ~TAG_FLATTEN : tags)
    set_tags (loop, tags_of (loop) | kept);
  lw_promise promise = promise_of (m);
  note_reading (m, promise, tags);
  if (lw_promise_binds (promise) || promise.avg
      || (loop->unroll && (options.trust & TRUST_UNROLL)))
    attach_promise (loop, promise, gimple_location (m.before),
                    gimple_bb (m.body), m.end ? gimple_bb (m.end) : nullptr);
}

/* Returns whether FN had any marker.  */
bool
bind (function *fn, bool with_simd)
{
  std::vector<marked_loop> loops = marked_loops (fn, with_simd);
  if (loops.empty ())
    return false;

  /* Attaching a promise changes the CFG, so every loop is found first.  */
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  for (marked_loop &m : loops)
    find_loop (fn, m);
  loop_optimizer_finalize ();
  free_dominance_info (CDI_DOMINATORS);

  for (const marked_loop &m : loops)
    if (m.loop)
      apply (fn, m);
    else if (m.before && lw_promise_binds (promise_of (m)))
      remark_refused (m.before, "assumed", m.why_not);
  for (const marked_loop &m : loops)
    for (gimple *marker : m.all)
      {
        gimple_stmt_iterator i = gsi_for_stmt (marker);
        gsi_remove (&i, true);
      }
  return true;
}

}

const step bind_step = { "lw-bind", PASS_POS_INSERT_AFTER, "tree-cfg",
                         [] (function *) { return true; },
                         [] (function *fn) {
                           bind (fn, false);
                           return 0u;
                         } };

/* The parts of a function that OpenMP outlines join the pipeline here.  */
const step bind_simd_step
    = { "lw-bind-simd", PASS_POS_INSERT_BEFORE, "tree-ssa",
        [] (function *) { return flag_openmp || flag_openmp_simd; },
        [] (function *fn) {
          return bind (fn, true) ? unsigned (TODO_rebuild_cgraph_edges) : 0;
        } };

}
