/* Puts GIMPLE values and references back into the user's words.  */

#ifndef LOOPWISE_REMARK_NAME_H
#define LOOPWISE_REMARK_NAME_H

#include "plugin/remark/phrase.h"

namespace loopwise
{

/* VALUE, an SSA name, a declaration or a memory reference, as the user would
   write it: "n", "im->size", "v[y * w + x]", "v.size ()".  It has no text if
   it is made from something that has no name, or is too long for a remark.  */
phrase user_phrase (tree value);

/* The text of that, or "..." if it has none.  */
std::string user_name (tree value);

/* "'TEXT'" if WORDS has a text that is short enough, and else OTHERWISE.  */
std::string quoted (const phrase &words, const char *otherwise);

}

#endif
