/* A plugin that writes to the file -fplugin-arg-stopwatch-file the processor
   time, in milliseconds, of other plugins' passes and of the clean-ups that
   follow them.  -ftime-report cannot tell: it counts in hundredths of a
   second, leaves out the analyses that a pass calls, and adds its own cost to
   every plugin event.  */

#include "gcc-plugin.h"

#include "tree-pass.h"

int plugin_is_GPL_compatible;

namespace
{

bool running;
double total;

void
set_running (bool run)
{
  if (run == running)
    return;
  timespec now;
  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  total += (run ? -1 : 1) * (now.tv_sec * 1e3 + now.tv_nsec / 1e6);
  running = run;
}

void
start_pass (void *pass, void *)
{
  set_running (static_cast<opt_pass *> (pass)->tv_id == TV_PLUGIN_RUN);
}

void
finish (void *, void *name)
{
  set_running (false);
  if (FILE *file = fopen (static_cast<char *> (name), "w"))
    {
      fprintf (file, "%.3f\n", total);
      fclose (file);
    }
}

}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  if (plugin->argc != 1)
    return 1;
  register_callback (plugin->base_name, PLUGIN_PASS_EXECUTION, start_pass,
                     nullptr);
  register_callback (plugin->base_name, PLUGIN_FINISH, finish,
                     plugin->argv[0].value);
  return 0;
}
