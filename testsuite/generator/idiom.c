/* Spells the bodies that are fast in most trips only, or in one mode at a
   time.  The loops around them are the nest's own levels.  This file has what
   they share, and their inputs; border.c, ring.c and container.c have the
   longer ones.  */

#include "nest.h"

const char *
inner_counter (const nest *n)
{
  return n->levels[n->depth - 1].counter;
}

const char *
as_datum (const nest *n, const char *value)
{
  const type *t = n->streams[TARGET].type;
  return text ("(%s) %s",
               t->is_float     ? t->name
               : t->bits == 64 ? "uint64_t"
                               : "unsigned",
               value);
}

const char *
mixed (const nest *n, const char *a, const char *b)
{
  return text ("(%s %s %s)", as_datum (n, a),
               n->streams[TARGET].type->is_float ? WORD ("+", "+", "-", "*")
                                                 : WORD ("+", "+", "-", "^"),
               b);
}

const char *
next_input (nest *n)
{
  return element_of (n, &n->streams[chance (25) ? TARGET : SOURCE], n->depth,
                     false);
}

const char *
put_output (nest *n, const char *value)
{
  const stream *s = &n->streams[TARGET];
  if (!s->type->is_float && chance (12))
    {
      n->uses_sum = true;
      return text ("sum += %s;\n", value);
    }
  const char *place = element_of (n, s, n->depth, true);
  return text ("%s %s %s;\n", place, WORD ("=", "=", "+="),
               as_datum (n, value));
}

const char *
spell_way_out (const char *test)
{
  return text ("if (%s)\n%s;\n", test,
               WORD ("break", "break", "return 77", "leave ()", "leave ()"));
}

const char *
carried_position (nest *n, scalar *s)
{
  if (s->home != PARAMETER && chance (75))
    return place_of (n, s, true);
  const char *name = fresh_name (n, "place");
  append (&n->locals, "%s %s = %s;\n", s->type->name, name,
          chance (15) ? "0" : value_of (n, s));
  if (chance (70))
    append (&n->epilogue, "r = r * 31 + %s;\n", name);
  return name;
}

/* One of the ways that a mode selects.  */
static const char *
spell_way (nest *n)
{
  if (odd (n, 10))
    return n->mode->home == PARAMETER || chance (50)
               ? spell_call (n, n->depth)
               : text ("%s ^= 1;\n", place_of (n, n->mode, true));
  if (chance (10))
    return text ("%s;\n", WORD ("", "", "continue", "return 5"));
  const char *value = next_input (n);
  if (chance (25))
    return put_output (n, mixed (n, value, text ("%d", 1 + below (9))));
  const stream *other = &n->streams[chance (50) ? TARGET : EXTRA];
  return put_output (n,
                     mixed (n, value, element_of (n, other, n->depth, false)));
}

static const char *
spell_switch (nest *n)
{
  const char *code = text ("switch (%s) {\n", value_of (n, n->mode));
  bool has_default = false;
  int label = n->mode->type->is_signed && chance (25) ? -2 : below (2);
  for (int ways = NUMBER (2, 3, 3, 3, 4, 5, 9); ways > 0; ways--)
    {
      do
        {
          int last = label + (chance (20) ? 1 + below (3) : 0);
          append (&code, "case %d%s:\n", label,
                  last > label ? text (" ... %d", last) : "");
          label = last + NUMBER (1, 1, 1, 2);
        }
      while (chance (20));
      if (!has_default && chance (10))
        {
          has_default = true;
          append (&code, "default:\n");
        }
      append (&code, "%s", spell_way (n));
      append (&code, "%s\n",
              ways == 1 || chance (88) ? "break;"
                                       : "__attribute__ ((fallthrough));");
    }
  if (!has_default && chance (70))
    append (&code, "default:\n%s", spell_way (n));
  return text ("%s}\n", code);
}

static const char *
mode_test (nest *n)
{
  if (chance (25))
    return text ("%s %s", value_of (n, n->key), WORD ("> 2", "& 1", "!= 0"));
  const char *sign = WORD ("==", "==", "==", "!=", ">", "&");
  return text ("%s %s %d", value_of (n, n->mode), sign, 1 + below (3));
}

static const char *
spell_modes (nest *n)
{
  if (chance (55))
    return spell_switch (n);
  const char *code = "";
  for (int tests = NUMBER (1, 2, 2, 3); tests > 0; tests--)
    {
      append (&code, "%sif (%s) {\n", *code && chance (70) ? "else " : "",
              mode_test (n));
      append (&code, "%s}\n", spell_way (n));
    }
  return chance (80) ? text ("%selse {\n%s}\n", code, spell_way (n)) : code;
}

/* VALUE, cut down to a few values.  */
static const char *
short_modulus (const char *value)
{
  return text ("(%s) %s", value,
               WORD ("& 1", "& 3", "& 3", "& 7", "& 15", "% 2", "% 3", "% 3",
                     "% 4", "% 3u", "% 4u", "% 5", "% 6", "% 16", "& 5"));
}

/* An index with a short period.  Adds to *AFTER what advances it.  */
static const char *
periodic_index (nest *n, const char **after)
{
  if (!**after && chance (35))
    {
      const char *place = carried_position (n, n->position);
      const char *next = text ("%s + %d", place, NUMBER (1, 1, 1, 1, 2, 3));
      append (after, "%s = %s;\n", place, short_modulus (next));
      return place;
    }
  const char *index = inner_counter (n);
  if (chance (12))
    append (&index, " * %d", NUMBER (2, 3, -1));
  if (chance (30))
    append (&index, " + %s",
            chance (30)   ? n->levels[0].counter
            : chance (50) ? value_of (n, n->offset)
                          : WORD ("1", "2", "-1", "-5"));
  return short_modulus (index);
}

static const char *
spell_periods (nest *n)
{
  const char *after = "", *value = next_input (n);
  for (int keys = NUMBER (1, 1, 1, 2); keys > 0; keys--)
    {
      const char *key = periodic_index (n, &after);
      if (chance (90))
        key = element_at (n, &n->streams[odd (n, 5) ? TARGET : EXTRA], key,
                          false);
      if (chance (20))
        key = mixed (n, text ("(%s)", key), value_of (n, n->key));
      value = mixed (n, value, text ("(%s)", key));
    }
  const char *code = put_output (n, value);

  /* Unrolling puts these between the statements of other trips.  */
  while (chance (30))
    {
      const stream *to = &n->streams[chance (60) ? TARGET : SOURCE];
      const char *place = element_of (n, to, n->depth, true);
      const char *more
          = text ("%s = %s;\n", place, mixed (n, next_input (n), "3"));
      code = chance (50) ? text ("%s%s", code, more)
                         : text ("%s%s", more, code);
    }
  if (odd (n, 5))
    append (&code, "%s = 1;\n",
            element_at (n, &n->streams[EXTRA],
                        short_modulus (inner_counter (n)), true));
  return chance (80) ? text ("%s%s", code, after) : text ("%s%s", after, code);
}

static const char *
spell_one (nest *n, idiom which)
{
  switch (which)
    {
    case BORDERS:
      return spell_borders (n);
    case RINGS:
      return spell_ring (n);
    case MODES:
      return spell_modes (n);
    case PERIODS:
      return spell_periods (n);
    default:
      return spell_containers (n);
    }
}

const char *
spell_idiom (nest *n)
{
  const char *code = spell_one (n, n->idiom);
  if (!chance (12))
    return code;
  const char *other = spell_one (n, NUMBER (BORDERS, RINGS, MODES, PERIODS));
  return chance (70) ? text ("%s%s", code, other)
                     : text ("if (%s) {\n%s} else {\n%s}\n", mode_test (n),
                             code, other);
}

/* Most loops count from 0, and most streams are plain.  */
void
fit_shape_to_idiom (nest *n)
{
  for (level *l = n->levels; l < n->levels + n->depth; l++)
    {
      l->min = l->max = l->multiple = l->block = 0;
      l->is_simd = false;
      if (l->form == UP_GOTO)
        l->form = UP_BELOW;
      if (chance (40))
        continue;
      l->form = UP_BELOW;
      l->is_sliding = l->is_triangular = l->high->is_fragile = false;
      l->low->home = l->step->home = CONSTANT;
      l->low->value = 0;
      l->step->value = 1;
    }
  for (stream *s = n->streams; s < n->streams + n->stream_count; s++)
    {
      if (s->type->is_float != n->streams[TARGET].type->is_float)
        s->type = n->streams[TARGET].type;
      if (s->home == GLOBAL)
        s->home = PARAMETER;
      if (s->number == EXTRA || s->walk == INDIRECT || s->walk == ARRAY
          || n->idiom >= TABLES || chance (50))
        s->walk = INDEXED;
      s->levels = (1u << n->depth) - 1;
      s->has_option = false;
      s->has_rows = n->idiom == TABLES && (s->number == TARGET || chance (70));
      if (s->has_rows || chance (85))
        {
          s->scale = 1;
          s->has_stride = s->is_mirrored = false;
        }
      if (s->has_rows)
        {
          s->home = n->is_cxx && chance (75) ? VECTOR : FIELD;
          s->is_restrict = s->is_volatile = false;
        }
    }
}

/* The length of a ring, or of an array that the loop takes COUNT trips over.
 */
static int64_t
choose_size (const nest *n, input_kind kind, int count)
{
  if (kind == ON_EDGES && chance (8))
    return near_wrap (n->size->type, 2);
  if (n->idiom == RINGS && kind != ON_EDGES)
    return kind == LONG_ROWS ? NUMBER (128, 256, 64, 100)
                             : NUMBER (16, 32, 32, 64, 128, 37, 100);
  if (n->idiom == RINGS)
    return NUMBER (1, 1, 2, 3, 4, 7, 8, 16, 17, 32, 48, 64, 0, -4, count,
                   count + 1);
  if (kind != ON_EDGES)
    return count + (n->idiom >= TABLES ? NUMBER (0, 3, 100) : 0);
  return count + NUMBER (0, 0, 1, -1, -2, 5, -count / 2, -count, 1 - count);
}

/* A place in a ring of SIZE, or on edges one that may be outside it.  */
static int64_t
choose_place (const scalar *s, input_kind kind, int size)
{
  if (kind != ON_EDGES || chance (45))
    return below (size > 0 ? size : 1);
  if (chance (25))
    return near_wrap (s->type, 40);
  return NUMBER (0, 1, size - 1, size - 1, size - 2, size, size + 1, -1, -5,
                 2 * size + 3);
}

void
choose_idiom_input (nest *n, input_kind kind)
{
  const level *l = &n->levels[n->depth - 1];
  int64_t high = l->high->value;
  int count = high > -1000 && high < 1000 ? (int) high : 30;
  bool follows_counter = count != high && n->idiom != RINGS && chance (70);
  set_scalar (n->size, follows_counter
                           ? (int64_t) ((uint64_t) high - below (9))
                           : choose_size (n, kind, count));
  set_scalar (n->room, choose_size (n, chance (50) ? TAME : kind, count));
  set_scalar (n->mask, (int64_t) ((uint64_t) n->size->value - 1));

  int size
      = n->idiom == PERIODS ? NUMBER (2, 3, 4) : (int) (n->size->value % 1000);
  set_scalar (n->position, choose_place (n->position, kind, size));
  set_scalar (n->follower,
              kind == ON_EDGES && chance (40)
                  ? (int64_t) ((uint64_t) n->position->value + below (9) - 4)
                  : choose_place (n->follower, kind, size));
  set_scalar (n->radius, kind == ON_EDGES ? NUMBER (0, 1, 2, -1, -3, count / 2,
                                                    count / 2 + 1, count,
                                                    count + 2, size - 1, size)
                         : n->idiom == RINGS ? below (size > 0 ? size : 1)
                                             : 1 + below (4));
  set_scalar (n->mode, chance (90) ? below (NUMBER (4, 4, 12))
                                   : NUMBER (-1, -2, -3, 100, 256));
  set_scalar (n->row_gap, kind == ON_EDGES
                              ? NUMBER (count, count - 1, -count, 0, 1)
                              : count + NUMBER (0, 0, 8));
}
