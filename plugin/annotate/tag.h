/* The requests that stay with a loop through inlining, copying and LTO.  */

#ifndef LOOPWISE_TAG_H
#define LOOPWISE_TAG_H

#include "plugin/pass.h"

extern "C"
{
#include "lib/record/hints.h"
}

namespace loopwise
{

enum loop_tag : unsigned
{
  TAG_DISABLE = 1, /* #pragma loopwise disable  */
  TAG_FLATTEN = 2, /* #pragma loopwise flatten  */
  TAG_PROMISED = 4 /* A promise about it has been relied on.  */
};

/* Tags can be read until GCC's loop interchange.  */
unsigned tags_of (const class loop *loop);
void set_tags (class loop *loop, unsigned tags);

/* What a record says of LOOP travels in the same way.  */
lw_hints hints_of (const class loop *loop);
void set_hints (class loop *loop, const lw_hints &hints);

/* Whether LOOP or a loop around it is tagged TAG_DISABLE.  */
bool loop_disabled (const class loop *loop);

/* Registers the pass that writes tags into LTO objects.  */
void register_tag_streaming (const char *plugin);

/* After early inlining, after all inlining, and after the last reader.  */
extern const step protect_tags_step, restore_tags_step, clear_tags_step;

}

#endif
