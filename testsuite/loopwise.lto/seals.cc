/* A plugin that stands in for other releases of loopwise.  With the argument
   `write=HEX' or `write=HEX:HINTS' it gives every loop that seal; with none it
   prints the seals of the loops that it is handed.  */

#include "plugin/gcc.h"

int plugin_is_GPL_compatible;

namespace
{

const unsigned seal_shift = 128;

/* Waits for the first pass after the early optimisations.  */
void
write_seals (void *pass, void *seal)
{
  if (strcmp (static_cast<opt_pass *> (pass)->name, "remove_symbols") != 0)
    return;
  char *rest;
  widest_int word = strtoul (static_cast<char *> (seal), &rest, 16);
  widest_int hints = *rest == ':' ? strtoul (rest + 1, nullptr, 16) : 0;
  cgraph_node *node;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY (node)
  for (class loop *loop : loopwise::loops_of (node->get_fun ()))
    loopwise::set_likely_bound (loop, wi::lshift (word, seal_shift) | hints);
}

void
print_seals (void *, void *)
{
  widest_int bound;
  for (class loop *loop : loopwise::loops_of (cfun))
    if (get_likely_max_loop_iterations (loop, &bound))
      fprintf (stderr, "seal %x\n",
               unsigned (wi::lrshift (bound, seal_shift).to_uhwi ()));
}

}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  if (plugin->argc)
    register_callback (plugin->base_name, PLUGIN_PASS_EXECUTION, write_seals,
                       plugin->argv[0].value);
  else
    register_callback (plugin->base_name, PLUGIN_ALL_PASSES_START, print_seals,
                       nullptr);
  return 0;
}
