/* The forms of a report.  Each shows the first TOP loops of R, which has at
   least so many.  The caller tests OUT for an error.  */

#ifndef LW_TOOLS_OUTPUT_H
#define LW_TOOLS_OUTPUT_H

#include <stdio.h>

#include "tools/loops.h"

void write_text (FILE *out, const report *r, size_t top);
void write_json (FILE *out, const report *r, size_t top);
void write_html (FILE *out, const report *r, size_t top);

/* Says on stderr which suggestions it leaves out.  */
void write_patch (FILE *out, const report *r, size_t top);

#endif
