/* Spells accesses that go through more memory on their way: rows that a table
   points to, and containers that check each index, between the stores of a
   trip.  Also lays those tables, and a cursor with its ends, in the context.
 */

#include "nest.h"

enum
{
  TABLE_ROWS = 8
};

void
need_cursor (nest *n)
{
  n->has_cursor = n->position->is_used = n->size->is_used = true;
}

const char *
container_members (const nest *n)
{
  const char *code = "";
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->has_rows && s->home == VECTOR)
      append (&code,
              "std::vector<std::vector<%s>> rows%d;\n"
              "std::vector<%s> table%d[%d];\n",
              s->type->name, s->number, s->type->name, s->number, TABLE_ROWS);
    else if (s->has_rows)
      append (&code, "%s **rows%d, *table%d[%d];\n", s->type->name, s->number,
              s->number, TABLE_ROWS);
  if (n->has_cursor)
    append (&code, "%s *cursor, *start, *end;\n",
            n->streams[EXTRA].type->name);
  return code;
}

static const char *
input_of (const nest *n, const scalar *s)
{
  return s->home == CONSTANT ? text ("%d", (int) s->value)
                             : text ("value[%d]", (int) (s - n->scalars));
}

/* The address of the element INDEX of S, which need not exist.  */
static const char *
address_in (const stream *s, const char *index)
{
  return text ("((uintptr_t) place[%d] + (uintptr_t) %s * sizeof (%s))",
               s->number, index, s->type->name);
}

/* Of rows in vectors, the third has a length of its own.  */
static const char *
prepare_rows (const nest *n, const stream *s)
{
  int k = s->number;
  const char *row = address_in (s, text ("%s * y", input_of (n, n->row_gap)));
  const char *code = text ("for (unsigned y = 0; y < %d; y++)\n", TABLE_ROWS);
  if (s->home != VECTOR)
    return text ("%s%s = (%s *) %s;\n%s = s->table%d;\n", code,
                 checked (text ("s->table%d[y]", k), CONTEXT, true),
                 s->type->name, row,
                 checked (text ("s->rows%d", k), CONTEXT, true), k);
  return text ("%spoint_vector (`WRITABLE_VECTOR (`s->table%d[y]`)`, "
               "(char *) %s, y == 2 ? %s : %s);\n"
               "point_vector (`WRITABLE_VECTOR (`s->rows%d`)`, "
               "(char *) s->table%d, %d);\n",
               code, k, row, input_of (n, n->room), input_of (n, n->size), k,
               k, TABLE_ROWS);
}

const char *
prepare_containers (const nest *n)
{
  const char *code = "";
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->has_rows)
      append (&code, "%s", prepare_rows (n, s));
  if (!n->has_cursor)
    return code;
  const char *const names[] = { "s->cursor", "s->start", "s->end" };
  const char *const at[]
      = { input_of (n, n->position), "0", input_of (n, n->size) };
  const stream *s = &n->streams[EXTRA];
  for (int i = 0; i < LENGTH (names); i++)
    append (&code, "%s = (%s *) %s;\n", checked (names[i], CONTEXT, true),
            s->type->name, address_in (s, at[i]));
  return code;
}

/* The element INDEX of VECTOR.  INDEX has no checked parts.  */
static const char *
in_vector (const char *vector, const char *index, bool is_hardened)
{
  if (is_hardened)
    return text ("`VECTOR (`%s`)`.at (%s)", vector, index);
  return text ("`WITHIN (VECTOR (`%s`), %s)`[%s]", vector, index, index);
}

static const char *
row_element (nest *n, const stream *s, bool is_hardened)
{
  const char *table = text ("s->rows%d", s->number), *x = inner_counter (n);
  const char *y = n->depth == 1 ? "1" : n->levels[0].counter;
  n->row_gap->is_used = n->size->is_used = n->room->is_used = true;
  if (chance (10))
    y = text ("%s + 1", y);
  if (chance (10))
    x = text ("%s + 1", x);
  if (s->home == VECTOR)
    return in_vector (in_vector (table, y, is_hardened), x, is_hardened);
  const char *row = text ("%s[`BELOW (%d, `%s`)`]",
                          checked (table, CONTEXT, false), TABLE_ROWS, y);
  return text ("%s[`NEAR (`%s`)`]", checked (row, CONTEXT, false), x);
}

static scalar *
size_of_stream (const nest *n, const stream *s)
{
  return s->number == TARGET   ? n->size
         : s->number == SOURCE ? n->room
                               : n->limit;
}

/* An element of S.  Adds its check, if it has one of its own, to *CODE.  */
static const char *
container_element (nest *n, const stream *s, bool is_hardened,
                   const char **code)
{
  if (s->has_rows)
    return row_element (n, s, is_hardened);
  const char *index = inner_counter (n);
  if (chance (15))
    append (&index, " %s", WORD ("+ 1", "- 1", "* 2"));
  if (s->home == VECTOR && s->number == TARGET && is_hardened)
    return in_vector ("s->p0", index, true);
  if (is_hardened && chance (90))
    append (code, "%s",
            spell_way_out (text ("%s(%s) >= %s", WORD ("", "(size_t) "), index,
                                 value_of (n, size_of_stream (n, s)))));
  return subscript (s, base_of (s), index);
}

/* Takes a few elements from the cursor, if so many are left.  */
static const char *
spell_reader (nest *n)
{
  const char *p = checked ("s->cursor", CONTEXT, true);
  const char *end = checked ("s->end", CONTEXT, false);
  if (chance (40))
    {
      const char *name = fresh_name (n, "cursor");
      append (&n->locals, "%s *%s = %s, *%s_end = %s;\n",
              n->streams[EXTRA].type->name, name, p, name, end);
      append (&n->epilogue, "%s = %s;\n", p, name);
      p = name;
      end = text ("%s_end", name);
    }
  need_cursor (n);
  int step = NUMBER (1, 2, 2, 3, 4);
  const char *code
      = spell_way_out (text ("%s(`ALIGNED (`%s`)` - `ALIGNED (`%s`)`) < %d",
                             WORD ("", "", "(size_t) "), end, p, step));
  const char *value
      = mixed (n, checked (text ("%s[0]", p), EXTRA, false),
               checked (text ("%s[%d]", p, step - 1), EXTRA, false));
  return text ("%s%s%s += %d;\n", code, put_output (n, value), p, step);
}

const char *
spell_containers (nest *n)
{
  bool is_hardened = chance (n->idiom == TABLES ? 35 : 90);
  if (n->idiom == HARDENED && chance (25))
    return spell_reader (n);
  const char *code = "", *x = inner_counter (n);
  if (n->idiom == HARDENED && chance (20))
    {
      code = spell_way_out (text ("%s >= %s || %s >= %s", x,
                                  value_of (n, n->size), x,
                                  value_of (n, n->room)));
      is_hardened = false;
    }

  /* A statement may read what the one before it has stored.  */
  int count = NUMBER (1, 1, 2, 2, 3);
  for (int i = 0; i < count; i++)
    {
      const stream *to = &n->streams[i];
      const stream *from = &n->streams[i && chance (50) ? i - 1 : below (3)];
      const char *value
          = checked (container_element (n, from, is_hardened, &code),
                     from->number, false);
      if (chance (12))
        value = text ("peek (&%s)", value);
      value = mixed (n, value, text ("%d", 1 + below (9)));
      const char *place = checked (
          container_element (n, to, is_hardened, &code), to->number, true);
      append (&code, "%s %s %s;\n", place, WORD ("=", "+="), value);
    }
  return code;
}
