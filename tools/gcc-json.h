/* Reads the file that -fsave-optimization-record writes, one entry at a time.

   The file is one array: a heading, the tree of passes, and the entries.  It
   is too large to hold as jansson's values, and is not quite JSON, since GCC
   copies control characters and bytes that are not UTF-8 into its strings.  */

#ifndef LW_TOOLS_GCC_JSON_H
#define LW_TOOLS_GCC_JSON_H

#include <jansson.h>

typedef struct gcc_entry
{
  json_t *fields;       /* Its "children" are empty.  */
  const char *pass;     /* The name of the pass that made it, or "".  */
  const char *children; /* Their text, unparsed; they are most of the file. */
} gcc_entry;

/* Calls VISIT with CONTEXT for each entry of the file PATH, which may be
   compressed.  The entry lasts for that call.  A damaged file ends the
   program with a message.  */
void read_gcc_entries (const char *path,
                       void (*visit) (const gcc_entry *, void *),
                       void *context);

/* A new string with the bytes that GCC wrote for VALUE; an empty one if VALUE
   is no string.  */
char *gcc_string (const json_t *value);

#endif
