/* Spells the function around a nest, the code that calls it, and the entry
   that tells the runner about both.  */

#include "nest.h"

static const char *
qualified_type (const nest *n, const stream *s)
{
  return text ("%s%s", s->is_volatile ? "volatile " : "",
               element_type_of (n, s));
}

static bool
is_in (const scalar *s, home h)
{
  return s->is_used && s->home == h;
}

static const char *
context_type (const nest *n)
{
  const char *code
      = text ("%sstruct context_%lu {\n",
              n->record.name ? n->record.definition : "", n->seed);
  for (const scalar *s = n->scalars; s < n->scalars + n->scalar_count; s++)
    if (is_in (s, FIELD) && s->bit_field)
      append (&code, "struct {\n%s bits : %d, rest : %d;\n} %s;\n",
              s->type->name, s->bit_field, 32 - s->bit_field, s->name);
    else if (is_in (s, FIELD))
      append (&code, "%s%s %s;\n", s->is_volatile ? "volatile " : "",
              s->type->name, s->name);
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->home == FIELD)
      append (&code, "%s *p%d;\n", element_type_of (n, s), s->number);
    else if (s->home == VECTOR)
      append (&code, "std::vector<%s> p%d;\n", element_type_of (n, s),
              s->number);
  if (n->has_state)
    append (&code, "%s state[%d];\n", n->sum_type->name, n->lanes);
  return text ("%s%schar last;\n};\n\n", code, container_members (n));
}

static const char *
parameters (const nest *n)
{
  const char *code = text ("struct context_%lu *s", n->seed);
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->home == PARAMETER)
      append (&code, ", %s *%sp%d", qualified_type (n, s),
              s->is_restrict ? "__restrict " : "", s->number);
  for (const scalar *s = n->scalars; s < n->scalars + n->scalar_count; s++)
    if (is_in (s, PARAMETER))
      append (&code, ", %s %s", s->type->name, s->name);
  return code;
}

static const char *
stream_variables (nest *n, const stream *s)
{
  const char *element = qualified_type (n, s), *base = base_of (s);
  switch (s->walk)
    {
    case RUNNING_INDEX:
      return text ("%s at%d = %s;\n", s->index_type->name, s->number,
                   s->has_offset  ? value_of (n, n->offset)
                   : s->scale < 0 ? "100"
                                  : "0");
    case APPENDED:
      return text ("%s at0 = 0;\n", n->used->type->name);
    case ARRAY:
      return text ("%s (*a%d)%s = (void *) %s;\n", element, s->number,
                   array_bounds (n, s), base);
    case INDEXED:
    case INDIRECT:
      return "";
    default:
      if (s->home == VECTOR)
        return text ("auto q%d = %s.begin ();\n", s->number, base);
      return text ("%s *q%d = %s, %s;\n", element, s->number, base,
                   s->walk == LOOP_POINTER
                       ? "*begin = q0, *end = q0"
                       : text ("*first%d = q%d", s->number, s->number));
    }
}

static const char *
variables (nest *n)
{
  const char *code = text ("uint64_t r = 0;\n%s sum = 0;\n%s m = 0;\n",
                           n->sum_type->name, n->companion_type->name);
  for (int d = 0; d < n->depth; d++)
    append (&code, "%s %s = 0;\n`int trips%d, left%d;\n`",
            n->levels[d].type->name, n->levels[d].counter, d, d);

  unsigned restricted = 0;
  for (int i = 0; i < n->stream_count; i++)
    restricted |= (unsigned) n->streams[i].is_restrict << i;
  append (&code, "`begin_restrict (%u);\n`", restricted);
  for (int i = 0; i < n->stream_count; i++)
    append (&code, "%s", stream_variables (n, &n->streams[i]));
  return code;
}

/* Makes some of the counters and cursors live after the nest.  */
static const char *
results (const nest *n)
{
  const char *code = n->uses_sum ? "r = r * 31 + bits_of (sum) + m;\n" : "";
  bool shows_counters = chance (20);
  for (const level *l = n->levels; l < n->levels + n->depth; l++)
    if (shows_counters && !l->is_simd && chance (70))
      append (&code, "r = r * 31 + %s;\n", l->counter);
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->walk == RUNNING_INDEX && chance (40))
      append (&code, "r = r * 31 + at%d;\n", s->number);
    else if (s->walk >= ROW_POINTER && s->walk <= CURSOR
             && s->home == PARAMETER && chance (25))
      append (&code, "r = r * 31 + (q%d - p%d);\n", s->number, s->number);
  return code;
}

const char *
spell_function (nest *n)
{
  n->helpers = n->locals = n->epilogue = "";
  const char *code = variables (n);
  for (int d = 0; d < n->depth; d++)
    if (!n->levels[d].high->is_fragile && chance (n->theme == FACTS ? 40 : 6))
      append (&code, "%s", spell_precondition (n, d));
  for (int d = 0; d < n->depth; d++)
    append (&code, "%s", spell_promises (n, d, 40));

  const char *loops = spell_loops (n, 0);
  if (n->is_cxx)
    loops = text ("try {\n%s} catch (%s) {\nr += %s + 77;\n}\n", loops,
                  n->idiom ? "..." : "int",
                  n->levels[0].is_simd ? "0" : n->levels[0].counter);
  append (&code, "%s%s%s", n->locals, loops, n->uses_exit ? "done:\n" : "");
  append (&code, "%s", results (n));

  /* Once GCC has unrolled an outermost loop, it simplifies the whole function
     again before it moves invariants.  */
  if (n->seed % 3 == 1)
    append (&code, "%s",
            "{ static __attribute__ ((used)) unsigned spare[8];\n"
            "for (int k = 0; k < 8; k++) spare[k] += k; }\n");
  append (&code, "%s", spell_return (n));
  if (n->unit->is_used)
    code = text ("struct context_%lu *t = (struct context_%lu *) "
                 "or_null (s, unit);\n%s",
                 n->seed, n->seed, code);
  return text ("%s%sNEST uint64_t\n`checked_`nest_%lu (%s)\n{\n%s}\n\n",
               context_type (n), n->helpers, n->seed, parameters (n), code);
}

/* Stores the part of the input that the nest finds in memory.  */
static const char *
preparation (nest *n)
{
  const char *code = "";
  for (int i = 0; i < n->scalar_count; i++)
    if (is_in (&n->scalars[i], FIELD) || is_in (&n->scalars[i], GLOBAL))
      append (&code, "%s = value[%d];\n", place_of (n, &n->scalars[i], true),
              i);

  const scalar *size = n->levels[n->depth - 1].high;
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->home == FIELD)
      append (&code, "`WRITE (%d, `s->p%d`)` = (%s *) place[%d];\n", CONTEXT,
              s->number, element_type_of (n, s), s->number);
    else if (s->home == VECTOR)
      append (&code,
              "point_vector (`WRITABLE_VECTOR (`s->p%d`)`, place[%d], %s);\n",
              s->number, s->number,
              s->number == 0 && size->home == VECTOR
                  ? text ("value[%d]", (int) (size - n->scalars))
                  : "100000");
  return text ("%s%s", code, prepare_containers (n));
}

const char *
spell_caller (nest *n)
{
  const char *arguments = "s";
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    if (s->home == PARAMETER)
      append (&arguments, ", (%s *) place[%d]", element_type_of (n, s),
              s->number);
  for (int i = 0; i < n->scalar_count; i++)
    if (is_in (&n->scalars[i], PARAMETER))
      append (&arguments, ", value[%d]", i);

  return text (
      "`DECLARE_NEST (%lu);\n\n`static uint64_t\n"
      "call_%lu (int action, char *const *place, const int64_t *value)\n{\n"
      "struct context_%lu *s = (struct context_%lu *) place[%d]%s;\n"
      "if (action != PREPARE)\nreturn `VERSION (action, `nest_%lu`)` (%s);\n"
      "%sreturn 0;\n}\n\n",
      n->seed, n->seed, n->seed, n->seed, CONTEXT,
      n->unit->is_used ? ", *t = s" : "", n->seed, arguments, preparation (n));
}

const char *
spell_entry (nest *n)
{
  const char *values = "", *sizes = "";
  for (int input = 0; input < INPUTS; input++)
    {
      const char *row = "";
      choose_input (n, input < 4 ? TAME : input < 6 ? LONG_ROWS : ON_EDGES);
      for (const scalar *s = n->scalars; s < n->scalars + n->scalar_count; s++)
        append (&row, "%lld ", s->is_used ? (long long) s->value : 0);
      append (&values, "\"%s\"\n", row);
    }

  unsigned in_parameters = 0;
  for (const stream *s = n->streams; s < n->streams + n->stream_count; s++)
    {
      append (&sizes, "%s, ",
              s->home == GLOBAL
                  ? "0"
                  : text ("sizeof (%s)", element_type_of (n, s)));
      in_parameters |= (unsigned) (s->home == PARAMETER) << s->number;
    }
  return text ("static const struct entry entry_%lu = {\n%lu, call_%lu, "
               "{ %s}, %u, %d,\n%s};\n\n",
               n->seed, n->seed, n->seed, sizes, in_parameters,
               n->scalar_count, values);
}
