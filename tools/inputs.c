#include <err.h>
#include <errno.h>
#include <fts.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/dump.h"
#include "tools/inputs.h"
#include "tools/observed.h"
#include "tools/support.h"

enum
{
  FIRST_BYTE_OF_GZIP = 0x1f
};

static void
read_dump_file (lw_record *record, FILE *file, const char *path)
{
  size_t size, offset;
  char *bytes = read_all (file, &size);
  if (ferror (file))
    err (EXIT_FAILURE, "%s", printable (path));
  const char *fault
      = read_dump (record, (unsigned char *) bytes, size, &offset);
  if (fault)
    errx (EXIT_FAILURE, "%s: byte %zu: %s", printable (path), offset, fault);
  free (bytes);
}

/* Reads PATH as its first byte suggests.  IN keeps PATH.  */
static void
read_file (inputs *in, const char *path, bool with_remarks)
{
  FILE *file = fopen (path, "rb");
  int first = file ? ungetc (getc (file), file) : EOF;
  if (!file || ferror (file))
    err (EXIT_FAILURE, "%s", printable (path));

  size_t known = in->record.count;
  if (first == FIRST_BYTE_OF_GZIP || first == '[' || ends_with (path, ".gz"))
    {
      if (with_remarks)
        read_remarks (&in->remarks, path);
      in->optimisation_records += with_remarks;
    }
  else if (first != EOF)
    {
      if (may_start_dump (first))
        read_dump_file (&in->record, file, path);
      else
        read_observed (&in->record, file, path);
      in->observed_files++;
    }
  while (known < in->record.count)
    *APPEND (in->origin, known) = path;
  fclose (file);
}

static int
compare_strings (const void *a, const void *b)
{
  return strcmp (a, b);
}

/* Adds FILE to the tree *SEEN.  Returns whether it is new there.  */
static bool
is_new (void **seen, const struct stat *file)
{
  char *key
      = format ("%ju %ju", (uintmax_t) file->st_dev, (uintmax_t) file->st_ino);
  return *(char **) allocated (tsearch (key, seen, compare_strings)) == key;
}

static int
compare_names (const FTSENT **a, const FTSENT **b)
{
  return strcmp ((*a)->fts_name, (*b)->fts_name);
}

/* Whether to read ENTRY, which is no folder.  If so, sets *STATUS.  */
static bool
is_input (const FTSENT *entry, struct stat *status)
{
  bool named = entry->fts_level == FTS_ROOTLEVEL;
  if (!named && !ends_with (entry->fts_name, ".observed")
      && !ends_with (entry->fts_name, ".opt-record.json.gz"))
    return false;
  if (stat (entry->fts_path, status) != 0)
    err (EXIT_FAILURE, "%s", printable (entry->fts_path));
  return named || S_ISREG (status->st_mode);
}

void
read_inputs (inputs *in, char *const *paths, bool with_remarks)
{
  void *seen = NULL;
  FTS *walk = fts_open (paths, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR,
                        compare_names);
  if (!walk)
    err (EXIT_FAILURE, "cannot search for input");
  for (FTSENT *entry; (entry = fts_read (walk));)
    {
      struct stat status;
      if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
        errx (EXIT_FAILURE, "%s: %s", printable (entry->fts_path),
              strerror (entry->fts_errno));
      if (entry->fts_info != FTS_D && entry->fts_info != FTS_DP
          && is_input (entry, &status) && is_new (&seen, &status))
        read_file (in, format ("%s", entry->fts_path), with_remarks);
    }
  if (errno)
    err (EXIT_FAILURE, "cannot search for input");
  fts_close (walk);
  tdestroy (seen, free);
}
