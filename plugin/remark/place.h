/* Where a loop or a statement stands in the user's source.  */

#ifndef LOOPWISE_REMARK_PLACE_H
#define LOOPWISE_REMARK_PLACE_H

#include "plugin/gcc.h"

namespace loopwise
{

/* The place of a remark.  For code from a library header, that is the user's
   call which leads there, if it is still known.  */
class remark_place : public dump_user_location_t
{
public:
  remark_place (gimple *stmt);
  remark_place (const dump_user_location_t &place);

  /* At PLACE, and as hot as BB.  */
  remark_place (location_t place, basic_block bb);

  /* Where the code itself is, if that is in a library.  */
  location_t in_library = UNKNOWN_LOCATION;
};

/* Whether E leads straight to a call that does not return.  */
bool is_fatal (edge e);

/* Where LOOP stands in the source.  Take it before rewriting the loop.  */
remark_place loop_place (class loop *loop);

/* " at line 33", " at line 33 of image.h" if the loop around STMT is in
   another file, or nothing if STMT has no place.  */
std::string at_line (gimple *stmt);

/* The function that CALL's loop calls, as its author sees it: push_back, and
   not what that calls in turn once it is inlined.  Null for a pointer.  */
tree written_callee (gcall *call);

}

#endif
