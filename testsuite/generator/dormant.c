/* Spells statements that an input may never reach, and whose operands are then
   unfit for use: null, zero, NaN, uninitialised, beyond their object, or in
   breach of an assumption.  The scalar "armed" says whether they are fit, and
   "trigger" whether the data can lead there.  */

#include "nest.h"

/* Mostly a test that changes from trip to trip, which no guard can take over.
 */
static const char *
rare_condition (nest *n)
{
  const stream *s = &n->streams[below (n->stream_count)];
  if (chance (20))
    return value_of (n, n->armed);
  const char *trigger = value_of (n, n->trigger);
  if (s->type->is_float || chance (15))
    return text ("(%s & 15) == %s", n->levels[n->depth - 1].counter, trigger);
  return text ("(%s & 15) == %s", element_of (n, s, n->depth, false), trigger);
}

/* Appends the assumption to *CODE, and returns what it is about.  */
static const char *
assumed_operand (nest *n, const char **code)
{
  scalar *subject = n->assumed;
  if (chance (40))
    subject = chance (50) ? n->offset : n->levels[n->depth - 1].high;
  const char *value = value_of (n, subject);
  const char *breach = subject == n->assumed ? WORD ("< 100", "< 100", "& 3")
                                             : WORD ("> 15", "< 4", "& 1");
  append (code, "if (%s %s) {\n`require (0);\n`__builtin_unreachable ();\n}\n",
          value, breach);
  return value;
}

/* Declares what the operand needs, as NAME, and may replace the *CONDITION
   under which it is used.  */
static const char *
unfit_operand (nest *n, const char *name, const char **condition)
{
  const char *armed = value_of (n, n->armed);
  switch (below (n->floats == NO_FLOATS ? 9 : 11))
    {
    case 0:
    case 1:
      append (&n->locals,
              "const int *%s = (const int *) or_null (&three, %s);\n", name,
              armed);
      return text ("*%s", name);
    case 2:
    case 3:
      return text ("(%s %s %s)", value_of (n, n->key), WORD ("/", "%"), armed);
    case 4:
    case 5:
      /* Stock GCC then sees that there is nothing to warn about.  */
      if (chance (60))
        *condition = armed;
      append (&n->locals, "int %s;\nif (%s)\n%s = opaque (3);\n", name, armed,
              name);
      return text ("(%s %s)", name, WORD ("+ 1", ">> 1", "* 2", "& 6"));
    case 6:
    case 7:
      append (&n->locals, "int %s;\nset_if (&%s, %s);\n", name, name, armed);
      return name;
    case 8:
      /* GCC 12 can hoist this load by itself.  */
      n->is_never_armed = true;
      return n->has_gcc_faults ? "((const struct large *) &small)->last"
                               : "small.kind";
    default:
      append (&n->locals, "set_gain (%s);\n", armed);
      return WORD ("(int) gain", "(int) (gain * 3.0f)", "(gain < 4.0f)");
    }
}

const char *
spell_dormant (nest *n)
{
  const char *condition = rare_condition (n), *code = "", *operand;
  bool is_assumed = chance (30);
  if (is_assumed)
    operand = assumed_operand (n, &code);
  else
    {
      code = text ("`require (%s);\n`", value_of (n, n->armed));
      operand = unfit_operand (n, fresh_name (n, "unfit"), &condition);
    }

  const stream *to = &n->streams[0];
  const stream *from = &n->streams[n->stream_count - 1];
  if (chance (is_assumed ? 15 : 45))
    {
      const char *place = element_of (n, to, n->depth, true);
      append (&code, "%s = %s;\n", place, operand);
      if (chance (60))
        append (&code, "} else {\n%s", spell_store (n, to, n->depth));
    }
  else
    {
      const char *index
          = text ("%s + %s", n->levels[n->depth - 1].counter, operand);
      if (chance (is_assumed ? 75 : 30))
        index = text ("(uint8_t) (%s)", index);
      if (from->type->is_float || chance (50))
        append (&code, "%s = 0;\n", element_at (n, to, index, true));
      else
        append (&code, "r += %s;\n", element_at (n, from, index, false));
    }
  code = text ("if (%s) {\n%s}\n", condition, code);

  /* Where the assumption holds, this index wraps no sooner than the other.  */
  if (is_assumed && chance (50))
    append (&code, "%s += 1;\n",
            element_at (
                n, to,
                text ("(uint8_t) (%s + 90)", n->levels[n->depth - 1].counter),
                true));
  return code;
}
