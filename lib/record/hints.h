/* What a record suggests for one loop of the source.  All of it only steers
   the cost model, so a record of another input or program makes no wrong code.
 */

#ifndef LW_HINTS_H
#define LW_HINTS_H

#include "lib/record/record.h"

typedef enum lw_warmth
{
  LW_UNOBSERVED,
  LW_SELDOM_RUN,
  LW_OFTEN_RUN
} lw_warmth;

enum
{
  LW_LIKELY_VALUES = 2,
  LW_HINT_BITS = 22
};

typedef struct lw_hints
{
  lw_warmth warmth;
  bool guard_fails;    /* In most tries.  */
  unsigned rare_modes; /* A bit for each of 8.  */

  /* Its commonest counts from 2 to 8, and the values from 1 to 4 that its
     first strides mostly have.  0 stands for none.  */
  int count[LW_LIKELY_VALUES], stride[LW_LIKELY_VALUES];
} lw_hints;

/* HINTS in LW_HINT_BITS, which are 0 if it is unobserved; and back.  Objects
   hold these, so docs/compatibility.md fixes them.  */
uint32_t lw_pack_hints (const lw_hints *hints);
lw_hints lw_unpack_hints (uint32_t bits);

/* A loop as a compilation finds it.  Its line and the folder of its file are
   left out, since edits and other builds change them.  */
typedef struct lw_source_loop
{
  const char *file, *function;
  uint32_t number, loops;
} lw_source_loop;

/* The statements that all the loops of RECORD have run.  */
uint64_t lw_total_work (const lw_record *record);

/* The hints for LOOP, in a RECORD of so much WORK.  Sets *TRIPS to the count
   with which it runs most of its trips, or 0.  */
lw_hints lw_hints_for (const lw_record *record, uint64_t work,
                       const lw_source_loop *loop, uint64_t *trips);

#endif
