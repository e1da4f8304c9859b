/* Spells promises on values, and uses of those values whose outcome a promise
   may or may not decide.  Most inputs keep them, where they are reached.  */

#include "nest.h"

void
choose_block (const nest *n, level *l)
{
  /* With a promise, GCC may keep a sum in a register of excess precision.  */
  if (n->floats != FLOATS_ROUNDED_ONCE && l->high->home != CONSTANT
      && chance (n->theme == PROMISES ? 60 : 8))
    l->block = l->multiple ? l->multiple : NUMBER (2, 3, 4, 4, 4, 8, 8, 16);
}

/* The distance between the bounds of L.  */
static const char *
extent (nest *n, const level *l)
{
  const char *value = value_of (n, l->high);
  if (l->low->home != CONSTANT || l->low->value)
    value = text ("(%s - %s)", value, value_of (n, l->low));
  return l->form == UP_THROUGH ? text ("(%s + 1)", value) : value;
}

static const char *
divisible (const char *value, int by)
{
  if ((by & (by - 1)) == 0 && chance (40))
    return text (chance (50) ? "(%s & %d) == 0" : "!(%s & %d)", value, by - 1);
  return text ("%s %% %d == 0", value, by);
}

static const char *
aligned (nest *n)
{
  const stream *s = &n->streams[below (n->stream_count)];
  if (s->home == VECTOR)
    return "1";
  const char *cast = WORD ("uintptr_t", "intptr_t");
  return divisible (text ("(%s) %s", cast, base_of (s)), NUMBER (2, 4, 8, 16));
}

static const char *
clause (nest *n, const level *l)
{
  const char *size = extent (n, l), *high = value_of (n, l->high);
  int step = l->step->home == CONSTANT ? (int) l->step->value : 1;
  switch (below (14))
    {
    case 0:
      return text ("%s >= %d", size, NUMBER (0, 1, l->block));
    case 1:
      return text ("%s < %s", value_of (n, l->low), high);
    case 2:
      return text ("%s <= %d", high, NUMBER (127, 255, 1000, 65535));
    case 3:
      return aligned (n);
    case 4:
      return text ("(uint64_t) %s < 100", value_of (n, n->offset));
    case 5:
      return l->pitch ? text ("%s == %s", value_of (n, l->pitch), size)
                      : divisible (text ("(%s * 2)", size), 2 * l->block);
    case 6:
      return text ("((%s + 3) & %d) == %d", size, (l->block & -l->block) - 1,
                   3 & ((l->block & -l->block) - 1));
    case 7:
      return text ("(%s || %s > 2)", divisible (size, 2 * l->block),
                   value_of (n, n->key));
    default:
      return divisible (size, l->block * (chance (70) ? step : 1));
    }
}

static const char *
promise (nest *n, const level *l)
{
  const char *condition = clause (n, l);
  while (chance (35))
    append (&condition, " && %s", clause (n, l));
  const char *code
      = text ("`CHECKED_`%sPROMISE (%d, %s);\n",
              n->tests_promises ? "TESTED_" : "", ++n->names, condition);
  if (chance (80))
    return code;

  /* Inputs that go the other way need not keep it.  */
  return text ("if (%s > 3) {\n%s}\n", value_of (n, n->key), code);
}

static const char *
use (nest *n, const level *l)
{
  const char *value = chance (60) ? extent (n, l) : value_of (n, l->high);
  if (chance (25))
    value = text ("(%s %s)", value, WORD ("+ 1", "- 1", "* 2", "/ 2", ">> 1"));
  if (chance (15))
    value = text ("(%s) %s", any_counter_type ()->name, value);
  const char *operation = WORD ("%", "%", "&", "/", "<", ">", "==");
  int operand
      = NUMBER (1, 2, 3, 4, l->block, l->block, l->block - 1, 2 * l->block);
  const char *result = text ("%s %s %d", value, operation, operand);
  return text (chance (30) ? "if (%s)\nr += 5;\n" : "r = r * 31 + (%s);\n",
               result);
}

const char *
spell_promises (nest *n, int depth, int percent)
{
  const level *l = &n->levels[depth];
  bool is_promised = l->block || l->min || l->max || l->multiple;
  for (int d = 0; d <= depth; d++)
    is_promised &= !n->levels[d].is_simd;
  if (!is_promised)
    return "";

  level about = *l;
  about.block = l->block ? l->block : l->multiple ? l->multiple : 4;
  const char *code = chance (percent / 2) ? use (n, &about) : "";
  if (l->block && chance (percent))
    append (&code, "%s", promise (n, &about));
  if (chance (percent / 2))
    append (&code, "%s", use (n, &about));
  return code;
}
