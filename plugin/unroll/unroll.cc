/* The pass that unrolls short loops, from the inside out.  It runs ahead of
   SRA, so that a local array which such a loop indexes becomes scalars.  */

#include "plugin/unroll/unroll.h"
#include "plugin/bisect.h"
#include "plugin/growth.h"
#include "plugin/heat.h"
#include "plugin/nest/read/target.h"
#include "plugin/silence.h"
#include "plugin/unroll/exposed.h"
#include "plugin/unroll/short-nest.h"
#include "plugin/unroll/steps.h"

namespace loopwise
{

namespace
{

void
consider (class loop *loop, const definedness_map &definedness,
          short_loops &chosen)
{
  lw_unrolling u = choose_unrolling (loop, definedness);
  if (!u.trips || !u.exact)
    return;
  if (u.why)
    return remark_refused (loop_place (loop), "flattened", u.why);
  if (!may_change (loop_place (loop), "flattened"))
    return;
  take_unrolling (loop, u);
  chosen[loop->num] = u.trips;
}

/* Chooses among the short loops that are not yet in SEEN.  */
short_loops
choose (std::set<int> &seen)
{
  std::vector<class loop *> fresh;
  short_loops chosen;
  for (class loop *loop : loops_of (cfun))
    if (is_short (loop) && seen.insert (loop->num).second)
      fresh.push_back (loop);
  if (fresh.empty ())
    return chosen;

  normal_loops normal;
  definedness_map definedness (cfun);
  std::vector<int> numbers;
  for (class loop *loop : loops_of (cfun))
    if (std::count (fresh.begin (), fresh.end (), loop) && is_short (loop))
      numbers.push_back (loop->num);
  std::stable_sort (numbers.begin (), numbers.end (), [] (int a, int b) {
    return loop_depth (get_loop (cfun, a)) > loop_depth (get_loop (cfun, b));
  });
  for (int number : numbers)
    consider (get_loop (cfun, number), definedness, chosen);
  return chosen;
}

unsigned
execute (function *)
{
  std::set<int> seen;
  for (short_loops chosen; !(chosen = choose (seen)).empty ();)
    unroll_completely (chosen);
  return seen.empty () ? 0 : TODO_cleanup_cfg;
}

}

/* The bound may date from before header copying, and so be one too high.  */
bool
is_short (class loop *loop)
{
  HOST_WIDE_INT latches = get_max_loop_iterations_int (loop);
  return !loop->inner && latches > 0 && latches <= LW_LONG_LOOP;
}

lw_unrolling
choose_unrolling (class loop *loop, const definedness_map &definedness)
{
  description d;
  d.definedness = &definedness;
  estimate_numbers_of_iterations (loop);
  const lw_analysis *analysis = analyse_short_nest (d, loop);
  lw_policy policy = read_policy ();
  return analysis ? lw_choose_unrolling (analysis, heat_of (loop), &policy)
                  : lw_unrolling{};
}

void
take_unrolling (class loop *loop, const lw_unrolling &u)
{
  remark_done (loop_place (loop), std::string ("flattened by unrolling ")
                                      + (u.exact ? "all " : "up to ")
                                      + std::to_string (u.trips) + " trips");
  silence_accesses (loop);
  spend_growth (u.growth);
}

/* GCC's own pass obeys a loop's 'unroll', and passes over one that is marked
   for the vectoriser.  So it changes only the loops that are chosen.  */
void
unroll_completely (const short_loops &chosen)
{
  static opt_pass *unroller = make_pass_complete_unrolli (g);

  /* The unroller counts the other loops again before it deletes those that
     have become dead, and would warn of their absurd counts.  */
  for (class loop *loop : loops_of (cfun))
    loop->warned_aggressive_loop_optimizations = true;

  std::vector<int> barred;
  for (class loop *loop : loops_of (cfun))
    if (chosen.count (loop->num))
      {
        loop->unroll = chosen.at (loop->num);
        expose_loops_around (loop);
      }
    else if (!loop->force_vectorize)
      {
        loop->force_vectorize = true;
        barred.push_back (loop->num);
      }
  unroller->execute (cfun);
  for (int number : barred)
    if (class loop *loop = get_loop (cfun, number))
      loop->force_vectorize = false;
  for (const auto &item : chosen)
    if (class loop *loop = get_loop (cfun, item.first))
      loop->unroll = 0;
}

const step unroll_step
    = { "lw-unroll", PASS_POS_INSERT_BEFORE, "tree-sra", may_unroll, execute };

}
