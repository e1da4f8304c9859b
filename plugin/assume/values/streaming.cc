/* Facts in LTO objects.  The passes that keep a fact from reaching too far run
   at link time, and the link may lack the plugin.  So a fact is streamed with
   an asm in its dead end.  To GCC it is then an ordinary branch, from which it
   learns only what is true behind it.  */

#include "plugin/assume/values/streaming.h"
#include "plugin/asm.h"
#include "plugin/assume/values/fact.h"

namespace loopwise
{

namespace
{

unsigned
unseal_facts (function *)
{
  remove_asms (seal_text);
  return 0;
}

}

void
seal_facts (function *fn)
{
  if (!facts_written () || !fn->cfg)
    return;
  push_cfun (fn);
  basic_block bb;
  FOR_EACH_BB_FN (bb, fn)
    if (is_unreachable (bb) && is_silenced (last_statement (bb)))
      add_volatile_asm (bb, seal_text);
  pop_cfun ();
}

const step unseal_facts_step
    = { "*lw-unseal", PASS_POS_INSERT_BEFORE, "tree-ehdisp",
        [] (function *) { return flag_generate_lto || in_lto_p; },
        unseal_facts };

}
