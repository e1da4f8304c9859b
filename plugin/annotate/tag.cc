/* A loop has no field for a plugin, and its number changes.  Tags live in bits
   of loop->constraints that GCC has no use for, but copies whenever it copies
   or inlines the loop.

   LTO does not stream that field.  For the journey the tags move to the high
   bits of the loop's likely bound, which is streamed and copied, and which no
   one relies on: a compiler without the plugin sees a loop that may be long,
   and lowers the bound when it learns better.  Objects outlive the plugin that
   wrote them, so docs/compatibility.md fixes the format of that seal.  */

#include "plugin/annotate/tag.h"
#include "plugin/assume/values/streaming.h"
#include "plugin/workarounds.h"

namespace loopwise
{

namespace
{

const unsigned all_tags = TAG_DISABLE | TAG_FLATTEN | TAG_PROMISED;
const unsigned constraint_shift = 24;

/* Hints lie between GCC's two bits and the tags, and in a bound below the
 * seal.  */
const unsigned hint_shift = 2, all_hints = (1u << LW_HINT_BITS) - 1;
static_assert (hint_shift + LW_HINT_BITS <= constraint_shift
                   && (LOOP_C_INFINITE | LOOP_C_FINITE) >> hint_shift == 0,
               "the fields overlap");

unsigned
hint_bits (const class loop *loop)
{
  return loop->constraints >> hint_shift & all_hints;
}

/* A seal is 32 bits above GCC's own bounds, which come from types of at most
   128 bits.  Its fields, from the top: the magic number, 8 tags, and 8 bits
   for the version less 1.  */
const unsigned seal_shift = 128;
const unsigned seal_magic = 0x4c57;
const unsigned seal_version = 1;

unsigned
seal_of (unsigned tags)
{
  return seal_magic << 16 | tags << 8 | (seal_version - 1);
}

unsigned
version_of (unsigned seal)
{
  return (seal & 0xff) + 1;
}

/* Every version has TAG_DISABLE in the same place.  To ignore any other tag
   only loses an optimisation.  */
unsigned
tags_in_seal (unsigned seal)
{
  return seal >> 8
         & (version_of (seal) == seal_version ? all_tags : TAG_DISABLE);
}

void
add_tags (class loop *loop, unsigned tags)
{
  loop_constraint_set (loop, tags << constraint_shift);
}

bool
has_loops (function *fn)
{
  return loops_for_fn (fn) && number_of_loops (fn) > 1;
}

/* The loops inside a disabled one stay so when it is unrolled away.  */
void
disable_inner_loops (function *fn)
{
  for (class loop *loop : loops_of (fn))
    if (tags_of (loop_outer (loop)) & TAG_DISABLE)
      add_tags (loop, TAG_DISABLE);
}

/* Identical code folding compares neither tags nor iteration bounds.  */
unsigned
protect_tags (function *fn)
{
  disable_inner_loops (fn);
  for (class loop *loop : loops_of (fn))
    if (tags_of (loop))
      bar_code_folding (fn);
  return 0;
}

void
seal_tags ()
{
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
  if (node->get_fun () && has_loops (node->get_fun ()))
    for (class loop *loop : loops_of (node->get_fun ()))
      if (tags_of (loop) || hint_bits (loop))
        set_likely_bound (
            loop,
            wi::lshift (widest_int (seal_of (tags_of (loop))), seal_shift)
                | hint_bits (loop));
}

void
unseal_tags (class loop *loop)
{
  widest_int bound;
  if (!get_likely_max_loop_iterations (loop, &bound))
    return;
  widest_int seal = wi::lrshift (bound, seal_shift);
  if (wi::lrshift (seal, 16) != seal_magic)
    return;
  add_tags (loop, tags_in_seal (seal.to_uhwi ()));
  if (version_of (seal.to_uhwi ()) == seal_version)
    set_hints (loop, lw_unpack_hints (bound.ulow () & all_hints));
  loop->any_likely_upper_bound = loop->any_upper_bound;
  loop->nb_iterations_likely_upper_bound = loop->nb_iterations_upper_bound;
}

unsigned
restore_tags (function *fn)
{
  for (class loop *loop : loops_of (fn))
    unseal_tags (loop);
  disable_inner_loops (fn);
  return 0;
}

/* Interchange passes over a loop that has any constraint.  */
unsigned
clear_tags (function *fn)
{
  for (class loop *loop : loops_of (fn))
    {
      set_tags (loop, 0);
      set_hints (loop, {});
    }
  return 0;
}

void
seal_functions ()
{
  seal_tags ();
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
  if (node->get_fun ())
    seal_facts (node->get_fun ());
}

/* Runs last of those that look at functions before they are streamed.  */
class seal_pass : public ipa_opt_pass_d
{
public:
  seal_pass ()
      : ipa_opt_pass_d ({ IPA_PASS, "*lw-seal", OPTGROUP_NONE, TV_PLUGIN_RUN,
                          0, 0, 0, 0, 0 },
                        g, seal_functions, nullptr, nullptr, nullptr, nullptr,
                        nullptr, 0, nullptr, nullptr)
  {
  }

  bool
  gate (function *) final
  {
    return flag_generate_lto && !in_lto_p;
  }
};

}

const step protect_tags_step = { "lw-protect", PASS_POS_INSERT_BEFORE,
                                 "tree-mergephi1", has_loops, protect_tags };
const step restore_tags_step = { "lw-restore", PASS_POS_INSERT_BEFORE,
                                 "tree-ehdisp", has_loops, restore_tags };
const step clear_tags_step = { "lw-untag", PASS_POS_INSERT_BEFORE,
                               "tree-linterchange", has_loops, clear_tags };

void
register_tag_streaming (const char *plugin)
{
  register_pass_info info
      = { new seal_pass, "comdats", 1, PASS_POS_INSERT_AFTER };
  register_callback (plugin, PLUGIN_PASS_MANAGER_SETUP, nullptr, &info);
}

unsigned
tags_of (const class loop *loop)
{
  return loop->constraints >> constraint_shift & all_tags;
}

void
set_tags (class loop *loop, unsigned tags)
{
  loop_constraint_clear (loop, all_tags << constraint_shift);
  add_tags (loop, tags);
}

lw_hints
hints_of (const class loop *loop)
{
  return lw_unpack_hints (hint_bits (loop));
}

void
set_hints (class loop *loop, const lw_hints &hints)
{
  loop_constraint_clear (loop, all_hints << hint_shift);
  loop_constraint_set (loop, lw_pack_hints (&hints) << hint_shift);
}

bool
loop_disabled (const class loop *loop)
{
  for (; loop; loop = loop_outer (loop))
    if (tags_of (loop) & TAG_DISABLE)
      return true;
  return false;
}

}
