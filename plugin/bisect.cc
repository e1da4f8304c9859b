#include "plugin/bisect.h"
#include "plugin/annotate/tag.h"
#include "plugin/observe/source-loops.h"
#include "plugin/options.h"
#include "plugin/remark/library.h"

namespace loopwise
{

namespace
{

unsigned changes;

/* Whether TAIL is the end of WHOLE, from its start or from after SEPARATOR. */
bool
is_tail (const std::string &tail, const std::string &whole,
         const std::string &separator)
{
  std::string end = separator + tail;
  return tail == whole
         || (end.size () <= whole.size ()
             && whole.compare (whole.size () - end.size (), end.size (), end)
                    == 0);
}

bool
is_named (location_t place)
{
  expanded_location at = expand_location (place);
  auto names_it = [&] (const skipped &s) {
    return s.line && s.line == unsigned (at.line)
           && (is_tail (s.name, at.file, "/")
               || is_tail (s.name, full_path (at.file), "/"));
  };
  return at.file
         && std::any_of (options.skip.begin (), options.skip.end (), names_it);
}

bool
is_named (const remark_place &place)
{
  return is_named (place.get_location_t ()) || is_named (place.in_library);
}

bool
is_named (tree function)
{
  auto names_it = [function] (const skipped &s) {
    return !s.line
           && (s.name == function_name (function)
               || is_tail (s.name, qualified_name (function), "::"));
  };
  return std::any_of (options.skip.begin (), options.skip.end (), names_it);
}

unsigned
skip (function *fn)
{
  loop_optimizer_init (AVOID_CFG_MODIFICATIONS);
  for (class loop *loop : loops_of (fn, LI_INCLUDE_ROOT))
    if (is_skipped (loop))
      set_tags (loop, tags_of (loop) | TAG_DISABLE);
  loop_optimizer_finalize ();
  return 0;
}

bool
has_skips (function *fn)
{
  return !options.skip.empty () && loops_for_fn (fn);
}

}

bool
is_skipped (class loop *loop)
{
  if (options.skip.empty ())
    return false;
  if (!loop_outer (loop))
    return is_named (current_function_decl);

  /* Which test a remark names depends on the pass.  */
  for (edge e : get_loop_exit_edges (loop))
    if (e->src->loop_father == loop && last_statement (e->src)
        && is_named (remark_place (last_statement (e->src))))
      return true;
  return is_named (loop_place (loop)) || is_skipped (loop_outer (loop));
}

bool
count_change (const remark_place &place)
{
  if (changes == options.limit)
    return false;
  if (++changes == options.limit)
    remark_done (place, "limit: change " + std::to_string (changes)
                            + ", the last, is here, in '"
                            + function_name (current_function_decl) + "'");
  return true;
}

bool
may_change (const remark_place &place, const char *verb)
{
  if (count_change (place))
    return true;
  remark_refused (place, verb, LW_LIMIT_REACHED);
  return false;
}

const step skip_step
    = { "lw-skip", PASS_POS_INSERT_AFTER, "tree-cfg", has_skips, skip };
const step skip_inlined_step
    = { "lw-reskip", PASS_POS_INSERT_BEFORE, "tree-ehdisp", has_skips, skip };

}
