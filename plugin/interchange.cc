#include "plugin/interchange.h"
#include "plugin/annotate/tag.h"
#include "plugin/growth.h"
#include "plugin/unroll/short-nest.h"

namespace loopwise
{

namespace
{

/* The version of each SSA name that a fragile loop defines, with the number of
   that loop.  GCC takes one function at a time through these passes.  */
std::vector<std::pair<unsigned, int>> watched;

bool
is_known_safe (class loop *loop, definedness_map &definedness)
{
  description d;
  d.definedness = &definedness;
  const lw_analysis *analysis = loop->inner ? nullptr : analyse_nest (d, loop);
  return analysis && lw_is_safe_as_it_is (analysis);
}

/* The innermost loop in which NAME is defined, or null.  */
class loop *
loop_defining (tree name)
{
  gimple *def = name ? SSA_NAME_DEF_STMT (name) : nullptr;
  return def && gimple_bb (def) ? gimple_bb (def)->loop_father : nullptr;
}

bool
may_move_after_interchange (function *fn)
{
  return flag_loop_interchange && is_changed (fn);
}

unsigned
watch_fragile (function *fn)
{
  unsigned version;
  tree name;
  watched.clear ();
  FOR_EACH_SSA_NAME (version, name, fn)
    for (class loop *loop = loop_defining (name); loop && loop_outer (loop);
         loop = loop_outer (loop))
      if (is_fragile (loop))
        watched.emplace_back (version, loop->num);
  return 0;
}

unsigned
shield_fragile (function *fn)
{
  for (const auto &value : watched)
    {
      class loop *now = loop_defining (ssa_name (value.first));
      class loop *loop = get_loop (fn, value.second);
      if (now && loop && now != loop && !flow_loop_nested_p (loop, now))
        {
          loop->dont_vectorize = true;
          loop->force_vectorize = false;
        }
    }
  watched.clear ();
  return 0;
}

}

void
mark_fragile_loops (function *fn)
{
  if (!flag_loop_interchange)
    return;
  definedness_map definedness (fn);
  for (class loop *loop : loops_of (fn))
    if (!is_fragile (loop) && !is_known_safe (loop, definedness))
      mark_fragile (loop);
}

const step watch_fragile_step
    = { "*lw-watch", PASS_POS_INSERT_BEFORE, "tree-linterchange",
        may_move_after_interchange, watch_fragile };
const step shield_fragile_step
    = { "*lw-reshield", PASS_POS_INSERT_AFTER, "tree-linterchange",
        may_move_after_interchange, shield_fragile };

}
