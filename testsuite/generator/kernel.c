/* Spells the bodies that signal and image code has: like statements on
   adjacent elements, and short or ordered inner loops.  The loops around them
   are the nest's own levels.

   A statement is first made with an @ for the number of its lane, and is then
   written out for each lane or put in a loop.  */

#include <string.h>

#include "nest.h"

/* The parts that the streams play.  */
enum
{
  OUTPUT,
  INPUT,
  WEIGHTS
};

static const char *
in_lane (const char *code, const char *lane)
{
  for (const char *at; (at = strchr (code, '@'));)
    code = text ("%.*s%s%s", (int) (at - code), code, lane, at + 1);
  return code;
}

static const char *
element (nest *n, int number, const char *displacement, bool is_written)
{
  n->displacement = displacement;
  const char *place
      = element_of (n, &n->streams[number], n->depth, is_written);
  n->displacement = NULL;
  return place;
}

/* An element as a value of the type of sums.  */
static const char *
datum (nest *n, int number, const char *displacement)
{
  const char *value = element (n, number, displacement, false);
  if (n->streams[number].type->is_float && !n->sum_type->is_float)
    value = text ("(%s > 0.75f)", value);
  return text ("(%s) %s", n->sum_type->name, value);
}

static int
input (void)
{
  return chance (15) ? OUTPUT : INPUT;
}

/* VALUE combined with a weight at DISPLACEMENT, or with something else.  */
static const char *
weighted (nest *n, const char *value, const char *displacement)
{
  const char *sign = WORD ("*", "*", "*", "+");
  if (odd (n, 4))
    return text ("%s %s %s", value, sign, n->levels[n->depth - 1].counter);
  if (chance (15))
    return text ("%s %s %s", value, sign,
                 chance (50) ? "3" : value_of (n, n->key));
  return text ("%s %s %s", value, sign, datum (n, WEIGHTS, displacement));
}

/* Something that may stand in the way, or nothing.  */
static const char *
intruder (nest *n, int percent)
{
  if (!odd (n, percent))
    return "";
  const char *code = spell_store (n, &n->streams[below (3)], n->depth);
  return chance (30)
             ? text ("if (%s > 2) {\n%s}\n", value_of (n, n->key), code)
             : code;
}

static const char *
written_out (nest *n, const char *statement)
{
  const char *code = "";
  int order = below (10);
  for (int i = 0; i < n->lanes; i++)
    {
      int lane = order == 0   ? n->lanes - 1 - i
                 : order == 1 ? (i + 1) % n->lanes
                              : i;
      const char *own = in_lane (statement, text ("%d", lane));
      if (odd (n, 1))
        own = text ("if (%s != %d) {\n%s}\n", value_of (n, n->key), lane, own);
      append (&code, "%s%s", own, intruder (n, 2));
    }
  return code;
}

/* A loop over the lanes, or over as many as the nest's width says.  */
static const char *
in_loop (nest *n, const char *statement, bool is_constant)
{
  const char *count
      = is_constant ? text ("%d", n->lanes) : value_of (n, n->width);
  const char *t = (chance (15) ? any_counter_type () : n->width->type)->name;
  const char *head = chance (15)   ? text ("%s u = %s; u-- > 0;", t, count)
                     : chance (10) ? text ("%s u = 0; u != %s; u++", t, count)
                                   : text ("%s u = 0; u < %s; u++", t, count);
  if (odd (n, 3))
    head = text ("%s u = 0; u < %s - %s; u++", t, count,
                 n->levels[n->depth - 1].counter);
  const char *body = in_lane (statement, "u");
  append (&body, "%s", intruder (n, 3));
  if (odd (n, 3))
    append (&body, "if (u == %s)\n%s;\n", value_of (n, n->key),
            n->sum_type->is_float ? "break" : WORD ("break", "return r"));
  return text ("%sfor (%s) {\n`tick ();\n`%s}\n",
               is_constant ? "" : "`enter_loop ();\n`", head, body);
}

static const char *
for_each_lane (nest *n, const char *statement)
{
  return chance (70) ? written_out (n, statement)
                     : in_loop (n, statement, true);
}

/* The name of an array that has a value for each lane, and outlives the nest;
   null for the stream of weights.  */
static const char *
choose_state (nest *n, int locals, int members)
{
  int percentile = below (100);

  /* A floating-point sum might not fit an integer.  */
  if (percentile >= locals + members
      && n->streams[WEIGHTS].type->is_float >= n->sum_type->is_float)
    return NULL;
  if (percentile >= locals)
    {
      n->has_state = true;
      return "s->state";
    }
  const char *name = fresh_name (n, "state");
  append (&n->locals, "%s %s[%d] = { %s };\n", n->sum_type->name, name,
          n->lanes, WORD ("0", "1, 2"));

  /* GCC drops an unused sum, and with it the flags that it would raise.  */
  for (int lane = 0; lane < n->lanes; lane++)
    if (n->sum_type->is_float || !odd (n, 5))
      append (&n->epilogue, "r = r * 31 + bits_of (%s[%d]);\n", name, lane);
  return name;
}

static const char *
state_at (nest *n, const char *state, const char *lane, bool is_written)
{
  if (!state)
    return is_written ? element (n, WEIGHTS, lane, true)
                      : datum (n, WEIGHTS, lane);
  const char *place = text ("%s[`BELOW (%d, `%s`)`]", state, n->lanes, lane);
  return strchr (state, '>') ? checked (place, CONTEXT, is_written) : place;
}

/* out[k] = in[k] * weight[k], for each k.  */
static const char *
spell_lanes (nest *n)
{
  const char *place = element (n, OUTPUT, "@", true);
  const char *lane
      = chance (80) ? "@"
                    : WORD ("@ + 1", "@ - 1", "(@ ^ 1)", "@ + 4", "@ * 2");
  const char *value = datum (n, input (), lane);
  if (chance (85))
    value = weighted (n, value, WORD ("@", "@", "0"));
  return for_each_lane (
      n, text ("%s %s %s;\n", place, WORD ("=", "=", "+="), value));
}

/* sum[k] += in[k] * weight, for each k.  */
static const char *
spell_sums (nest *n)
{
  const char *place = state_at (n, choose_state (n, 75, 15), "@", true);
  const char *value = datum (n, INPUT, "@");
  const char *factor = datum (n, OUTPUT, WORD ("@", "0"));
  return for_each_lane (n, text ("%s += %s * %s;\n", place, value, factor));
}

/* What becomes of the sum SUM once its loop is over.  */
static const char *
deliver (nest *n, const char *sum, const char *field)
{
  const char *place = element (n, OUTPUT, field, true), *value = sum;
  if (chance (20))
    value = weighted (n, sum, "0");
  else if (chance (10))
    value = text ("%s > 2 ? %s : 2", sum, sum);
  const char *code = text ("%s %s %s;\n", place, WORD ("=", "=", "+="), value);
  if (odd (n, 8))
    {
      n->uses_sum = true;
      append (&code, "sum %s %s;\n", WORD ("=", "+="), sum);
    }
  return code;
}

/* out[i] = the sum over u of in[i + u] * weight[u], for one channel or two; or
   the product of two matrices.  */
static const char *
spell_filter (nest *n)
{
  int channels = n->streams[OUTPUT].scale == 2 ? 2 : 1;
  bool in_memory = chance (25), is_constant = chance (12);
  const char *tap = text (WORD ("%s", "%s", "%s", "0 - %s"),
                          channels == 2 ? "2 * @" : "@");
  const char *weight = "@";
  if (n->kernel == PRODUCT)
    {
      tap = text ("@ * %s", value_of (n, n->levels[1].high));
      weight = text ("i * %s + @", value_of (n, n->width));
    }

  const char *before = intruder (n, 4), *body = "", *after = "";
  int from = input ();
  for (int c = 0; c < channels; c++)
    {
      const char *field = text ("%d", c), *sum = text ("v%d", c);
      const char *term = datum (n, from, text ("%s + %d", tap, c));
      if (in_memory)
        sum = element (n, OUTPUT, field, true);
      append (&body, "%s += %s;\n", sum, weighted (n, term, weight));
      if (in_memory)
        {
          append (&before, "%s", chance (50) ? text ("%s = 0;\n", sum) : "");
          continue;
        }
      append (&before, "%s %s = %s;\n", n->sum_type->name, sum,
              chance (80)
                  ? "0"
                  : datum (n, OUTPUT, WORD ("0", "0", "-1", "1", "9")));
      append (&after, "%s", deliver (n, sum, field));
    }
  append (&after, "%s", intruder (n, 4));
  return text ("{\n%s%s%s}\n", before, in_loop (n, body, is_constant), after);
}

/* What a short loop does with STATE, and with the value v0 that it carries. */
static const char *
short_statement (nest *n, const char *state)
{
  const char *old = state_at (n, state, "@", false);
  const char *new = state_at (n, state, "@", true);
  const char *sample = datum (n, input (), "@");
  if (n->streams[OUTPUT].scale > 1 || n->streams[OUTPUT].has_stride)
    {
      const char *place = element (n, OUTPUT, "@", true);
      return chance (50)
                 ? text ("%s = %s * %s;\n", place, sample, old)
                 : text ("%s += %s;\n%s = %s;\n", new, sample, place, old);
    }
  switch (below (5))
    {
    case 0:
      return text ("%s += v0;\nv0 = %s;\n", new, weighted (n, old, "@"));
    case 1:
      return text ("%s v1 = %s;\n%s = v0;\nv0 = v1;\n", n->sum_type->name, old,
                   new);
    case 2:
      return text ("if (@ > 0) {\nv0 += %s;\n}\n%s = %s;\n",
                   state_at (n, state, "@ - 1", false), new, sample);
    default:
      return text ("v0 += %s * %s;\n", sample, old);
    }
}

static const char *
spell_short_loop (nest *n)
{
  const char *state = n->kernel == STATE     ? choose_state (n, 35, 40)
                      : n->kernel == BOUNDED ? choose_state (n, 35, 65)
                                             : choose_state (n, 5, 20);
  if (n->kernel != STATE && chance (25))
    append (&n->epilogue, "if (%s == %d)\nnote (1);\n", value_of (n, n->width),
            NUMBER (1, 2, 3, 4, 6));

  const char *body = short_statement (n, state);
  const char *loop = in_loop (n, body, n->kernel == STATE);
  if (!strstr (body, "v0"))
    return loop;
  const char *first = chance (50) ? "0" : datum (n, INPUT, "0");
  return text ("{\n%s v0 = %s;\n%s%s}\n", n->sum_type->name, first, loop,
               deliver (n, "v0", "0"));
}

/* Where excess precision would show in any other statement.  */
static const char *
spell_rounded_once (nest *n)
{
  bool is_filter = n->kernel == FILTER || n->kernel == PRODUCT;
  const char *place = element (n, chance (50) ? OUTPUT : WEIGHTS,
                               is_filter ? "0" : "@", true);
  const char *code = text ("%s += %s;\n", place, datum (n, INPUT, "@"));
  return n->kernel <= SUMS ? for_each_lane (n, code)
                           : in_loop (n, code, n->kernel == STATE);
}

const char *
spell_kernel (nest *n)
{
  if (n->floats == FLOATS_ROUNDED_ONCE && n->streams[OUTPUT].type->is_float)
    return spell_rounded_once (n);
  switch (n->kernel)
    {
    case LANES:
      return spell_lanes (n);
    case SUMS:
      return spell_sums (n);
    case FILTER:
    case PRODUCT:
      return spell_filter (n);
    default:
      return spell_short_loop (n);
    }
}

/* Sets how far S advances in a trip of the innermost level.  */
static void
choose_pace (nest *n, stream *s, bool by_stride, bool has_frames)
{
  s->scale = 1;
  s->has_stride = false;
  if (n->kernel == CHANNELS)
    s->has_stride = s->number == INPUT || has_frames;
  else if (n->kernel <= SUMS && by_stride)
    s->has_stride = true;
  else if (n->kernel <= SUMS || (n->kernel == STATE && has_frames))
    s->scale = n->lanes;
  else if (n->kernel == FILTER && has_frames && chance (90))
    s->scale = 2;
  if (odd (n, 5))
    s->scale = NUMBER (1, 2, 3, -1, n->lanes + 1, -n->lanes);
}

void
fit_streams_to_kernel (nest *n)
{
  bool by_stride = chance (70);
  bool has_frames = chance (n->kernel == CHANNELS ? 70 : 25);
  for (stream *s = n->streams; s < n->streams + n->stream_count; s++)
    {
      bool is_table
          = s->number == WEIGHTS && (n->kernel > SUMS || chance (60));
      if (s->walk == ARRAY || is_table || n->kernel == PRODUCT
          || (s->walk > ARRAY && !odd (n, 20)))
        s->walk = INDEXED;
      s->has_option &= odd (n, 20);
      s->levels = (1u << n->depth) - 1;
      if (is_table)
        {
          s->levels = 0;
          s->scale = 1;
          s->has_stride = false;
        }
      else
        choose_pace (n, s, by_stride, has_frames);
    }
  if (n->kernel == PRODUCT)
    n->streams[INPUT].levels = 2;
  if (n->kernel == CHANNELS)
    n->stride = n->width;
}

void
choose_kernel_input (nest *n, input_kind kind)
{
  int lanes = n->lanes;
  if (n->kernel <= SUMS)
    n->stride->value = kind != ON_EDGES
                           ? NUMBER (lanes, lanes, lanes + 1, 2 * lanes)
                           : NUMBER (lanes, lanes - 1, -lanes, 1, 0, -1);
  else if (kind == ON_EDGES && chance (20))
    n->width->value = NUMBER (0, 1, 1, -1, lanes + 1);
  else if (n->kernel == BOUNDED)
    n->width->value = chance (40) ? lanes : 1 + below (lanes);
  else
    n->width->value = NUMBER (1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 9);
}
