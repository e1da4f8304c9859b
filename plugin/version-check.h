/* Whether the running GCC is the one that the plugin was built for.  */

#ifndef LOOPWISE_VERSION_CHECK_H
#define LOOPWISE_VERSION_CHECK_H

#include "plugin/gcc.h"

namespace loopwise
{

/* True if PLUGIN can run in the GCC that RUNNING describes.  Otherwise gives
   one error, and nothing more of GCC may be used: its symbols are weak
   references (see link.sh), which may be null.  */
bool check_gcc_version (const plugin_name_args &plugin,
                        const plugin_gcc_version &running);

}

#endif
