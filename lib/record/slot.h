/* How a program holds its observations in memory: as slots, one after the
   other in one section, with perhaps some words of 0 between them.

   A slot starts with LW_SLOT_MAGIC in 32 bits, the number of its counters in
   16, and its own size in bytes in 16.  Then come the counters, of 64 bits
   each, and the text that starts its line of the record, with a null.  All is
   in the target's byte order, and the size is a multiple of 8.

   A guard's counters are the numbers of its line.  A tally's are in the order
   below, and the first five leave out the small values.  */

#ifndef LW_SLOT_H
#define LW_SLOT_H

#include "lib/record/tally.h"

#define LW_SLOT_SECTION "loopwise_observed"

enum
{
  LW_SLOT_MAGIC = 0x4c574f31,
  LW_SLOT_HEADING = 8 /* Bytes ahead of the counters.  */
};

enum
{
  LW_SLOT_SAMPLES,
  LW_SLOT_SUM,
  LW_SLOT_NOT_LEAST, /* With its bits inverted, so that it can start as 0.  */
  LW_SLOT_GREATEST,
  LW_SLOT_DIVISOR,
  LW_SLOT_SMALL,
  LW_TALLY_COUNTERS = LW_SLOT_SMALL + LW_SMALL_VALUES
};

#endif
