/* Spells the scalars of a nest and the elements of its streams.  The checked
   version puts every access through runner/checks.h.  */

#include "nest.h"

const char *
checked (const char *place, int owner, bool is_written)
{
  return text ("`%s (%d, `%s`)`", is_written ? "WRITE" : "READ", owner, place);
}

const char *
place_of (const nest *n, scalar *s, bool is_written)
{
  s->is_used = true;
  if (s->home == GLOBAL)
    return checked (text ("shared[%d]", 500 + (int) (s - n->scalars)),
                    GLOBAL_SCALARS, is_written);
  const char *field = text ("%s->%s", s->is_fragile ? "t" : "s", s->name);
  n->unit->is_used |= s->is_fragile;
  if (s->bit_field)
    return text ("`BIT_FIELDS (%d, `%s`)`.bits", is_written, field);
  return checked (field, CONTEXT, is_written);
}

const char *
value_of (const nest *n, scalar *s)
{
  s->is_used = true;
  switch (s->home)
    {
    case CONSTANT:
      return text (s->value < 0 ? "(%d)" : "%d", (int) s->value);
    case PARAMETER:
      return s->is_fragile ? text ("(%s / %s)", s->name, value_of (n, n->unit))
                           : s->name;
    case VECTOR:
      return text ("%s.size ()", base_of (&n->streams[0]));
    default:
      return text (s->is_atomic ? "__atomic_load_n (&%s, __ATOMIC_RELAXED)"
                                : "%s",
                   place_of (n, s, false));
    }
}

const char *
base_of (const stream *s)
{
  switch (s->home)
    {
    case FIELD:
      return checked (text ("s->p%d", s->number), CONTEXT, false);
    case VECTOR:
      return text ("`VECTOR (`s->p%d`)`", s->number);
    case GLOBAL:
      return "shared";
    default:
      return text ("p%d", s->number);
    }
}

/* The distance between the rows of S at DEPTH.  */
static const char *
row_length (nest *n, const stream *s, int depth)
{
  const level *l = &n->levels[depth];
  const char *length = value_of (n, l->pitch ? l->pitch : l->high);
  bool is_from_zero = l->low->home == CONSTANT && l->low->value == 0;
  if (!l->pitch && n->counts_from_low && !is_from_zero)
    length = text ("(%s - %s)", length, value_of (n, l->low));
  int more = s->gap + (!l->pitch && l->form == UP_THROUGH);
  return more ? text ("(%s + %d)", length, more) : length;
}

static const char *
position (nest *n, const stream *s, int depth)
{
  const level *l = &n->levels[depth];
  const char *at = l->counter;
  if (l->form == DOWN_ABOVE || l->form == DOWN_UNTIL)
    at = text ("(%s - 1)", at);
  if (s->is_mirrored)
    at = text ("(%s - 1 - %s)", value_of (n, l->high), at);
  else if (n->counts_from_low && l->low->home != CONSTANT)
    at = text ("(%s - %s)", at, value_of (n, l->low));
  return s->is_widened && s->walk != ARRAY ? text ("(ptrdiff_t) %s", at) : at;
}

/* The index of S, with the counters from DEPTH inwards taken as zero.  */
static const char *
linear_index (nest *n, const stream *s, int depth)
{
  const char *index = NULL;
  for (int i = 0; i < n->depth; i++)
    {
      int d = s->is_transposed ? n->depth - 1 - i : i;
      if (!(s->levels >> d & 1))
        continue;
      if (index)
        index = text ("%s * %s", index, row_length (n, s, d));
      if (d < depth)
        {
          const char *at = position (n, s, d);
          index = index ? text ("(%s + %s)", index, at) : at;
        }
    }
  return index ? index : "0";
}

static const char *
displaced (const nest *n, const char *index)
{
  return n->displacement ? text ("%s + %s", index, n->displacement) : index;
}

static const char *
decorated (nest *n, const stream *s, const char *index)
{
  if (s->has_stride)
    append (&index, " * %s", value_of (n, n->stride));
  if (s->scale > 1)
    append (&index, " * %d", s->scale);
  if (s->scale < 0)
    index = text ("300 - %s * %d", index, -s->scale);
  if (s->has_offset)
    append (&index, " + %s", value_of (n, n->offset));
  index = displaced (n, index);
  if (chance (n->displacement ? 2 : 10))
    append (&index, " %s", WORD ("+ 1", "+ 1", "+ 2", "- 1", "+ 1u"));
  return s->index_type ? text ("(%s) (%s)", s->index_type->name, index)
                       : index;
}

const char *
subscript (const stream *s, const char *base, const char *index)
{
  if (s->home == VECTOR)
    return text ("%s[`BELOW (s->p%d.size (), `%s`)`]", base, s->number, index);
  if (s->home == GLOBAL)
    return text ("%s[`BELOW (SHARED_WORDS, `%s`)`]", base, index);
  return text ("%s[`NEAR (`%s`)`]", base, index);
}

const char *
array_bounds (nest *n, const stream *s)
{
  const char *bounds = "";
  for (int d = 1; d < n->rank; d++)
    append (&bounds, "[`POSITIVE (`%s`)`]", row_length (n, s, d));
  return bounds;
}

static const char *
array_element (nest *n, const stream *s, int depth)
{
  const char *place = text ("a%d", s->number);
  for (int d = 0; d < n->rank; d++)
    {
      /* A shallower sibling leaves out the first dimensions.  */
      int level = d - (n->rank - n->depth);
      const char *at
          = level >= 0 && level < depth ? position (n, s, level) : "0";
      if (d == 0)
        append (&place, "[`BELOW (1000, `%s`)`]", at);
      else
        append (&place, "[`BELOW (ELEMENTS (a%d%.*s), `%s`)`]", s->number,
                3 * d, "[0][0][0]", at);
    }
  return place;
}

const char *
index_of (nest *n, const stream *s, int depth)
{
  return s->walk == RUNNING_INDEX || s->walk == APPENDED
             ? text ("at%d", s->number)
             : decorated (n, s, linear_index (n, s, depth));
}

const char *
row_of (nest *n, const stream *s)
{
  return text ("%s + `NEAR (`%s`)`", base_of (s),
               linear_index (n, s, n->depth - 1));
}

/* An index for the table S that no recurrence describes.  Only its type or a
   mask bounds it.  */
static const char *
table_index (nest *n, const stream *s, int depth)
{
  if (chance (10))
    return text ("(%s * 5u + %s) & 63", n->levels[depth - 1].counter,
                 value_of (n, n->key));

  const char *code = element_of (n, s + 1, depth, false);
  if (chance (10))
    return text ("%s & %s", code, value_of (n, n->key));
  /* As in a CRC.  */
  if (!n->total->type->is_float && chance (15))
    return text ("(%s ^ %s) & 255", code, value_of (n, n->total));
  if (chance (25))
    return text ("%s %s", code, WORD ("& 15", "& 15", ">> 4 & 15", "% 10u"));
  return s[1].type->bits == 8 ? code : text ("(uint8_t) %s", code);
}

static const char *
unchecked_element (nest *n, const stream *s, int depth)
{
  const char *own = text ("q%d", s->number);
  bool is_inside = depth == n->depth;
  switch (s->walk)
    {
    case ROW_POINTER:
    case BUMPED:
      if (!is_inside)
        break;
      return subscript (s, own, decorated (n, s, position (n, s, depth - 1)));
    case LOOP_POINTER:
      if (!is_inside)
        break;
      return n->levels[depth - 1].form == UP_RANGE ? "x" : "*q0";
    case CURSOR:
    case FIELD_CURSOR:
      return n->displacement ? text ("%s[`NEAR (`%s`)`]", own, n->displacement)
                             : text ("*%s", own);
    case RUNNING_INDEX:
    case APPENDED:
      return subscript (s, base_of (s),
                        displaced (n, text ("at%d", s->number)));
    case ARRAY:
      return array_element (n, s, depth);
    case INDIRECT:
      if (s[1].type->is_float)
        break;
      return subscript (s, base_of (s), table_index (n, s, depth));
    case INDEXED:
      break;
    }
  return subscript (s, base_of (s),
                    decorated (n, s, linear_index (n, s, depth)));
}

/* The scalar in PLACE, which is an element of S.  */
static const char *
scalar_in (nest *n, const stream *s, const char *place, bool is_written)
{
  return s->is_record ? part_of (n, checked_record (n, s, place, is_written))
                      : checked (place, s->number, is_written);
}

const char *
element_of (nest *n, const stream *s, int depth, bool is_written)
{
  return scalar_in (n, s, unchecked_element (n, s, depth), is_written);
}

const char *
element_at (nest *n, const stream *s, const char *index, bool is_written)
{
  return scalar_in (n, s, subscript (s, base_of (s), index), is_written);
}

const char *
record_of (nest *n, const stream *s, int depth, bool is_written)
{
  return checked_record (n, s, unchecked_element (n, s, depth), is_written);
}

const char *
start_row (nest *n, const stream *s)
{
  return s->walk == ROW_POINTER
             ? text ("q%d = %s;\n", s->number, row_of (n, s))
             : "";
}

/* Moves a cursor or a running index.  NEAR would widen an index, and hide an
   overflow of its sum.  */
static const char *
advance (const stream *s, const char *amount)
{
  return text (s->walk == CURSOR ? "q%d += `NEAR (`%s`)`;\n" : "at%d += %s;\n",
               s->number, amount);
}

const char *
finish_row (nest *n, const stream *s)
{
  if (s->walk == BUMPED)
    return text ("q%d += `NEAR (`%s`)`;\n", s->number,
                 row_length (n, s, n->depth - 1));
  if (s->walk != CURSOR && s->walk != RUNNING_INDEX)
    return "";

  const level *l = &n->levels[n->depth - 1];
  if (l->pitch && chance (50))
    {
      const char *pitch = value_of (n, l->pitch);
      return advance (s, text ("%s - %s", pitch, value_of (n, l->high)));
    }
  return s->gap ? advance (s, text ("%d", s->gap)) : "";
}

const char *
start_element (nest *n, const stream *s)
{
  if (s->walk == APPENDED)
    return text ("at0 = %s++;\n", place_of (n, n->used, true));
  if (s->walk == FIELD_CURSOR)
    return text ("q0 = %s++;\n", checked ("s->p0", CONTEXT, true));
  return "";
}

const char *
finish_element (nest *n, const stream *s)
{
  if (s->walk != CURSOR && s->walk != RUNNING_INDEX)
    return "";
  const char *step
      = s->has_stride ? value_of (n, n->stride) : text ("%d", s->scale);
  const char *condition
      = odd (n, 2) ? text ("if (%s & 1)\n", n->levels[n->depth - 1].counter)
                   : "";
  const char *code = text ("%s%s", condition, advance (s, step));
  if (s->has_option)
    {
      append (&code, "if (%s > 3) {\n", value_of (n, n->key));
      if (s->number < n->written_streams)
        append (&code, "%s = 5;\n", element_of (n, s, n->depth, true));
      append (&code, "%s}\n", advance (s, "1"));
    }
  return code;
}
