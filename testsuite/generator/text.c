#include "text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static char pool[1 << 22];
static size_t pool_used;
static uint64_t state;

static const char *
joined (const char *start, const char *format, va_list arguments)
{
  char *result = pool + pool_used;
  size_t room = sizeof pool - pool_used, length = strlen (start);
  if (length >= room)
    abort ();
  memcpy (result, start, length + 1);
  length += vsnprintf (result + length, room - length, format, arguments);
  if (length >= room)
    abort ();
  pool_used += length + 1;
  return result;
}

const char *
text (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  const char *result = joined ("", format, arguments);
  va_end (arguments);
  return result;
}

void
append (const char **to, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  *to = joined (*to, format, arguments);
  va_end (arguments);
}

void
forget_texts (void)
{
  pool_used = 0;
}

void
print_code (FILE *out, const char *code, bool checked)
{
  bool in_check = false, at_margin = true;
  int depth = 0;
  for (; *code; code++)
    if (*code == '`')
      in_check = !in_check;
    else if (checked || !in_check)
      {
        depth -= *code == '}';
        if (at_margin && *code != '#' && *code != '\n')
          fprintf (out, "%*s", 2 * depth, "");
        depth += *code == '{';
        at_margin = *code == '\n';
        putc (*code, out);
      }
}

void
seed_choices (uint64_t seed)
{
  state = seed * 0xd1342543de82ef95u;
}

int
below (int limit)
{
  uint64_t mixed = state += 0x9e3779b97f4a7c15u;
  mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9u;
  mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebu;
  return (int) ((mixed >> 32) % (unsigned) limit);
}

bool
chance (int percent)
{
  return below (100) < percent;
}
