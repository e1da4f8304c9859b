/* The record of a run as a file: see docs/observing.md.  */

#ifndef LW_TOOLS_OBSERVED_H
#define LW_TOOLS_OBSERVED_H

#include <stdio.h>

#include "lib/record/record.h"

/* Adds the lines of FILE to RECORD.  A damaged one ends the program, with a
   message that calls the file NAME.  */
void read_observed (lw_record *record, FILE *file, const char *name);

/* Writes a heading, and a line for each observation.  */
void write_observed (FILE *out, const lw_record *record);

/* These write fields of a line, each with a tab ahead of it.  */
void write_counts (FILE *out, const uint64_t *count, size_t counts);
void write_tally (FILE *out, const lw_tally *tally);

#endif
