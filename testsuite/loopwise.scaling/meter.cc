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

/* Kilobytes taken since the last call.  The peak misses what fits in freed
   memory, and the collector's total what is not collected.  Their sum would
   count the collector's new pages twice.  */
long
growth ()
{
  static long last_peak, last_collected;
  rusage usage;
  getrusage (RUSAGE_SELF, &usage);
  long peak = usage.ru_maxrss - last_peak;
  long collected = timevar_ggc_mem_total / 1024 - last_collected;
  last_peak += peak;
  last_collected += collected;
  return MAX (peak, collected);
}

void
start_pass (void *data, void *)
{
  const opt_pass *pass = static_cast<opt_pass *> (data);
  bool run = pass->tv_id == TV_PLUGIN_RUN;
  long taken = growth ();
  if (running)
    kilobytes += taken;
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
