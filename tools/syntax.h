/* What the text of a source file shows of a loop.  */

#ifndef LW_TOOLS_SYNTAX_H
#define LW_TOOLS_SYNTAX_H

#include "tools/source.h"

typedef struct written_loop
{
  size_t first_line, last_line;
  bool tests_first; /* It has a test ahead of its first trip.  */
  bool has_inner_loop;
  bool has_jump_out; /* A break, return, goto or throw.  */
  bool has_constant_bounds;
  bool is_annotated; /* It has a promise, or is disabled.  */

  /* Why no pragma line can go ahead of FIRST_LINE; or null.  */
  const char *obstacle;
} written_loop;

/* The number of the token `for' or `while' of the loop that can end at that
   place of FILE, in its head or in the test of an `if'; or 0, as for a loop
   that a macro makes.  COLUMN counts bytes.  */
size_t loop_keyword (const source *file, size_t line, size_t column);

/* Describes the loop at KEYWORD, which is not 0.  */
written_loop read_loop (const source *file, size_t keyword);

#endif
