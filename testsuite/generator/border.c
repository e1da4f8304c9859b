/* Spells stencils whose first and last trips differ from the rest: by a clamp,
   a mirror or a wrap of the index, by a test around a load, or by one around
   the whole body.  */

#include "nest.h"

enum
{
  DOWN, /* Counts only if there are rows.  */
  ALONG,
  AXES
};

/* One dimension of a tap.  */
typedef struct axis
{
  const level *level;
  const char *extent;
} axis;

/* The statements that lead up to a load, and what must hold for it.  */
typedef struct tap
{
  const char *code, *test;
} tap;

static axis
choose_axis (nest *n, int depth)
{
  const level *l = &n->levels[depth];
  bool has_own = depth == n->depth - 1 && chance (25);
  return (axis){ l, value_of (n, has_own ? n->size : l->high) };
}

static const char *
some_distance (nest *n)
{
  return chance (35) ? value_of (n, n->radius)
                     : WORD ("1", "1", "1", "2", "5");
}

/* An index that is tested before it is moved, as an unsigned one has to be. */
static const char *
tested_first (nest *n, axis a, tap *t)
{
  const char *x = a.level->counter, *d = some_distance (n);
  bool goes_up = chance (50);
  const char *moved = text ("%s %c %s", x, goes_up ? '+' : '-', d);
  const char *test = !goes_up
                         ? text (chance (70) ? "%s >= %s" : "%s > %s", x, d)
                     : chance (50) ? text ("%s < %s", moved, a.extent)
                                   : text ("%s < %s - %s", x, a.extent, d);
  if (chance (15))
    test = text ("%s != %s", x, goes_up ? text ("%s - 1", a.extent) : "0");
  switch (below (4))
    {
    case 0:
      return text ("(%s %c (%s))", x, goes_up ? '+' : '-', test);
    case 1:
      append (&t->test, "%s%s", *t->test ? " && " : "", test);
      return text ("(%s)", moved);
    case 2:
      return text ("(%s ? %s : %s)", test, moved, x);
    default:
      return text ("(%s ? %s : %s)", test, moved,
                   goes_up ? text ("%s - 1", a.extent) : "0");
    }
}

/* Brings the variable J of type T back from below 0.  */
static const char *
mend_low (const nest *n, const char *j, const type *t, const char *extent)
{
  switch (below (5))
    {
    case 0:
      return text ("%s = %s < 0 ? -%s : %s;\n", j, j, j, j);
    case 1:
      return text ("if (%s < 0)\n%s += %s;\n", j, j, extent);
    case 2:
      return text ("if (%s < 0)\n%s = 0;\n", j, j);
    default:
      return n->is_cxx ? text ("%s = std::max<%s> (%s, 0);\n", j, t->name, j)
                       : text ("%s = %s > 0 ? %s : 0;\n", j, j, j);
    }
}

static const char *
mend_high (const nest *n, const char *j, const type *t, const char *extent)
{
  switch (below (5))
    {
    case 0:
      return text ("if (%s >= %s)\n%s = 2 * %s - 2 - %s;\n", j, extent, j,
                   extent, j);
    case 1:
      return text ("if (%s >= %s)\n%s -= %s;\n", j, extent, j, extent);
    case 2:
      return text ("if (%s >= %s)\n%s = %s - 1;\n", j, extent, j, extent);
    default:
      return n->is_cxx ? text ("%s = std::min<%s> (%s, %s - 1);\n", j, t->name,
                               j, extent)
                       : text ("%s = %s < %s - 1 ? %s : %s - 1;\n", j, j,
                               extent, j, extent);
    }
}

/* An index that is moved, and then mended or tested.  */
static const char *
moved_first (nest *n, axis a, tap *t)
{
  const type *own = a.level->type;
  if (!own->is_signed || chance (10))
    own = chance (80) ? n->trigger->type : any_counter_type ();
  const char *j = fresh_name (n, "near"), *x = a.level->counter;
  const char *d = some_distance (n);
  bool goes_up = chance (50), has_both = chance (50);
  append (&t->code, "%s %s = %s;\n", own->name, j,
          chance (10) ? text ("%s - %s", d, x)
                      : text ("%s%s %c %s", chance (10) ? "2 * " : "", x,
                              goes_up ? '+' : '-', d));
  if (chance (10))
    return text ("((%s + %s) %% %s)", j, a.extent, a.extent);
  if (chance (25))
    {
      const char *wide = unsigned_type (own->bits)->name;
      append (&t->test, "%s%s", *t->test ? " && " : "",
              chance (50) || !own->is_signed
                  ? text ("(%s) %s < (%s) %s", wide, j, wide, a.extent)
                  : text ("%s >= 0 && %s < %s", j, j, a.extent));
      return j;
    }
  if (own->is_signed && (has_both || !goes_up))
    append (&t->code, "%s", mend_low (n, j, own, a.extent));
  if (has_both || goes_up)
    append (&t->code, "%s", mend_high (n, j, own, a.extent));
  return j;
}

static const char *
neighbour (nest *n, axis a, tap *t, bool is_inside)
{
  if (is_inside)
    return text ("(%s %s)", a.level->counter, WORD ("- 1", "+ 1", "+ 0"));
  return (chance (45) ? tested_first : moved_first) (n, a, t);
}

/* Adds to *CODE a variable that holds a neighbour, and returns its name.  */
static const char *
spell_tap (nest *n, const axis *axes, bool is_inside, const char **code)
{
  tap t = { "", "" };
  const char *index = neighbour (n, axes[ALONG], &t, is_inside);
  if (n->depth > 1)
    index = text ("%s * %s + %s",
                  chance (50) ? neighbour (n, axes[DOWN], &t, is_inside)
                              : axes[DOWN].level->counter,
                  axes[ALONG].extent, index);
  const stream *s = &n->streams[odd (n, 6) ? TARGET : SOURCE];
  const char *name = fresh_name (n, "tap");
  const char *load = element_at (n, s, index, false);
  if (*t.test)
    load = text ("%s ? %s : 0", t.test, load);
  append (code, "%s%s %s = %s;\n", t.code, s->type->name, name, load);
  return name;
}

/* Holds at the borders of A, or if IS_INSIDE away from them.  */
static const char *
border_test (nest *n, axis a, bool is_inside)
{
  const char *x = a.level->counter, *d = some_distance (n);
  const char *low = text ("%s %s %s", x, is_inside ? ">=" : "<", d);
  const char *high
      = text ("%s %s %s - %s", x, is_inside ? "<" : ">=", a.extent, d);
  if (chance (40))
    {
      low = text ("%s %s 0", x, is_inside ? WORD ("!=", ">") : "==");
      high = text ("%s %s %s - 1", x,
                   is_inside ? WORD ("!=", "<") : "==", a.extent);
    }
  if (chance (20))
    return chance (50) ? low : high;
  return text ("%s %s %s", low, is_inside ? "&&" : "||", high);
}

/* Runs BODY only away from the borders.  */
static const char *
in_middle (nest *n, const axis *axes, const char *body)
{
  bool is_inside = chance (50);
  const char *test = border_test (n, axes[ALONG], is_inside);
  if (n->depth > 1 && chance (70))
    append (&test, " %s %s", is_inside ? "&&" : "||",
            border_test (n, axes[DOWN], is_inside));
  const char *edge = chance (30)   ? ""
                     : chance (15) ? spell_call (n, n->depth)
                                   : put_output (n, "7");
  return text ("if (%s) {\n%s} else {\n%s}\n", test, is_inside ? body : edge,
               is_inside ? edge : body);
}

const char *
spell_borders (nest *n)
{
  axis axes[AXES];
  axes[DOWN] = choose_axis (n, 0);
  axes[ALONG] = choose_axis (n, n->depth - 1);
  bool has_middle = chance (30);
  const char *code = "", *value = NULL;
  for (int taps = NUMBER (1, 1, 2, 2, 3); taps > 0; taps--)
    {
      const char *one = spell_tap (n, axes, has_middle && chance (85), &code);
      value = value ? mixed (n, value, one) : one;
    }
  append (&code, "%s", put_output (n, value));
  code = has_middle ? in_middle (n, axes, code) : text ("{\n%s}\n", code);
  if (!chance (15))
    return code;

  /* A second exit leaves the loop open-ended.  */
  const char *out
      = spell_way_out (text ("%s %s %s", inner_counter (n),
                             WORD (">=", ">", "=="), value_of (n, n->room)));
  return chance (60) ? text ("%s%s", out, code) : text ("%s%s", code, out);
}
