/* The statements that stand for a promise from the making of the CFG until the
   end of the early passes.  */

#ifndef LOOPWISE_ASSUME_MARKER_H
#define LOOPWISE_ASSUME_MARKER_H

#include "plugin/gcc.h"

extern "C"
{
#include "lib/annotation/promise.h"
}

namespace loopwise
{

struct written_promise
{
  lw_promise promise;
  location_t pragma_place, loop_place;
};

/* When a marker runs.  */
enum loop_event
{
  ON_ENTRY,
  ON_BODY,  /* The body starts.  */
  ON_LATCH, /* Only keeps the loop from being split at several latches.  */
  ON_END,   /* The loop's own condition has ended it.  */
  LOOP_EVENTS
};

using markers_by_event = std::array<std::vector<gimple *>, LOOP_EVENTS>;

/* A promise with its markers, of which GCC may have deleted or copied some. */
struct marked_promise
{
  written_promise written;
  unsigned id;
  markers_by_event markers;
};

/* Puts markers for WRITTEN at the start of BLOCKS, those that are not null. */
void place_markers (const written_promise &written,
                    const std::array<basic_block, LOOP_EVENTS> &blocks);

/* Whether any function has been given markers.  */
bool markers_placed ();

/* The promises that have markers in FN, in the order of their binding.  */
std::vector<marked_promise> find_markers (function *fn);

/* The next marker of MARKED that is sure to run after the statements from
   FROM on, or null.  */
gimple *next_marker (const marked_promise &marked, gimple_stmt_iterator from);

loop_event event_of (const gimple *marker);
void remove_markers (const marked_promise &marked);

/* Such as "multiple(8)".  */
std::string clause_text (const lw_promise &promise, lw_clause clause);

}

#endif
