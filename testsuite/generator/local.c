/* Spells variables that live in the frame.  One whose address escapes takes
   LARGE_LOCAL bytes, so that a longer lifetime stands out from spills: it can
   no longer share its slot with the one that follows the nest, and it rules
   out the tail call.  */

#include "nest.h"

const char *
fresh_name (nest *n, const char *stem)
{
  return text ("%s%d", stem, n->names++);
}

/* The address goes to a call that the guard may rule out, or that is made in
   every trip.  */
static const char *
escape (nest *n, const char *name)
{
  const char *call = text ("note_bytes (%s, 2 * sizeof *%s);\n", name, name);
  n->has_large_local = true;
  return chance (85) ? text ("if (%s > 5)\n%s", value_of (n, n->key), call)
                     : call;
}

const char *
spell_local (nest *n)
{
  const stream *s = &n->streams[0];
  const type *t = unsigned_type (s->type->bits);
  const char *name = fresh_name (n, "local");
  const char *counter = n->levels[n->depth - 1].counter;
  const char *first = spell_expression (n, n->depth, t);
  const char *second = spell_expression (n, n->depth, t);
  const char *code, *value = text ("%s[%s & 1]", name, counter);
  switch (below (5))
    {
    case 0:
      code = text ("%s %s[2] = { (%s) (%s), (%s) (%s) };\n", t->name, name,
                   t->name, first, t->name, second);
      break;
    case 1:
      code = text ("struct {\n%s a, b;\n} %s;\n%s.a = %s;\n%s.b = %s;\n",
                   t->name, name, name, first, name, second);
      value = text ("*(%s & 1 ? &%s.a : &%s.b)", counter, name, name);
      break;
    default:
      code = text ("%s %s[LARGE_LOCAL / %d];\n%s[0] = %s;\n%s[1] = %s;\n",
                   t->name, name, t->bits / 8, name, first, name, second);
      append (&code, "%s", escape (n, name));
    }
  return text ("{\n%s%s = %s;\n}\n", code, element_of (n, s, n->depth, true),
               value);
}

const char *
spell_local_table (nest *n)
{
  const type *t = unsigned_type (n->streams[0].type->bits);
  const char *name = fresh_name (n, "table");
  int length = NUMBER (3, 6, 6, 12, 24, 100);
  const char *show = text ("note_bytes (%s, sizeof %s);\n", name, name);
  append (&n->locals, "%s %s[%d] = { 0 };\n%s", t->name, name, length, show);
  append (&n->epilogue, "%s", show);

  stream dense = { .levels = ~0u, .scale = 1 };
  const char *index = index_of (n, &dense, n->depth);
  return text ("%s[`BELOW (%d, `%s`)`] = %s;\n", name, length, index,
               spell_expression (n, n->depth, t));
}

const char *
spell_return (nest *n)
{
  const char *code = n->epilogue;
  if (n->has_large_local && chance (60))
    append (&code, "{\nuint64_t after[LARGE_LOCAL / 8];\nafter[0] = r;\n"
                   "note_bytes (after, 8);\n}\n");
  if (!chance (n->has_large_local ? 80 : 10))
    return text ("%sreturn r;\n", code);
  return text ("%s`return_address = __builtin_return_address (0);\n`"
               "return last_call (r);\n",
               code);
}
