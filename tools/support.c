#include <err.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "tools/support.h"

void *
allocated (void *result)
{
  if (!result)
    errx (EXIT_FAILURE, "there is no memory left");
  return result;
}

/* The capacity is the next power of two.  */
void *
extend (void *array, size_t count, size_t size)
{
  if ((count & (count - 1)) == 0)
    array = allocated (reallocarray (array, count ? 2 * count : 1, size));
  memset ((char *) array + count * size, 0, size);
  return array;
}

char *
format (const char *pattern, ...)
{
  char *text;
  va_list arguments;
  va_start (arguments, pattern);
  int length = vasprintf (&text, pattern, arguments);
  va_end (arguments);
  return allocated (length < 0 ? NULL : text);
}

bool
starts_with (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

bool
ends_with (const char *text, const char *end)
{
  size_t all = strlen (text), tail = strlen (end);
  return all >= tail && strcmp (text + all - tail, end) == 0;
}

/* The length of the character that starts the LEFT bytes at TEXT; or 0 if it
   is not UTF-8, or is a control of a terminal or of the writing direction.  */
static size_t
harmless_length (const unsigned char *text, size_t left)
{
  static const uint32_t least[] = { 0, 0, 0xa0, 0x800, 0x10000 };
  if (*text < 0x80)
    return *text >= ' ' && *text != 0x7f;
  size_t length = *text >= 0xf0 ? 4 : *text >= 0xe0 ? 3 : 2;
  if (*text < 0xc0 || *text > 0xf4 || length > left)
    return 0;
  uint32_t code = *text & 0x7fu >> length;
  for (size_t i = 1; i < length; i++)
    {
      if ((text[i] & 0xc0) != 0x80)
        return 0;
      code = code << 6 | (text[i] & 0x3fu);
    }
  bool valid = code >= least[length] && code <= 0x10ffff
               && (code < 0xd800 || code > 0xdfff);
  bool reorders = (code >= 0x2028 && code <= 0x202e)
                  || (code >= 0x2066 && code <= 0x2069);
  return valid && !reorders ? length : 0;
}

static char *
escape_controls (const char *text, size_t length, char spared)
{
  char *copy = allocated (calloc (length + 1, 4)), *to = copy;
  for (size_t at = 0; at < length;)
    {
      const unsigned char *from = (const unsigned char *) text + at;
      size_t whole
          = text[at] == spared ? 1 : harmless_length (from, length - at);
      if (whole)
        to = mempcpy (to, from, whole);
      else
        to += sprintf (to, "\\x%02x", *from);
      at += whole ? whole : 1;
    }
  return copy;
}

char *
printable (const char *text)
{
  return escape_controls (text, strlen (text), ' ');
}

char *
printable_source (const char *text, size_t length)
{
  return escape_controls (text, length, '\t');
}

char *
read_all (FILE *file, size_t *size)
{
  char *text = NULL, block[BUFSIZ];
  FILE *copy = allocated (open_memstream (&text, size));
  bool whole = true;
  for (size_t got; whole && (got = fread (block, 1, sizeof block, file));)
    whole = fwrite (block, 1, got, copy) == got;
  return allocated (fclose (copy) == 0 && whole ? text : NULL);
}
