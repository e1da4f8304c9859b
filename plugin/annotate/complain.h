/* Diagnostics about annotations.  A mistake in one of ours is an error.  One
   in another vendor's is a warning, since GCC alone would accept the file.  */

#ifndef LOOPWISE_COMPLAIN_H
#define LOOPWISE_COMPLAIN_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/spelling.h"
}

namespace loopwise
{

/* Warns that a pragma has no effect, whoever's it is.  */
template <typename... Arguments>
void
warn_ignored (lw_spelling spelling, rich_location *at, const char *format,
              Arguments... arguments)
{
  std::string whole = std::string ("ignoring %<#pragma %s%>: ") + format;
  warning_at (at, OPT_Wpragmas, whole.c_str (), lw_spelling_name (spelling),
              arguments...);
}

template <typename... Arguments>
void
complain (lw_spelling spelling, rich_location *at, const char *format,
          Arguments... arguments)
{
  std::string whole = std::string ("%s: ") + format;
  if (spelling == LW_PRAGMA_LOOPWISE)
    error_at (at, whole.c_str (), "loopwise", arguments...);
  else
    warn_ignored (spelling, at, format, arguments...);
}

template <typename... Arguments>
void
complain (lw_spelling spelling, location_t at, const char *format,
          Arguments... arguments)
{
  rich_location place (line_table, at);
  complain (spelling, &place, format, arguments...);
}

/* Adds EXPR, written at AT, to REQUEST; or complains and returns false.  */
bool add_argument (lw_request &request, lw_spelling spelling, lw_role role,
                   tree expr, location_t at);

}

#endif
