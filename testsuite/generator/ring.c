/* Spells ring buffers.  The ring is the stream EXTRA, and has one position or
   two, in variables or in the context.  */

#include "nest.h"

/* Where a trip finds its element, and what moves on to the next.  */
typedef struct cursor
{
  const char *setup, *index, *pointer, *advance;
} cursor;

/* VALUE, brought into the ring by a remainder or a mask.  */
static const char *
wrapped (nest *n, const char *value)
{
  if (!n->is_masked)
    return text ("(%s) %% %s", value, value_of (n, n->size));
  return text ("(%s) & %s", value,
               chance (60) ? value_of (n, n->mask)
                           : text ("(%s - 1)", value_of (n, n->size)));
}

static const char *
step_down (nest *n, const scalar *s, const char *p)
{
  const char *size = value_of (n, n->size);
  if (chance (35))
    return text ("%s = %s;\n", p,
                 wrapped (n, n->is_masked ? text ("%s - 1", p)
                                          : text ("%s + %s - 1", p, size)));
  if (s->type->is_signed && chance (60))
    return text ("if (--%s < 0)\n%s = %s - 1;\n", p, p, size);
  return chance (50) ? text ("%s = %s ? %s - 1 : %s - 1;\n", p, p, p, size)
                     : text ("if (%s == 0)\n%s = %s;\n%s--;\n", p, p, size, p);
}

static const char *
step_up (nest *n, const char *p)
{
  const char *size = value_of (n, n->size);
  int step = NUMBER (1, 1, 1, 1, 1, 1, 2, 3);
  const char *next = text ("%s + %d", p, step);
  switch (below (7))
    {
    case 0:
    case 1:
      return text ("if (++%s %s %s)\n%s = 0;\n", p, WORD ("==", ">=", ">"),
                   size, p);
    case 2:
      return text ("%s += %d;\nif (%s >= %s)\n%s -= %s;\n", p, step, p, size,
                   p, size);
    case 3:
      return text ("%s = %s %s %s ? %s : 0;\n", p, next, WORD ("<", "!="),
                   size, next);
    default:
      return text ("%s = %s;\n", p, wrapped (n, next));
    }
}

static cursor
pointer_cursor (nest *n)
{
  stream *s = &n->streams[EXTRA];
  s->is_restrict = false; /* The cursor is not based on the parameter.  */
  const char *p = checked ("s->cursor", CONTEXT, true);
  const char *start = checked ("s->start", CONTEXT, false);
  const char *end = checked ("s->end", CONTEXT, false);
  if (chance (50))
    {
      const char *name = fresh_name (n, "cursor");
      append (&n->locals, "%s *%s = %s, *%s_start = %s, *%s_end = %s;\n",
              s->type->name, name, p, name, start, name, end);
      append (&n->epilogue, "%s = %s;\n", p, name);
      p = name;
      start = text ("%s_start", name);
      end = text ("%s_end", name);
    }
  need_cursor (n);
  return (cursor){ "", NULL, p,
                   chance (20) ? text ("if (%s == %s)\n%s = %s;\n%s--;\n", p,
                                       start, p, end, p)
                               : text ("if (++%s %s %s)\n%s = %s;\n", p,
                                       WORD ("==", ">="), end, p, start) };
}

/* A cursor that starts at S.  */
static cursor
index_cursor (nest *n, scalar *s)
{
  if (chance (20))
    {
      const char *sum = text ("%s %s %s", value_of (n, s),
                              WORD ("+", "+", "-"), inner_counter (n));
      if (chance (25))
        append (&sum, " + %s", value_of (n, n->size));
      return (cursor){ "", wrapped (n, sum), NULL, "" };
    }
  const char *p = carried_position (n, s);
  if (chance (15))
    return (cursor){ "", wrapped (n, p), NULL,
                     text ("%s%s;\n", p, WORD ("++", "++", "--")) };
  return (cursor){ "", p, NULL,
                   chance (20) ? step_down (n, s, p) : step_up (n, p) };
}

/* A cursor that keeps a fixed distance behind LEADER.  */
static cursor
delayed_cursor (nest *n, cursor leader)
{
  const char *size = value_of (n, n->size);
  const char *back = text ("(%s) - %s", leader.index, value_of (n, n->radius));
  if (chance (60))
    return (cursor){
      "", wrapped (n, n->is_masked ? back : text ("%s + %s", back, size)),
      NULL, ""
    };
  const char *k = fresh_name (n, "behind");
  return (cursor){ text ("int %s = %s;\nif (%s < 0)\n%s += %s;\n", k, back, k,
                         k, size),
                   k, NULL, "" };
}

static const char *
ring_element (nest *n, cursor c, bool is_written)
{
  return c.pointer ? checked (text ("*%s", c.pointer), EXTRA, is_written)
                   : element_at (n, &n->streams[EXTRA], c.index, is_written);
}

const char *
spell_ring (nest *n)
{
  cursor writer
      = chance (15) ? pointer_cursor (n) : index_cursor (n, n->position);
  cursor reader = writer;
  const char *advance = writer.advance;
  bool writes = chance (70), reads = !writes || chance (60);
  if (writes && reads && writer.index && chance (60))
    {
      reader = chance (50) ? delayed_cursor (n, writer)
                           : index_cursor (n, n->follower);
      append (&advance, "%s", reader.advance);
    }

  const char *old = fresh_name (n, "old"), *load = "", *store = "";
  if (reads)
    load = text ("%s%s %s = %s;\n", reader.setup, n->streams[EXTRA].type->name,
                 old, ring_element (n, reader, false));
  bool loads_first = chance (70);
  if (writes)
    {
      const char *value = next_input (n);
      if (reads && loads_first && chance (50))
        value = mixed (n, value, old);
      store = text ("%s %s %s;\n", ring_element (n, writer, true),
                    WORD ("=", "=", "+="), as_datum (n, value));
    }
  const char *code
      = loads_first ? text ("%s%s", load, store) : text ("%s%s", store, load);
  const char *output = reads ? put_output (n, old) : "";
  if (odd (n, 5))
    output = text ("%s%s", output,
                   spell_way_out (text ("%s == %s", inner_counter (n),
                                        value_of (n, n->room))));
  switch (below (6))
    {
    case 0:
      return text ("{\n%s%s%s}\n", advance, code, output);
    case 1:
      return text ("{\n%s%s%s}\n", code, advance, output);
    default:
      return text ("{\n%s%s%s}\n", code, output, advance);
    }
}
