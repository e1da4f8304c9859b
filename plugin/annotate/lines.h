/* Watches the first token of each line, which is the only view of the source
   that a plugin has ahead of the parser.  It sees "#pragma" lines, but no
   _Pragma operator.  */

#ifndef LOOPWISE_LINES_H
#define LOOPWISE_LINES_H

#include "plugin/annotate/complain.h"

namespace loopwise
{

void watch_lines ();

/* The token after the loop pragma at PRAGMA; CPP_EOF if that is not known.  */
cpp_ttype token_after (location_t pragma);

/* "loop" of "clang loop"; for the others, the whole name.  */
const char *last_word (lw_spelling spelling);

}

#endif
