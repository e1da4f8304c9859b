/* Spells uses of a counter whose outcome the loop may or may not decide: true
   relations, and the same with an operator, a constant or a type changed.  */

#include "nest.h"

static const char *
any_comparison (void)
{
  return WORD ("<", "<=", ">", ">=", "==", "!=");
}

static const char *
perturbed (const char *value)
{
  if (chance (18))
    value = text ("(%s %s)", value, WORD ("+ 1", "- 1", "+ 2", "+ 4", "- 3"));
  if (chance (12))
    value = text ("(%s) %s", any_counter_type ()->name, value);
  return value;
}

static const char *
compared (const char *left, const char *right)
{
  left = perturbed (left);
  right = perturbed (right);
  const char *comparison = any_comparison ();
  if (chance (30))
    return text ("%s %s %s", right, comparison, left);
  return text ("%s %s %s", left, comparison, right);
}

/* A relation of something that advances along with the innermost counter.  */
static const char *
relation_in_step (nest *n, const level *l)
{
  const stream *s = &n->streams[0];
  const char *distance = text ("(%s - %s)", l->counter, value_of (n, l->low));
  if (l->form == UP_POINTER && chance (70))
    return text ("q0 %s %s", any_comparison (),
                 l->low->value || l->step->value > 1 ? "end" : "begin");
  if (l->form == UP_POINTER)
    return compared ("(q0 - begin)", distance);
  if (n->companion_step)
    return compared ("m", text ("(%d * %s)", n->companion_step, distance));
  if (s->walk == CURSOR && s->home == PARAMETER)
    return compared ("(q0 - p0)", distance);
  return compared (l->counter, value_of (n, n->key));
}

static const char *
relation (nest *n, const level *l)
{
  const char *i = l->counter;
  const char *low = value_of (n, l->low), *high = value_of (n, l->high);
  int step = l->step->home == CONSTANT ? (int) l->step->value : 1;
  const char *limit = text ("%d", NUMBER (0, step - 1, step, -step));
  switch (below (l->min || l->max ? 11 : 9))
    {
    case 0:
    case 1:
    case 2:
      return compared (i, high);
    case 3:
      return compared (i, low);
    case 4:
      return compared (text ("(%s - %s)", high, i), limit);
    case 5:
      return compared (text ("(%s - %s)", i, high), limit);
    case 6:
      return compared (text ("(%s - 1 - %s)", high, i),
                       chance (50) ? high : "0");
    case 7:
    case 8:
      return relation_in_step (n, l);
    default:
      return compared (chance (70) ? i : high,
                       text ("%d", step * NUMBER (l->min, l->max)));
    }
}

static const char *
computation (nest *n, const level *l)
{
  const char *i = perturbed (l->counter);
  const char *other = value_of (n, chance (75) ? l->high : l->low);
  switch (below (6))
    {
    case 0:
    case 1:
      return text ("(%s ? %s %s %s : 0)", other, i, WORD ("%", "/"),
                   other[0] == '0' ? "1" : other);
    case 2:
      return text ("(%s %s %s ? %s : %s)", i, WORD ("<", ">"), other, i,
                   other);
    case 3:
      return text ("__builtin_abs ((int) %s)", i);
    case 4:
      return text ("(%s %% %d)", i, l->multiple ? l->multiple : 4);
    default:
      return i;
    }
}

const char *
spell_facts (nest *n, int depth)
{
  const level *l = &n->levels[depth];
  const char *code = "";
  for (int count = 1 + below (3); count > 0; count--)
    if (chance (25))
      append (&code, "r = r * 31 + %s;\n", computation (n, l));
    else if (chance (40))
      append (&code, "if (%s)\nnote (%d);\n", relation (n, l), count);
    else
      append (&code, "r = r * 3 + (%s);\n", relation (n, l));
  return code;
}

const char *
spell_precondition (nest *n, int depth)
{
  const level *l = &n->levels[depth];
  const char *high = value_of (n, l->high);
  if (chance (30))
    return text ("if (%s > %s)\nreturn 2;\n", high,
                 WORD ("15", "127", "255", "256", "65535", "1000000"));
  return text ("if (%s %s %s)\nreturn 1;\n", high, WORD ("<", "<="),
               value_of (n, l->low));
}
