/* The source files that the inputs name.  Each has one object, however its
   path is spelt.  */

#ifndef LW_TOOLS_SOURCE_H
#define LW_TOOLS_SOURCE_H

#include "tools/tokens.h"

typedef struct source
{
  const char *path;  /* Canonical if the file exists; or else as named.  */
  const char *shown; /* From the working directory, if that is shorter.  */
  bool is_observed;
  bool is_system_header;

  /* The text has no lines and no tokens if the file cannot be read.  */
  const char *text;
  size_t size;
  size_t *line_start; /* The offset of each line, and then SIZE.  */
  size_t lines;
  token_list tokens;
} source;

/* The file that the record of a run, at ORIGIN, calls NAME.  */
source *observed_source (const char *name, const char *origin);

/* The file that the optimisation record at ORIGIN calls NAME.  To match files
   that have been moved or mapped, ask for all observed ones first.  */
source *compiled_source (const char *name, const char *origin);

/* Line NUMBER of FILE, from 1, which has *LENGTH bytes with its end.  */
const char *source_line (const source *file, size_t number, size_t *length);

/* The path of FILE below the working directory, or null.  */
const char *path_below_here (const source *file);

#endif
