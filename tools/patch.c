/* The suggestions as a unified diff, for `patch -p0' in this directory.  */

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "tools/describe.h"
#include "tools/output.h"
#include "tools/suggest.h"
#include "tools/support.h"

enum
{
  CONTEXT = 3
};

/* Writes PATH after MARK, as a C string if patch would otherwise misread it.
 */
static void
write_name (FILE *out, const char *mark, const char *path)
{
  if (!strpbrk (path, " \"\\") && strcmp (printable (path), path) == 0)
    {
      fprintf (out, "%s %s\n", mark, path);
      return;
    }
  fprintf (out, "%s \"", mark);
  for (const unsigned char *c = (const unsigned char *) path; *c; c++)
    if (*c < ' ' || *c > '~' || *c == '"' || *c == '\\')
      fprintf (out, "\\%03o", *c);
    else
      fputc (*c, out);
  fputs ("\"\n", out);
}

/* Its line end is that of the line above, as the last line may have none.  */
static void
write_pragma (FILE *out, const loop *l)
{
  size_t length;
  const char *line = source_line (l->file, l->written.first_line, &length);
  bool crlf = line - l->file->text >= 2 && line[-2] == '\r';
  fprintf (out, "+%.*s%s /* Only observed.  */%s\n",
           (int) strspn (line, " \t"), line, pragma_for (l), crlf ? "\r" : "");
}

/* Writes one hunk for the COUNT loops at L.  Earlier hunks have ADDED so many
   lines to their file.  */
static void
write_hunk (FILE *out, loop *const *l, size_t count, size_t added)
{
  const source *file = l[0]->file;
  size_t first = l[0]->written.first_line;
  size_t last = l[count - 1]->written.first_line + CONTEXT - 1;
  first = first > CONTEXT ? first - CONTEXT : 1;
  last = last < file->lines ? last : file->lines;
  fprintf (out, "@@ -%zu,%zu +%zu,%zu @@\n", first, last - first + 1,
           first + added, last - first + 1 + count);
  for (size_t number = first, next = 0; number <= last; number++)
    {
      if (next < count && l[next]->written.first_line == number)
        write_pragma (out, l[next++]);
      size_t length;
      const char *line = source_line (file, number, &length);
      fputc (' ', out);
      fwrite (line, 1, length, out);
      if (line[length - 1] != '\n')
        fputs ("\n\\ No newline at end of file\n", out);
    }
}

static bool
share_hunk (const loop *a, const loop *b)
{
  return a->file == b->file
         && b->written.first_line - a->written.first_line <= 2 * CONTEXT;
}

/* Why the patch cannot have L's suggestion; or null.  */
static const char *
reason_to_omit (const loop *l)
{
  if (pragma_obstacle (l) || path_below_here (l->file))
    return pragma_obstacle (l);
  return "the file is outside the working directory";
}

void
write_patch (FILE *out, const report *r, size_t top)
{
  loop **chosen = NULL;
  size_t count = 0;
  for (size_t i = 0; i < top; i++)
    {
      loop *l = r->loop[i];
      if (!l->suggestion.removes)
        continue;
      const char *reason = reason_to_omit (l);
      if (reason)
        warnx ("%s: left out '%s': %s", describe_place (l), pragma_for (l),
               reason);
      else
        *APPEND (chosen, count) = l;
    }
  if (!count)
    {
      warnx ("there is no promise to add");
      return;
    }

  qsort (chosen, count, sizeof (loop *), compare_keywords);
  fputs (PROMISE_WARNING " Apply with patch -p0.\n\n", out);
  for (size_t i = 0, first_of_file = 0, end; i < count; i = end)
    {
      if (i == 0 || chosen[i]->file != chosen[i - 1]->file)
        {
          first_of_file = i;
          write_name (out, "---", path_below_here (chosen[i]->file));
          write_name (out, "+++", path_below_here (chosen[i]->file));
        }
      for (end = i + 1;
           end < count && share_hunk (chosen[end - 1], chosen[end]);)
        end++;
      write_hunk (out, chosen + i, end - i, i - first_of_file);
    }
}
