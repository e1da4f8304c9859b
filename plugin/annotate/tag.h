/* The requests that stay with a loop through inlining, copying and LTO.  */

#ifndef LOOPWISE_TAG_H
#define LOOPWISE_TAG_H

#include "plugin/gcc.h"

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

}

#endif
