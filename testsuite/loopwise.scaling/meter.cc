/* A plugin that has Callgrind count only the passes of other plugins and the
   clean-ups that follow them, and prints the memory that they take.  It ends
   the compilation before the vectoriser, as GCC's later passes are slow on a
   huge function.  */

#include "gcc-plugin.h"

#include "tree-pass.h"

#include <sys/resource.h>
#include <valgrind/callgrind.h>

int plugin_is_GPL_compatible;

namespace
{

bool running;
long kilobytes;

/* Collected memory is counted as it is handed out, the rest by its peak.  */
long
kilobytes_so_far ()
{
  rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss + timevar_ggc_mem_total / 1024;
}

void
start_pass (void *data, void *)
{
  const opt_pass *pass = static_cast<opt_pass *> (data);
  bool run = pass->tv_id == TV_PLUGIN_RUN;
  if (run != running)
    kilobytes += (run ? -1 : 1) * kilobytes_so_far ();
  if (run && !running)
    CALLGRIND_START_INSTRUMENTATION;
  if (running && !run)
    CALLGRIND_STOP_INSTRUMENTATION;
  running = run;

  if (pass->tv_id == TV_TREE_LOOP_IVCANON || pass->type == RTL_PASS)
    {
      printf ("kilobytes: %ld\n", kilobytes);
      exit (0);
    }
}

}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback (plugin->base_name, PLUGIN_PASS_EXECUTION, start_pass,
                     nullptr);
  return 0;
}
