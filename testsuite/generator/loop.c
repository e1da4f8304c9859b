/* Spells one level of a nest with all that is inside it.  The checked version
   counts the trips, and rejects an input that breaks a promise.  */

#include "nest.h"

static const char *
pragmas (const level *l)
{
  const char *code = "";
  if ((l->min || l->max || l->multiple) && chance (20))
    code = text ("#pragma MUST_ITERATE(%d, %.0d, %.0d)\n", l->min, l->max,
                 l->multiple);
  else if (l->min || l->max || l->multiple)
    {
      code = "#pragma loopwise trip_count";
      if (l->min)
        append (&code, " min(%d)", l->min);
      if (l->max)
        append (&code, " max(%d)", l->max);
      if (l->multiple)
        append (&code, " multiple(%d)", l->multiple);
      append (&code, "\n");
    }
  else if (l->form != UP_GOTO && chance (2))
    code = text ("#pragma loopwise trip_count avg(%d)\n", NUMBER (1, 3, 500));

  if (l->is_simd)
    append (&code, "#pragma omp simd\n");
  if (l->is_ivdep)
    append (&code, "#pragma GCC ivdep\n");
  if (l->unroll)
    append (&code, "#pragma GCC unroll %d\n", l->unroll);
  return code;
}

/* The loop of L from LOW to HIGH around BODY, preceded by PREFIX.  */
static const char *
statement (nest *n, const level *l, const char *low, const char *high,
           const char *prefix, const char *body)
{
  const char *i = l->counter, *step = value_of (n, l->step);
  const char *base = base_of (&n->streams[0]);
  if (l->is_triangular)
    *(chance (50) ? &low : &high) = l[-1].counter;

  const char *setup = "", *head = "";
  const char *up = text ("%s += %s", i, step);
  const char *down = text ("%s -= %s", i, step);
  switch (l->form)
    {
    case UP_BELOW:
    case UP_THROUGH:
    case UP_UNTIL:
      head = text ("%s = %s; %s %s %s; %s", i, low, i,
                   (const char *[]){ "<", "<=", "!=" }[l->form], high, up);
      break;
    case UP_IN_BLOCKS:
      head = text ("%s = %s; %s; %s", i, low,
                   chance (70) ? text ("%s + %s <= %s", i, step, high)
                               : text ("%s - %s >= %s", high, i, step),
                   up);
      break;
    case UP_DO:
      return text ("%s = %s;\n%sdo {\n%s} while ((%s) < %s);\n", i, low,
                   prefix, body, up, high);
    case UP_GOTO:
      /* The second way in makes the loop irreducible.  */
      if (l == &n->levels[n->depth - 1] && odd (n, 15))
        setup = text ("if (%s == 2)\ngoto inside_%s;\n", value_of (n, n->key),
                      i);
      return text (
          "%s = %s;\n%sagain_%s:\nif (%s < %s) {\ninside_%s:;\n%s%s;\n"
          "goto again_%s;\n}\n",
          i, low, setup, i, i, high, i, body, up, i);
    case UP_POINTER:
      setup = text ("begin = %s;\nend = begin + `NEAR (`%s`)`;\n",
                    row_of (n, &n->streams[0]), high);
      head = text ("%s = %s, q0 = begin + `NEAR (`%s`)`; q0 %s end; "
                   "q0 += `NEAR (`%s`)`, %s",
                   i, low, i, WORD ("!=", "<"), step, up);
      break;
    case UP_ITERATOR:
      setup = text ("%s = 0;\n", i);
      head = text ("q0 = %s.begin (); q0 != %s.end (); ++q0, %s++", base, base,
                   i);
      break;
    case UP_RANGE:
      return text ("%s = 0;\n%sfor (auto &x : %s) {\n%s%s++;\n}\n", i, prefix,
                   base, body, i);
    case DOWN_ABOVE:
    case DOWN_UNTIL:
      head = text ("%s = %s; %s %s %s; %s", i, high, i,
                   l->form == DOWN_ABOVE ? ">" : "!=", low, down);
      break;
    case DOWN_THROUGH:
      head = text ("%s = %s - 1; %s%s >= %s; %s", i, high,
                   l->type->is_signed ? "" : "(int) ", i,
                   l->type->is_signed ? low : text ("(int) %s", low), down);
      break;
    case DOWN_IN_TEST:
      return text ("%s = %s;\n%swhile (%s-- %s %s) {\n%s}\n", i, high, prefix,
                   i, WORD (">", "!="), low, body);
    }
  if (l->declares_counter && !*setup)
    head = text ("%s %s", l->type->name, head);
  return text ("%s%sfor (%s) {\n%s}\n", setup, prefix, head, body);
}

/* The bounds are variables, which advance after each run of the loop.  */
static const char *
window_statement (nest *n, const level *l, const char *prefix,
                  const char *body)
{
  const char *from = fresh_name (n, "from"), *to = fresh_name (n, "to");
  const char *stride = value_of (n, n->stride);
  append (&n->locals, "%s %s = %s, %s = %s;\n", l->type->name, from,
          value_of (n, l->low), to, value_of (n, l->high));
  return text ("%s%s += %s;\n%s += %s;\n",
               statement (n, l, from, to, prefix, body), from, stride, to,
               stride);
}

/* The bounds are computed from the counter of the loop around, as in a filter
   or a band matrix.  The band may be cut off at a limit.  */
static const char *
band_statement (nest *n, const level *l, const char *prefix, const char *body)
{
  const char *shift = l[-1].counter;
  if (chance (40))
    append (&shift, " * %s", chance (50) ? "2" : value_of (n, n->stride));
  const char *sign = WORD ("+", "+", "+", "-");
  const char *low = text ("(%s %s %s)", value_of (n, l->low), sign, shift);
  const char *high = text ("(%s %s %s)", value_of (n, l->high), sign, shift);
  if (chance (25))
    {
      const char *limit = value_of (n, n->limit);
      high = text ("(%s < %s ? %s : %s)", high, limit, high, limit);
    }
  return statement (n, l, low, high, prefix, body);
}

static const char *
bounded_statement (nest *n, const level *l, const char *prefix,
                   const char *body)
{
  if (l->is_sliding)
    return (chance (50) ? window_statement : band_statement) (n, l, prefix,
                                                              body);
  return statement (n, l, value_of (n, l->low), value_of (n, l->high), prefix,
                    body);
}

static const char *
contents (nest *n, int depth)
{
  if (depth == n->depth - 1)
    return spell_body (n);

  bool holds_rows = depth == n->depth - 2;
  const char *code = spell_between (n, depth + 1);
  for (int i = 0; holds_rows && i < n->stream_count; i++)
    append (&code, "%s", start_row (n, &n->streams[i]));
  if (holds_rows && n->has_helper && chance (70))
    append (&code, "%s", spell_helper_call (n, true));
  else if (odd (n, 2))
    {
      const char *inner = spell_loops (n, depth + 1);
      append (&code, "if (%s != %s) {\n%s}\n", n->levels[depth].counter,
              value_of (n, n->key), inner);
    }
  else
    append (&code, "%s", spell_loops (n, depth + 1));
  for (int i = 0; holds_rows && i < n->stream_count; i++)
    append (&code, "%s", finish_row (n, &n->streams[i]));
  append (&code, "%s", spell_between (n, depth + 1));
  return code;
}

/* A second loop that takes the counter on from where L left it.  */
static const char *
sequel (nest *n, const level *l)
{
  const char *body = spell_body (n);
  return text ("`enter_loop ();\n`for (; %s < %s; %s++) {\n`tick ();\n`%s}\n",
               l->counter, value_of (n, l->high), l->counter, body);
}

const char *
spell_loop (nest *n, int depth)
{
  const level *l = &n->levels[depth];
  bool is_independent = l->is_ivdep || l->is_simd;
  const char *body = text ("`tick ();\nrequire (++trips%d <= %d);\n%s`", depth,
                           l->max ? l->max : 1000000,
                           is_independent ? "next_iteration ();\n" : "");
  append (&body, "%s", spell_promises (n, depth, 10));
  append (&body, "%s", contents (n, depth));

  const char *prefix = pragmas (l);
  if (depth + 1 < n->depth && l->form != UP_GOTO && chance (4))
    prefix = text ("#pragma loopwise flatten\n%s", prefix);
  const char *code = spell_promises (n, depth, 60);
  append (&code, "`enter_loop ();\ntrips%d = left%d = 0;\n%s`", depth, depth,
          is_independent ? "begin_independent (1);\n" : "");
  append (&code, "%s", bounded_statement (n, l, prefix, body));
  if (is_independent)
    append (&code, "`begin_independent (0);\n`");
  if (l->min || l->multiple)
    append (&code,
            "`require (left%d || (trips%d >= %d && trips%d %% %d == 0));\n`",
            depth, depth, l->min, depth, l->multiple ? l->multiple : 1);

  if (depth == n->depth - 1 && l->form <= UP_DO && !l->is_simd
      && !l->declares_counter
      && chance (l->form == UP_IN_BLOCKS ? 75
                 : n->theme == FACTS     ? 15
                                         : 1))
    append (&code, "%s", sequel (n, l));
  if (!l->is_simd && (n->theme == FACTS || (l->min && chance (30))))
    append (&code, "%s", spell_facts (n, depth));
  append (&code, "%s", spell_promises (n, depth, 25));
  return code;
}
