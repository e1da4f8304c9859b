#include <err.h>
#include <libgen.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/source.h"
#include "tools/support.h"

typedef struct named_source
{
  char *key;
  source *file;
} named_source;

/* Trees of named_source: by path, and by the spelling in an input.  */
static void *by_path, *by_spelling;

/* The observed files that are not where the record says.  */
static named_source *lost;
static size_t lost_count;

static int
compare_keys (const void *a, const void *b)
{
  return strcmp (((const named_source *) a)->key,
                 ((const named_source *) b)->key);
}

/* The place of KEY's file in *TREE, which holds null at first.  */
static source **
look_up (void **tree, const char *key)
{
  named_source *entry = allocated (calloc (1, sizeof *entry));
  entry->key = format ("%s", key);
  named_source *found
      = *(named_source **) allocated (tsearch (entry, tree, compare_keys));
  if (found != entry)
    {
      free (entry->key);
      free (entry);
    }
  return &found->file;
}

/* The working directory, with a slash at its end.  */
static const char *
here (void)
{
  static const char *path;
  if (!path && !(path = realpath (".", NULL)))
    err (EXIT_FAILURE, "the working directory");
  if (!ends_with (path, "/"))
    path = format ("%s/", path);
  return path;
}

static const char *
shorter_path (const char *path)
{
  if (*path != '/')
    return path;
  size_t common = 0;
  for (size_t i = 0; path[i] && path[i] == here ()[i]; i++)
    if (path[i] == '/')
      common = i + 1;
  const char *relative = path + common;
  for (const char *c = here () + common; *c; c++)
    if (*c == '/')
      relative = format ("../%s", relative);
  return strlen (relative) < strlen (path) ? relative : path;
}

const char *
path_below_here (const source *file)
{
  return starts_with (file->path, here ()) ? file->path + strlen (here ())
                                           : NULL;
}

/* The canonical path of NAME in FOLDER if that is a regular file, or null.  */
static char *
existing (const char *folder, const char *name)
{
  struct stat status;
  char *joined = format ("%s/%s", folder, name);
  char *path = stat (joined, &status) == 0 && S_ISREG (status.st_mode)
                   ? realpath (joined, NULL)
                   : NULL;
  free (joined);
  return path;
}

/* Finds NAME from the folder of the file ORIGIN, from the nearest one above
   that, or from the working directory.  Returns its canonical path or null. */
static char *
find (const char *name, const char *origin)
{
  if (*name == '/')
    return existing ("", name + 1);
  char *path = NULL, *start = realpath (origin, NULL);
  for (char *folder = start; folder && !path && strcmp (folder, "/") != 0;)
    {
      folder = dirname (folder);
      path = existing (folder, name);
    }
  free (start);
  return path ? path : existing (".", name);
}

static bool
is_system_path (const char *path)
{
  static const char *const parts[]
      = { "/usr/include/", "/usr/local/include/", "/include/c++/", "/lib/gcc/",
          "/lib/gcc-cross/" };
  for (size_t i = 0; i < LENGTH (parts); i++)
    if (strstr (path, parts[i]))
      return true;
  return false;
}

static void
set_path (source *file, const char *path)
{
  file->path = path;
  file->shown = shorter_path (path);
  file->is_system_header = is_system_path (path);
}

static void
load (source *file)
{
  FILE *stream = fopen (file->path, "rb");
  if (!stream)
    return;
  size_t size, starts = 0;
  const char *text = read_all (stream, &size);
  if (!ferror (stream))
    {
      for (size_t at = 0; at < size; at++)
        if (at == 0 || text[at - 1] == '\n')
          *APPEND (file->line_start, starts) = at;
      file->lines = starts;
      *APPEND (file->line_start, starts) = size;
      file->text = text;
      file->size = size;
      file->tokens = split_tokens (text, size);
    }
  fclose (stream);
}

/* The file at PATH, which is canonical if it EXISTS.  */
static source *
source_at (const char *path, bool exists)
{
  source **file = look_up (&by_path, path);
  if (!*file)
    {
      *file = allocated (calloc (1, sizeof **file));
      set_path (*file, path);
      if (exists)
        load (*file);
    }
  return *file;
}

/* NAME without the ./ and ../ that it starts with.  */
static const char *
tail_of (const char *name)
{
  while (starts_with (name, "./") || starts_with (name, "../"))
    name = strchr (name, '/') + 1;
  return name;
}

/* Whether the whole of TAIL is the last components of PATH.  */
static bool
has_tail (const char *path, const char *tail)
{
  return ends_with (path, tail)
         && (strlen (path) == strlen (tail)
             || path[strlen (path) - strlen (tail) - 1] == '/');
}

/* The one lost file that NAME could be, or null.  */
static source *
lost_source (const char *name)
{
  source *found = NULL;
  for (size_t i = 0; i < lost_count; i++)
    if (has_tail (lost[i].key, tail_of (name))
        || has_tail (name, tail_of (lost[i].key)))
      {
        if (found)
          return NULL;
        found = lost[i].file;
      }
  return found;
}

/* The place of the answer for NAME in ORIGIN, which holds null at first.  */
static source **
remembered (const char *name, const char *origin)
{
  char *key = format ("%zu %s%s", strlen (name), name, origin);
  source **file = look_up (&by_spelling, key);
  free (key);
  return file;
}

source *
observed_source (const char *name, const char *origin)
{
  source **file = remembered (name, origin);
  if (*file)
    return *file;
  const char *path = find (name, origin);
  *file = source_at (path ? path : name, path);
  if (!path && !(*file)->is_observed)
    *APPEND (lost, lost_count) = (named_source){ format ("%s", name), *file };
  (*file)->is_observed = true;
  return *file;
}

source *
compiled_source (const char *name, const char *origin)
{
  source **file = remembered (name, origin);
  if (*file)
    return *file;
  const char *path = find (name, origin);
  source **known = look_up (&by_path, path ? path : name);
  source *moved = *known ? NULL : lost_source (name);
  if (moved && !path)
    *known = moved;
  else if (moved && !moved->text)
    {
      set_path (*known = moved, path);
      load (moved);
    }
  return *file = source_at (path ? path : name, path);
}

const char *
source_line (const source *file, size_t number, size_t *length)
{
  *length = file->line_start[number] - file->line_start[number - 1];
  return file->text + file->line_start[number - 1];
}
