/* Turns each promise into facts, or in check mode into tests.

   This happens among the early passes: late enough that iterators have become
   pointers, and before the function is inlined elsewhere or streamed, so that
   no promise has to travel further.  Header copying, which makes the test that
   a min removes, comes later still.  */

#include "plugin/assume/assume.h"
#include "plugin/annotate/marker.h"
#include "plugin/annotate/tag.h"
#include "plugin/arithmetic.h"
#include "plugin/assume/check.h"
#include "plugin/assume/obstacle.h"
#include "plugin/assume/rewrite.h"
#include "plugin/assume/blocks.h"
#include "plugin/bisect.h"
#include "plugin/options.h"

namespace loopwise
{

namespace
{

struct candidate
{
  marked_promise marked;
  loop_shape shape;
  lw_clause contradicted;
};

lw_clause
warn_if_contradicted (const marked_promise &marked, const loop_shape &shape)
{
  const written_promise &written = marked.written;
  uint64_t count;
  if (!constant_count (marked, shape, &count))
    return LW_NO_CLAUSE;
  lw_clause broken = lw_promise_broken_by (written.promise, count);
  if (broken)
    warning_n (written.pragma_place, 0, count,
               "loop runs %s time, which contradicts %qs%s",
               "loop runs %s times, which contradicts %qs%s",
               std::to_string (count).c_str (),
               clause_text (written.promise, broken).c_str (),
               options.check ? "" : "; promise ignored");
  return broken;
}

/* Why no part of C's promise can be used, if so.  */
obstacle
unusable (const candidate &c)
{
  if (!options.enabled (ASSUME))
    return { LW_PROMISE_SWITCHED_OFF, "" };
  if (c.contradicted)
    return { LW_PROMISE_CONTRADICTED,
             clause_text (c.marked.written.promise, c.contradicted) };
  if (!c.shape.loop)
    return { LW_PROMISE_NO_LOOP, "" };
  if (loop_disabled (c.shape.loop))
    return { LW_DISABLED, "" };
  return {};
}

/* Fills in LOOP's gap and TREES, or says why there is none.  WAY_OUT is any
   way out of SHAPE other than its condition.  */
obstacle
find_gap (const loop_shape &shape, const obstacle &way_out,
          const definedness_map &definedness, lw_promised_loop &loop,
          gap_trees &trees)
{
  if (shape.ends.empty ())
    return { LW_PROMISE_NO_CONDITION, "" };
  gcond *test = shape.only_test ();
  std::vector<gimple *> invariants;
  obstacle unstable
      = test ? instability (shape.loop, test, definedness, invariants)
             : obstacle{};

  /* A call in the condition is better explained as a value that varies.  */
  if (way_out && unstable.why != LW_PROMISE_BOUND_VARIES)
    return way_out;
  if (unstable)
    return unstable;
  if (!invariants.empty ())
    {
      hoist (shape.loop, invariants);
      scev_reset_htab ();
    }
  if (!test || !describe_gap (shape, loop.gap, trees))
    return { LW_PROMISE_NOT_COUNTED, "" };
  return {};
}

loop_rewrite
plan (const candidate &c, const definedness_map &definedness,
      const dump_user_location_t &place)
{
  const lw_promise &promise = c.marked.written.promise;
  obstacle way_out = other_way_out (c.shape);
  lw_promised_loop loop = {};
  loop.tests_first = c.shape.tests_first ();
  loop.head_copies = c.shape.head_copies ();
  loop.sole_way_out = !way_out && !c.shape.ends.empty ();
  loop.may_spin = may_spin (c.shape.loop);
  loop.for_size = optimize_size;
  loop.in_blocks = may_run_in_blocks (c.shape.loop);

  /* The code may yet be inlined where GCC would not multiply instead.  */
  loop.divide_bits = divide_instruction_width ();
  gap_trees trees = {};
  obstacle no_gap = find_gap (c.shape, way_out, definedness, loop, trees);
  loop.no_gap = no_gap.why;
  loop.limit = no_gap ? LW_NO_MAX : known_limit (c.shape);

  lw_count_facts facts = lw_count_facts_of (&loop, promise);
  std::string used = clauses_of (facts.used);
  if (!used.empty ())
    remark_done (place, "assumed " + used);
  if (facts.rest)
    remark_refused (place, "assumed", facts.rest,
                    no_gap ? no_gap.subject : user_name (trees.counter));

  /* The loops around this one need to know now that it finishes.  */
  if (promise.max != LW_NO_MAX)
    record_niter_bound (c.shape.loop, promise.max, false, true);
  set_tags (c.shape.loop, tags_of (c.shape.loop) | TAG_PROMISED);
  return loop_rewrite (c.shape, loop.gap, trees, facts);
}

void
rely_on (std::vector<candidate> &candidates)
{
  auto depth = [] (const candidate &c) {
    return c.shape.loop ? loop_depth (c.shape.loop) : 0;
  };
  std::stable_sort (candidates.begin (), candidates.end (),
                    [&] (const candidate &a, const candidate &b) {
                      return depth (a) > depth (b);
                    });

  definedness_map definedness (cfun);
  std::vector<loop_rewrite> rewrites;
  for (const candidate &c : candidates)
    {
      auto place = dump_user_location_t::from_location_t (
          c.marked.written.loop_place);
      if (obstacle refused = unusable (c))
        remark_refused (place, "assumed", refused.why, refused.subject);
      else if (may_change (place, "assumed"))
        rewrites.push_back (plan (c, definedness, place));
    }
  for (auto stage :
       { &loop_rewrite::find_extensions, &loop_rewrite::add_counters,
         &loop_rewrite::change_tests })
    for (loop_rewrite &rewrite : rewrites)
      (rewrite.*stage) ();
  update_ssa (TODO_update_ssa);
  for (loop_rewrite &rewrite : rewrites)
    rewrite.dissolve_old_headers ();
  for (loop_rewrite &rewrite : rewrites)
    rewrite.state_facts ();
}

std::vector<candidate>
candidates_in (function *fn)
{
  std::vector<marked_promise> promises = find_markers (fn);
  for (const marked_promise &marked : promises)
    split_at_body (marked);
  std::vector<candidate> candidates;
  for (const marked_promise &marked : promises)
    {
      loop_shape shape = shape_of (marked);
      candidates.push_back (
          { marked, shape, warn_if_contradicted (marked, shape) });
    }
  return candidates;
}

unsigned
assume (function *fn)
{
  if (find_markers (fn).empty ())
    return 0;
  loop_optimizer_init (LOOPS_NORMAL | LOOPS_HAVE_RECORDED_EXITS);
  scev_initialize ();
  std::vector<candidate> candidates = candidates_in (fn);
  if (!options.check)
    {
      for (const candidate &c : candidates)
        remove_markers (c.marked);
      if (optimize && !optimize_debug)
        rely_on (candidates);
    }
  scev_finalize ();
  loop_optimizer_finalize ();

  if (options.check)
    {
      free_dominance_info (CDI_DOMINATORS);
      for (const candidate &c : candidates)
        {
          if (lw_promise_binds (c.marked.written.promise))
            check_promise (c.marked);
          remove_markers (c.marked);
        }
      mark_virtual_operands_for_renaming (fn);
    }
  loops_state_set (fn, LOOPS_NEED_FIXUP);
  return TODO_update_ssa | TODO_cleanup_cfg;
}

bool
any_promise (function *)
{
  return markers_placed ();
}

}

const step assume_step = { "lw-assume", PASS_POS_INSERT_BEFORE,
                           "tree-mergephi1", any_promise, assume };
const step assume_unoptimised_step
    = { "lw-unmark", PASS_POS_INSERT_BEFORE, "tree-release_ssa", any_promise,
        assume };

}
