/* Reads a copy of the section that holds a program's observations, as a
   debugger takes it from a target that has no files.  */

#ifndef LW_TOOLS_DUMP_H
#define LW_TOOLS_DUMP_H

#include "lib/record/record.h"

/* Whether a dump, in either byte order, can start with BYTE.  A record in text
   cannot.  */
bool may_start_dump (int byte);

/* Adds the SIZE bytes at DUMP to RECORD.  Returns null, or else what is wrong
   with the slot at *OFFSET; the slots ahead of that have been added.  */
const char *read_dump (lw_record *record, const unsigned char *dump,
                       size_t size, size_t *offset);

#endif
