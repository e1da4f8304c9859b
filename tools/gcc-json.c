#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "tools/gcc-json.h"
#include "tools/support.h"

typedef struct buffer
{
  char *text;
  size_t length, capacity;
} buffer;

typedef struct reader
{
  const char *path;
  gzFile file;
  size_t line;
  buffer value, children; /* Of the value that was read last.  */
} reader;

static _Noreturn void
reject (const reader *r, const char *why)
{
  errx (EXIT_FAILURE, "%s:%zu: %s, at byte %lld of its JSON",
        printable (r->path), r->line, printable (why),
        (long long) gztell (r->file));
}

static void
put (buffer *to, int byte)
{
  if (to->length == to->capacity)
    {
      to->capacity = 2 * to->capacity + BUFSIZ;
      to->text = allocated (realloc (to->text, to->capacity));
    }
  to->text[to->length++] = (char) byte;
}

/* The next byte, or EOF at the end of a sound file.  */
static int
next_or_end (reader *r)
{
  int byte = gzgetc (r->file), error = Z_OK;
  if (byte < 0)
    gzerror (r->file, &error);
  if (error != Z_OK)
    reject (r, error == Z_BUF_ERROR ? "the optimisation record is cut short"
                                    : "the file cannot be decompressed");
  r->line += byte == '\n';
  return byte < 0 ? EOF : byte;
}

static int
next (reader *r)
{
  int byte = next_or_end (r);
  if (byte == EOF)
    reject (r, "the optimisation record is cut short");
  return byte;
}

static bool
is_space (int byte)
{
  return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

static int
next_visible (reader *r)
{
  int byte;
  do
    byte = next (r);
  while (is_space (byte));
  return byte;
}

static void
require (const reader *r, bool condition)
{
  if (!condition)
    reject (r, "this is no optimisation record of GCC's");
}

/* Copies a string whose opening quote has been read.  Each byte that jansson
   might refuse becomes the character of that number.  */
static void
copy_string (reader *r, buffer *to)
{
  put (to, '"');
  for (int byte; (byte = next (r)) != '"';)
    if (byte == '\\')
      {
        /* GCC writes a null as \0.  */
        byte = next (r);
        put (to, '\\');
        put (to, byte == '0' ? 'f' : byte);
      }
    else if (byte < ' ' || byte >= 0x80)
      {
        char escape[sizeof "\\u0000"];
        sprintf (escape, "\\u%04x", (unsigned char) (byte ? byte : '\f'));
        for (const char *c = escape; *c; c++)
          put (to, *c);
      }
    else
      put (to, byte);
  put (to, '"');
}

/* Copies the rest of an object or array, without its closing bracket, and
   returns that.  The elements of its member "children" go to R's buffer for
   them, if SET_ASIDE.  */
static int
copy_contents (reader *r, buffer *to, bool set_aside)
{
  static const char key[] = "\"children\":[";
  const size_t key_length = sizeof key - 1;
  buffer *const own = to;
  for (size_t depth = 1;;)
    {
      int byte = next_visible (r);
      if ((byte == ']' || byte == '}') && --depth <= 1)
        to = own;
      if (depth == 0)
        return byte;
      if (byte == '"')
        copy_string (r, to);
      else
        put (to, byte);
      if ((byte == '[' || byte == '{') && ++depth == 2 && set_aside
          && to->length >= key_length
          && memcmp (to->text + to->length - key_length, key, key_length) == 0)
        to = &r->children;
    }
}

/* Parses the object or array whose opening BRACKET has been read.  */
static json_t *
read_value (reader *r, int bracket, bool set_children_aside)
{
  r->value.length = r->children.length = 0;
  put (&r->value, bracket);
  put (&r->value, copy_contents (r, &r->value, set_children_aside));
  put (&r->children, 0);

  json_error_t error;
  json_t *value = json_loadb (r->value.text, r->value.length, 0, &error);
  if (!value)
    reject (r, error.text);
  return value;
}

static void
read_heading (reader *r)
{
  require (r, next_visible (r) == '[');
  require (r, next_visible (r) == '{');
  json_t *heading = read_value (r, '{', false);
  const char *version
      = json_string_value (json_object_get (heading, "format"));
  if (!version || strcmp (version, "1") != 0)
    reject (r, "the optimisation record is not in GCC's format 1");
  json_decref (heading);
}

/* Adds the names in the tree of PASSES to NAMES, under their identifiers.  */
static void
name_passes (json_t *names, const json_t *passes)
{
  for (size_t i = 0; i < json_array_size (passes); i++)
    {
      const json_t *pass = json_array_get (passes, i);
      json_object_set (names, json_string_value (json_object_get (pass, "id")),
                       json_object_get (pass, "name"));
      name_passes (names, json_object_get (pass, "children"));
    }
}

static void
start_array (reader *r)
{
  require (r, next_visible (r) == ',');
  require (r, next_visible (r) == '[');
}

void
read_gcc_entries (const char *path, void (*visit) (const gcc_entry *, void *),
                  void *context)
{
  reader r = { .path = path, .file = gzopen (path, "rb"), .line = 1 };
  if (!r.file)
    err (EXIT_FAILURE, "%s", printable (path));
  read_heading (&r);

  start_array (&r);
  json_t *names = allocated (json_object ());
  json_t *passes = read_value (&r, '[', false);
  name_passes (names, passes);
  json_decref (passes);

  start_array (&r);
  int byte = next_visible (&r);
  for (bool more = byte != ']'; more;)
    {
      require (&r, byte == '{');
      json_t *fields = read_value (&r, '{', true);
      require (&r, json_is_string (json_object_get (fields, "kind"))
                       && json_is_array (json_object_get (fields, "message")));
      const char *pass = json_string_value (json_object_get (
          names, json_string_value (json_object_get (fields, "pass"))));
      visit (&(gcc_entry){ fields, pass ? pass : "", r.children.text },
             context);
      json_decref (fields);
      byte = next_visible (&r);
      more = byte == ',';
      byte = more ? next_visible (&r) : byte;
    }
  require (&r, byte == ']' && next_visible (&r) == ']');

  /* The checksum comes last.  */
  while ((byte = next_or_end (&r)) != EOF)
    require (&r, is_space (byte));
  json_decref (names);
  free (r.value.text);
  free (r.children.text);
  gzclose (r.file);
}

char *
gcc_string (const json_t *value)
{
  char *text
      = format ("%s", json_is_string (value) ? json_string_value (value) : "");
  char *to = text;
  for (const unsigned char *from = (unsigned char *) text; *from; from++)
    if (*from == 0xc2 || *from == 0xc3)
      {
        *to++ = (char) (from[0] << 6 | (from[1] & 0x3f));
        from++;
      }
    else
      *to++ = (char) *from;
  *to = 0;
  return text;
}
