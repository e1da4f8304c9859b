/* Spells the statements inside a nest.  Data is computed in unsigned or
   floating types, so that few inputs are lost to overflow.  */

#include "nest.h"

static const stream *
source (const nest *n)
{
  if (n->theme == LOOKUPS && chance (60))
    return &n->streams[n->stream_count - 2];
  if (n->stream_count == n->written_streams || chance (15))
    return &n->streams[below (n->stream_count)];
  return &n->streams[n->written_streams
                     + below (n->stream_count - n->written_streams)];
}

/* An element of S that converts to the type TO without overflow.  */
static const char *
loaded (nest *n, const stream *s, int depth, const type *to)
{
  const char *element = element_of (n, s, depth, false);
  return s->type->is_float && !to->is_float ? text ("(%s > 0.75f)", element)
                                            : element;
}

static const char *
operand (nest *n, int depth, const type *to)
{
  if (odd (n, 6) || (n->depth == 1 && chance (10)))
    return n->levels[below (depth)].counter;
  if (odd (n, 2))
    return text ("(100 / %s)", value_of (n, n->key));
  if (odd (n, 3))
    return text ("(%s * 5u + 1)", n->levels[0].counter);
  if (chance (15))
    return value_of (n, n->key);
  return loaded (n, source (n), depth, to);
}

const char *
spell_expression (nest *n, int depth, const type *to)
{
  if (to->is_float && n->floats == FLOATS_ROUNDED_ONCE)
    {
      const stream *s = source (n);
      return s->type == to ? element_of (n, s, depth, false) : "1.1f";
    }
  const char *wide = to->bits == 64 ? "uint64_t" : "unsigned";
  const char *value = text ("(%s) %s", to->is_float ? to->name : wide,
                            operand (n, depth, to));
  for (int more = below (n->stream_count + 1); more > 0; more--)
    {
      const char *sign = to->is_float ? WORD ("+", "+", "*")
                                      : WORD ("+", "+", "-", "^", "*");
      value = text ("(%s %s %s)", value, sign, operand (n, depth, to));
    }
  if (to->is_float)
    return text ("%s %s", value, WORD ("* 0.5f", "+ 1.25f"));
  return text ("%s %s", value,
               WORD ("+ 1", "+ 3", "* 3", "^ 5", ">> 1", "& 7"));
}

static const char *
condition (nest *n, int depth, bool is_rare)
{
  const char *counter = n->levels[depth - 1].counter;
  const stream *s = source (n);
  switch (below (5))
    {
    case 0:
      return text ("%s %s %s", counter, is_rare ? "==" : "<",
                   value_of (n, n->key));
    case 1:
      return text ("%s %s", value_of (n, n->key), is_rare ? "== 3" : "> 2");
    default:
      if (s->type->is_float)
        return text ("%s > %s", element_of (n, s, depth, false),
                     is_rare ? "0.97f" : "0.75f");
      return text ("(%s & %s", element_of (n, s, depth, false),
                   is_rare ? "15) == 3" : "1) != 0");
    }
}

/* Copies or adds a record, or a member of it, in one piece.  */
static const char *
store_record (nest *n, const stream *to, const stream *from, int depth)
{
  const char *place = record_of (n, to, depth, true);
  const char *value = record_of (n, from, depth, false);
  const char *member = chance (80) ? n->record.whole : "";
  return text ("%s%s %s %s%s;\n", place, member,
               n->record.has_arithmetic && chance (70) ? "+=" : "=", value,
               member);
}

/* Stores to every part of a record in turn, as for the channels of a pixel. */
static const char *
store_parts (nest *n, const stream *s, int depth)
{
  const char *code = "";
  for (n->part = 1; n->part <= n->record.part_count; n->part++)
    append (&code, "%s", spell_store (n, s, depth));
  n->part = 0;
  return code;
}

const char *
spell_store (nest *n, const stream *s, int depth)
{
  const stream *from = source (n);
  if (s->is_record && !n->part)
    {
      if (from->is_record
          && chance (n->record.has_arithmetic || *n->record.whole ? 65 : 20))
        return store_record (n, s, from, depth);
      if (chance (40))
        return store_parts (n, s, depth);
    }

  const char *place = element_of (n, s, depth, true);
  if (from->type == s->type && !s->is_volatile && !from->is_volatile
      && !s->is_record && !from->is_record && chance (8))
    {
      const char *whole = text ("*(whole%d *) &", s->type->bits / 8);
      return text ("%s%s = %s%s;\n", whole, place, whole,
                   element_of (n, from, depth, false));
    }
  if (chance (5))
    return text ("%s = %d;\n", place, NUMBER (0, 0, 1, 7));
  if (chance (6))
    return text ("%s = %s;\n", place, loaded (n, source (n), depth, s->type));
  bool accumulates = !(s->levels >> (depth - 1) & 1) || chance (25);
  return text ("%s %s %s;\n", place, accumulates ? "+=" : "=",
               spell_expression (n, depth, s->type));
}

static const char *
reduction (nest *n, int depth)
{
  if (chance (n->theme == MEMORY || n->theme == SIBLINGS || n->theme == LOOKUPS
                      || n->floats == FLOATS_ROUNDED_ONCE
                  ? 70
                  : 10))
    {
      const char *place = place_of (n, n->total, true);
      return text ("%s += %s;\n", place,
                   spell_expression (n, depth, n->total->type));
    }
  n->uses_sum = true;
  const char *value = spell_expression (n, depth, n->sum_type);
  if (chance (15))
    return text ("sum = sum > (%s) ? sum : %s;\n", value, value);
  if (!n->sum_type->is_float && chance (25))
    return text ("sum = sum * 31 + (%s);\n", value);
  return text ("sum += %s;\n", value);
}

/* A sum that has a closed form.  */
static const char *
sum_of_counter (nest *n)
{
  const char *term = n->levels[n->depth - 1].counter;
  if (chance (25))
    term = text ("(%s) %s", any_counter_type ()->name, term);
  if (chance (20))
    term = text ("%s * %s", term, term);
  if (chance (30))
    append (&term, " * %d + 1", NUMBER (2, 3, -5));
  n->uses_sum = true;
  return text ("%s %s;\n", WORD ("sum +=", "sum +=", "sum -=", "m +="), term);
}

/* Something that the compiler must take to change memory.  */
const char *
spell_call (nest *n, int depth)
{
  scalar *bound = n->levels[below (n->depth)].high;
  if ((bound->home == FIELD || bound->home == GLOBAL) && chance (70))
    {
      const char *place = place_of (n, bound, true);
      return text (!bound->bit_field && chance (50)
                       ? "flip_bit ((void *) &%s);\n"
                       : "%s ^= 1;\n",
                   place);
    }
  if (chance (25))
    return "__asm__ volatile (\"\" : : : \"memory\");\n";
  return text ("note (%s);\n", operand (n, depth, n->levels[0].type));
}

const char *
spell_exit (nest *n, int depth)
{
  const level *l = &n->levels[depth];
  const char *test = condition (n, depth + 1, true);
  if (chance (10))
    return text ("leave_if (%s);\n", test);

  const char *code = text ("if (%s) {\n", test);
  if (chance (n->theme == FACTS ? 60 : 15))
    append (&code, "%s", spell_facts (n, depth));
  if (l->form != UP_GOTO && chance (60))
    return text ("%s`left%d = 1;\n`break;\n}\n", code, depth);
  if (chance (40))
    return text ("%sreturn r + %s;\n}\n", code,
                 chance (50) ? l->counter : "9");
  if (n->is_cxx && chance (40))
    return text ("%sthrow 1;\n}\n", code);
  n->uses_exit = true;
  return text ("%sgoto done;\n}\n", code);
}

/* Calls an inline function whose restrict pointers hold for one row, or for
   one element, and so say nothing of the nest.  */
const char *
spell_helper_call (nest *n, bool for_row)
{
  const stream *to = &n->streams[0], *from = &n->streams[1];
  const level *l = &n->levels[n->depth - 1];
  const char *name = text ("helper_%lu", n->seed);
  n->helpers = text (
      "static inline void\n%s (%s *__restrict to, const %s *__restrict from, "
      "%s n)\n{\n`begin_restrict (3);\nenter_loop ();\n`for (%s x = 0; x < n; "
      "x++) {\n"
      "`tick ();\n``WRITE (0, `to[x]`)` += %s`READ (1, `from[x]`)`%s;\n}\n"
      "`begin_restrict (0);\n`}\n\n",
      name, to->type->name, from->type->name, l->high->type->name,
      l->type->name, from->type->is_float ? "" : "1u + ",
      from->type->is_float && !to->type->is_float ? " > 0.75f" : "");

  if (for_row)
    return text ("%s (%s, %s, %s);\n", name, row_of (n, to), row_of (n, from),
                 value_of (n, l->high));
  const char *first = element_of (n, to, n->depth, false);
  return text ("%s (&%s, &%s, 1);\n", name, first,
               element_of (n, from, n->depth, false));
}

static const char *
perhaps_conditional (nest *n, const char *statement)
{
  if (!chance (14))
    return statement;
  const char *code
      = text ("if (%s) {\n%s}\n", condition (n, n->depth, false), statement);
  if (chance (25))
    append (&code, "else {\n%s}\n", spell_store (n, &n->streams[0], n->depth));
  return code;
}

static const char *
work (nest *n, const level *l)
{
  if (n->kernel)
    return spell_kernel (n);
  if (n->idiom)
    return spell_idiom (n);
  if (n->has_helper)
    return spell_helper_call (n, false);
  if (n->theme == FACTS && !l->is_simd && chance (22))
    return sum_of_counter (n);

  if (!l->is_simd && chance (8))
    return chance (60) ? spell_local (n) : spell_local_table (n);

  const char *code = "";
  /* A sum in memory is where excess precision shows.  */
  int reductions = n->floats == FLOATS_ROUNDED_ONCE && n->total->type->is_float
                       ? 70
                   : n->theme == LOOKUPS  ? 80
                   : n->theme == SIBLINGS ? 30
                                          : 15;
  bool stores = l->is_simd
                || chance (n->theme == FACTS || n->theme == LOOKUPS ? 40 : 88);
  for (int i = 0; stores && i < n->written_streams; i++)
    {
      const stream *s = &n->streams[(n->first_written + i) % n->stream_count];
      append (&code, "%s",
              perhaps_conditional (n, spell_store (n, s, n->depth)));
    }
  if (!l->is_simd && (!stores || chance (reductions)))
    append (&code, "%s", perhaps_conditional (n, reduction (n, n->depth)));
  return code;
}

/* Puts STATEMENT before or after CODE.  */
static const char *
beside (const char *code, const char *statement)
{
  return chance (50) ? text ("%s%s", statement, code)
                     : text ("%s%s", code, statement);
}

const char *
spell_body (nest *n)
{
  int depth = n->depth - 1;
  const level *l = &n->levels[depth];
  const char *code = work (n, l);
  if (l->is_simd)
    return code;

  int exits = n->theme == FACTS ? 55 : n->theme == PROMISES ? 25 : 0;
  while (chance (exits) || odd (n, 5))
    {
      code = beside (code, spell_exit (n, depth));
      exits /= 4;
    }
  if (odd (n, 4))
    code = beside (code, perhaps_conditional (n, spell_call (n, n->depth)));
  for (int often = n->theme == CHECKS ? 95 : 4; chance (often); often /= 3)
    code = beside (code, spell_check (n, n->depth));
  for (int often = n->theme == DORMANT ? 90 : 3; chance (often); often /= 5)
    code = beside (code, spell_dormant (n));
  if (n->theme == FACTS && chance (25))
    code = beside (code, spell_facts (n, depth));
  if (l->form != UP_GOTO && odd (n, 2))
    code
        = text ("if (%s)\ncontinue;\n%s", condition (n, n->depth, true), code);
  if (odd (n, 1))
    append (&code, "if (%s)\n%s++;\n", condition (n, n->depth, true),
            l->counter);

  for (int i = 0; i < n->stream_count; i++)
    {
      code = text ("%s%s", start_element (n, &n->streams[i]), code);
      append (&code, "%s", finish_element (n, &n->streams[i]));
    }
  if (n->companion_step)
    append (&code, "m += %d;\n", n->companion_step);
  return code;
}

/* A condition that, more often than not, the nest leaves alone.  */
static const char *
fixed_or_not (nest *n, int depth)
{
  return chance (70) ? text ("%s > 2", value_of (n, n->key))
                     : condition (n, depth, false);
}

/* Perhaps only some rows reach the test that skips them.  */
static const char *
skip_row (nest *n, int depth)
{
  if (n->levels[depth - 1].form == UP_GOTO)
    return "";
  const char *code = text ("if (%s)\ncontinue;\n", fixed_or_not (n, depth));
  return chance (40) ? code
                     : text ("if (%s) {\n%s%s}\n", condition (n, depth, false),
                             spell_store (n, &n->streams[0], depth), code);
}

/* Work that the guard may rule out, so that the rows can still join.  */
static const char *
behind_test (nest *n, int depth)
{
  if (chance (25))
    return skip_row (n, depth);
  const char *test = fixed_or_not (n, depth);
  return text ("if (%s) {\n%s}\n", test,
               chance (70) ? spell_call (n, depth)
                           : spell_store (n, &n->streams[0], depth));
}

/* Work outside all loops, which may change what the next one relies on.  */
static const char *
between_nests (nest *n)
{
  scalar *bound = n->levels[below (n->depth)].high;
  const stream *s = &n->streams[below (n->stream_count)];
  switch (below (6))
    {
    case 0:
      return text ("%s = 2;\n", element_at (n, s, WORD ("0", "1", "3"), true));
    case 1:
      n->uses_sum = true;
      return "r = r * 31 + bits_of (sum);\nsum = 0;\n";
    case 2:
      return text ("if (%s == 3)\nreturn r;\n", value_of (n, n->key));
    case 3:
      if (bound->home == FIELD || bound->home == GLOBAL)
        return text ("%s ^= 1;\n", place_of (n, bound, true));
      return text ("note (%s);\n", n->levels[0].counter);
    case 4:
      return text ("%s = 1;\n", place_of (n, n->total, true));
    default:
      return "";
    }
}

const char *
spell_between_siblings (nest *n, int depth)
{
  if (depth == 0)
    return between_nests (n);
  switch (below (5))
    {
    case 0:
      return spell_store (n, &n->streams[below (n->stream_count)], depth);
    case 1:
      return reduction (n, depth);
    case 2:
      return "";
    default:
      return spell_between (n, depth);
    }
}

const char *
spell_between (nest *n, int depth)
{
  if (n->theme == CHECKS && chance (15))
    return spell_check (n, depth);
  if (chance (12))
    return behind_test (n, depth);
  if (!odd (n, 7))
    return "";
  switch (below (7))
    {
    case 0:
      return spell_exit (n, depth - 1);
    case 1:
      return spell_call (n, depth);
    case 2:
      return reduction (n, depth);
    case 3:
      n->uses_sum = true;
      return "r = r * 31 + bits_of (sum);\nsum = 0;\n";
    case 4:
      return text ("r += %s;\n", n->levels[depth].counter);
    default:
      return spell_store (n, &n->streams[0], depth);
    }
}
