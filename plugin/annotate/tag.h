/* The requests that stay with a loop through inlining, copying and LTO.  */

#ifndef LOOPWISE_TAG_H
#define LOOPWISE_TAG_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/promise.h"
}

namespace loopwise
{

enum loop_tag : unsigned
{
  TAG_DISABLE = 1, /* #pragma loopwise disable  */
  TAG_FLATTEN = 2  /* #pragma loopwise flatten  */
};

unsigned tags_of (const class loop *loop);
void set_tags (class loop *loop, unsigned tags);

/* Whether LOOP or a loop around it is tagged TAG_DISABLE.  */
bool loop_disabled (const class loop *loop);

/* Makes PROMISE, which is satisfiable and written at PRAGMA_LOCATION, travel
   with LOOP.  Call it once for each loop, right after the CFG is built.
   BODY_START is entered exactly once for each start of LOOP's body.  */
void attach_promise (class loop *loop, const lw_promise &promise,
                     location_t pragma_location, basic_block body_start);

}

#endif
