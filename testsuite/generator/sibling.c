/* Spells loops side by side.  A sibling is the nest's own loop at that level
   over again, so it shares the counter, the bounds, the bases and the sums,
   but it may be shallower, triangular, or of another length or step, and may
   write what its neighbour reads.  */

#include <string.h>

#include "nest.h"

/* Labels must be unique, and the inputs keep only the original's promises.  */
static void
vary_level (nest *n, int depth)
{
  level *l = &n->levels[depth];
  if (l->form >= UP_GOTO && l->form <= UP_RANGE)
    l->form = UP_BELOW;
  else if (l->form == UP_BELOW && chance (15))
    l->form = UP_THROUGH;
  l->min = l->max = l->multiple = 0;
  l->is_simd = l->is_ivdep = false;
  if (chance (70))
    l->unroll = 0;
  if (depth > 0 && chance (20))
    l->is_triangular = !l->is_triangular;
  if (chance (20))
    l->high = n->width;
  if (l->form != UP_IN_BLOCKS && chance (n->theme == STEPS ? 30 : 4))
    l->step = n->stride;
}

static const char *
spell_sibling (nest *n, int depth)
{
  nest original = *n;
  if (chance (50))
    n->depth = depth + 1 + below (n->depth - depth);
  for (int d = depth; d < n->depth; d++)
    vary_level (n, d);
  if (n->streams[0].walk == LOOP_POINTER)
    n->streams[0].walk = INDEXED;
  if (chance (40))
    n->first_written = below (n->stream_count);

  const char *code = spell_loop (n, depth);
  n->depth = original.depth;
  n->first_written = original.first_written;
  memcpy (n->levels, original.levels, sizeof n->levels);
  memcpy (n->streams, original.streams, sizeof n->streams);
  return code;
}

const char *
spell_loops (nest *n, int depth)
{
  int count = 0;
  if (n->spare_loops > 0 && chance (depth == 0 && n->depth > 1 ? 20 : 75))
    count = n->spare_loops > 1 && chance (35) ? 2 : 1;
  n->spare_loops -= count;

  const char *code = spell_loop (n, depth);
  for (; count > 0; count--)
    {
      const char *sibling = spell_sibling (n, depth);
      const char *between = spell_between_siblings (n, depth);
      code = chance (50) ? text ("%s%s%s", code, between, sibling)
                         : text ("%s%s%s", sibling, between, code);
    }
  return code;
}
