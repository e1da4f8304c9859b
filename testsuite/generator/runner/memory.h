/* The memory of a nest.  A page exists only once the checked version touches
   it, so an index can wrap at 32 bits, and the plain version faults if it
   reads or writes a page that the checked one did not.  */

#ifndef GENERATOR_MEMORY_H
#define GENERATOR_MEMORY_H

#include <stdbool.h>

#include "checks.h"
#include "system.h"

/* The middle of the addresses that a nest may use.  Valgrind keeps those below
   2^37 for itself.  */
#ifdef BOARD_FREE_MEMORY
#define ORIGIN ((uintptr_t) BOARD_FREE_MEMORY + (1 << 19))
#else
#define ORIGIN ((uintptr_t) (sizeof (void *) == 8 ? 3ull << 36 : 0x30000000))
#endif

enum
{
  MAX_PAGES = 32
};

typedef struct extent
{
  uintptr_t low, high; /* Empty if HIGH is 0.  */
} extent;

/* The bytes that the last checked run reached through each place.  */
extern extent extents[PLACES];

/* What the last checked run did.  */
extern unsigned trips, loop_entries;

/* Where require goes.  */
extern sigjmp_buf rejection;

/* Puts every page back to PATTERN, for a run to be prepared.  */
void reset_memory (int pattern);

/* These two enclose a checked run.  */
void start_recording (void);
void stop_recording (void);

/* Takes away every right that the recorded run did not need.  */
void protect_memory (void);

/* The first byte that is not as the recorded run left it, or null.  */
const char *first_difference (void);

/* Fills LIST with the pages that the recorded run needed.  Those that were
   written only to prepare the call are listed with PROT_NONE.  */
void list_pages (struct mapping list[MAX_PAGES]);

/* Stands in for a checked run that needed the pages in LIST, once the call has
   been prepared.  */
void need_pages (const struct mapping list[MAX_PAGES]);

#endif
