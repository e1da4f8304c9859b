#define LOOPWISE_FRONT_END
#include "plugin/annotate/annotate.h"
#include "plugin/annotate/attribute.h"
#include "plugin/annotate/plant.h"
#include "plugin/annotate/pragma.h"

namespace loopwise
{

void
register_annotations (const char *plugin)
{
  if (!lang_GNU_C () && !lang_GNU_CXX ())
    return;
  register_callback (
      plugin, PLUGIN_PRAGMAS,
      [] (void *, void *) {
        /* Preprocessed input has no macros, and its lexer takes no new one. */
        if (!cpp_get_options (parse_in)->preprocessed)
          cpp_define (parse_in, "__LOOPWISE__=1");
        register_pragmas ();
      },
      nullptr);
  register_callback (
      plugin, PLUGIN_ATTRIBUTES,
      [] (void *, void *) { register_attributes (); }, nullptr);
  register_callback (
      plugin, PLUGIN_PRE_GENERICIZE,
      [] (void *function, void *) { plant_markers (tree (function)); },
      nullptr);
}

}
