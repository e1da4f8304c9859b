/* Spells bounds checks: a test of an index or a cursor against a limit, and
   what happens when it fails.  */

#include "nest.h"

static const char *
failure (nest *n, int depth)
{
  const stream *s = &n->streams[below (n->stream_count)];
  const char *sign = WORD (">=", ">=", ">=", ">=", ">", "==", "==", "<", "<=");
  const char *limit = value_of (n, n->limit);
  bool is_inside = depth == n->depth;
  if (is_inside && s->home != VECTOR
      && (s->walk == CURSOR || s->walk == FIELD_CURSOR))
    return text ("q%d %s first%d + `NEAR (`%s`)`", s->number, sign, s->number,
                 limit);
  if (chance (10))
    limit = n->levels[0].counter;
  bool has_index
      = s->walk == INDEXED
        || (is_inside && (s->walk == RUNNING_INDEX || s->walk == APPENDED));
  return text ("%s %s %s",
               has_index && chance (70) ? index_of (n, s, depth)
                                        : n->levels[depth - 1].counter,
               sign, limit);
}

const char *
spell_check (nest *n, int depth)
{
  const char *test = failure (n, depth);
  switch (below (6))
    {
    case 0:
      return text ("if (%s)\nreturn 77;\n", test);
    case 1:
      return text ("if (__builtin_expect (%s, 0)) {\n`break_hint ();\n`%s}\n",
                   test, spell_call (n, depth));
    case 2:
      test = text ("%s && %s > 2", test, value_of (n, n->key));
      return text ("if (%s) {\n%s}\n", test, spell_call (n, depth));
    default:
      return text ("leave_if (%s);\n", test);
    }
}
