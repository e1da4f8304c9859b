/* The loops of a function as its author wrote them, and the names by which a
   record knows them.  */

#ifndef LOOPWISE_OBSERVE_SOURCE_LOOPS_H
#define LOOPWISE_OBSERVE_SOURCE_LOOPS_H

#include "plugin/gcc.h"

namespace loopwise
{

/* FILE from the root, with no link or '..' in it.  */
std::string full_path (const char *file);

/* The name of FUNCTION with its class and namespace.  */
std::string qualified_name (tree function);

/* Whether EXIT is taken when the condition of its loop fails, and not from the
   body.  The CFG must be new.  */
bool is_end_of (class loop *loop, edge exit);

/* Whether EXIT may lie in an OpenMP region inside LOOP, which will become a
   function of its own.  */
bool may_be_outlined (class loop *loop, edge exit);

/* Where the condition of LOOP is written, even if that is in a library.  */
expanded_location written_place (class loop *loop);

/* The loops of FN that have a place and can be counted, in the order of the
   source.  Its CFG must be new.  */
std::vector<class loop *> source_loops (function *fn);

}

#endif
