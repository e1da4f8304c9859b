#include <err.h>
#include <inttypes.h>
#include <stdlib.h>

#include "tools/observed.h"
#include "tools/support.h"

void
read_observed (lw_record *record, FILE *file, const char *name)
{
  char *line = NULL;
  size_t capacity = 0, number = 0;

  /* Each file needs a heading of its own.  */
  record->version = 0;
  for (ssize_t length; (length = getline (&line, &capacity, file)) > 0;)
    {
      lw_record_error error = lw_read_line (record, line, (size_t) length);
      number++;
      if (error)
        errx (EXIT_FAILURE, "%s:%zu: %s", printable (name), number,
              lw_record_error_text (error));
    }
  if (!feof (file))
    err (EXIT_FAILURE, "%s:%zu", printable (name), number + 1);
  free (line);
}

void
write_counts (FILE *out, const uint64_t *count, size_t counts)
{
  for (size_t i = 0; i < counts; i++)
    fprintf (out, "\t%" PRIu64, count[i]);
}

void
write_tally (FILE *out, const lw_tally *tally)
{
  const uint64_t first[] = { tally->samples, tally->sum, tally->least,
                             tally->greatest, tally->divisor };
  write_counts (out, first, LENGTH (first));
  write_counts (out, tally->small, LW_SMALL_VALUES);
}

void
write_observed (FILE *out, const lw_record *record)
{
  fprintf (out, "%s\t%d\n", LW_RECORD_MAGIC, LW_RECORD_VERSION);
  for (size_t i = 0; i < record->count; i++)
    {
      const lw_observation *o = &record->observation[i];
      fputs (o->text, out);
      if (o->kind == LW_OBSERVED_GUARD)
        {
          write_counts (out, &o->passed, 1);
          write_counts (out, o->failed, (size_t) o->tests);
        }
      else
        write_tally (out, &o->tally);
      fputc ('\n', out);
    }
}
