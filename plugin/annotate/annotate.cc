#define LOOPWISE_FRONT_END
#include "plugin/annotate/annotate.h"
#include "plugin/annotate/attribute.h"
#include "plugin/annotate/plant.h"
#include "plugin/annotate/pragma.h"

namespace loopwise
{

namespace
{

bool macro_is_due = false;

void
on_pragmas (void *, void *)
{
  const cpp_options *cpp = cpp_get_options (parse_in);
  macro_is_due = !cpp->preprocessed;
  /* These modes cope with an unknown pragma, but not with a registered one. */
  if (cpp->lang != CLK_ASM && !(flag_preprocess_only && cpp->directives_only))
    register_pragmas ();
}

/* The first file after the pragmas are registered is "<built-in>".  Until then
   -g3 is not ready to record a macro.  */
void
on_file (void *, void *)
{
  if (!macro_is_due)
    return;
  macro_is_due = false;
  cpp_force_token_locations (parse_in, BUILTINS_LOCATION);
  cpp_define (parse_in, "__LOOPWISE__=1");
  cpp_define (parse_in, "__LOOPWISE_ASSUME__=1");
  cpp_stop_forcing_token_locations (parse_in);
}

}

void
register_annotations (const char *plugin)
{
  if (!lang_GNU_C () && !lang_GNU_CXX ())
    return;
  register_callback (plugin, PLUGIN_PRAGMAS, on_pragmas, nullptr);
  register_callback (plugin, PLUGIN_INCLUDE_FILE, on_file, nullptr);
  register_callback (
      plugin, PLUGIN_ATTRIBUTES,
      [] (void *, void *) { register_attributes (); }, nullptr);
  register_callback (
      plugin, PLUGIN_PRE_GENERICIZE,
      [] (void *function, void *) { plant_markers (tree (function)); },
      nullptr);
}

}
