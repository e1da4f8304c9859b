/* Finds the files that a report is made from, and reads them.  */

#ifndef LW_TOOLS_INPUTS_H
#define LW_TOOLS_INPUTS_H

#include "lib/record/record.h"
#include "tools/remarks.h"

/* Starts as all zeros.  */
typedef struct inputs
{
  lw_record record;
  const char **origin; /* For each observation, the first file that has it. */
  remark_list remarks;
  size_t observed_files, optimisation_records;
} inputs;

/* Reads each file in the null-terminated PATHS by its content, and below each
   folder the files that have the name of an input.  No file is read twice,
   and no optimisation record unless WITH_REMARKS.  Bad input ends the program
   with a message.  */
void read_inputs (inputs *in, char *const *paths, bool with_remarks);

#endif
