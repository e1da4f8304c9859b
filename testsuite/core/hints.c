/* Hints: their stored bits, and what a record makes of them.  */

#include <string.h>

#include "lib/record/hints.h"
#include "testsuite/test.h"

#define NO_SMALL "\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0"

/* Objects hold these numbers, so they may never change their meaning.  */
static void
check_bits (void)
{
  lw_hints h = { LW_OFTEN_RUN, true, 0x81, { 6, 2 }, { 4, 0 } };
  uint32_t bits = 2 + 3 * (1 + 2 * (0x81 + 256 * (1 + 8 * 5 * (5 + 8 * 4))));
  CHECK (lw_pack_hints (&h) == bits);

  const uint32_t all = 3 * 2 * 256 * 40 * 40;
  CHECK (all <= 1u << LW_HINT_BITS);
  for (bits = 0; bits < all; bits++)
    {
      h = lw_unpack_hints (bits);
      CHECK (lw_pack_hints (&h) == (h.warmth ? bits : 0));
    }
}

static lw_hints
hints_in (const lw_record *record, lw_source_loop loop, uint64_t *trips)
{
  return lw_hints_for (record, lw_total_work (record), &loop, trips);
}

int
main (void)
{
  static const char *const lines[] = {
    "loopwise-observed\t1\n",
    "loop\t/a/x.c\t3\t7\tf\t0\t2\t5\t1\t9000\t9000\t9000\t9000" NO_SMALL "\n",

    /* 5000 times 2 trips, 3000 times 3, and 1000 times 5.  */
    ("loop\t/a/x.c\t4\t9\tf\t1\t2\t9\t9000\t24000\t2\t5\t1"
     "\t0\t0\t5000\t3000\t0\t1000\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\n"),
    "loop\t/a/x.c\t9\t7\tg\t0\t1\t5\t1\t20\t20\t20\t20" NO_SMALL "\n",
  };
  lw_record record = { 0 };
  for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
    CHECK (!lw_read_line (&record, lines[i], strlen (lines[i])));

  uint64_t trips;
  lw_hints h
      = hints_in (&record, (lw_source_loop){ "b/x.c", "f", 0, 2 }, &trips);
  CHECK (h.warmth == LW_OFTEN_RUN && trips == 9000 && !h.count[0]);
  h = hints_in (&record, (lw_source_loop){ "x.c", "f", 1, 2 }, &trips);
  CHECK (trips == 3 && h.count[0] == 2 && h.count[1] == 3);

  h = hints_in (&record, (lw_source_loop){ "x.c", "g", 0, 1 }, &trips);
  CHECK (h.warmth == LW_SELDOM_RUN);
  h = hints_in (&record, (lw_source_loop){ "y.c", "f", 0, 2 }, &trips);
  CHECK (h.warmth == LW_SELDOM_RUN && !trips);
  h = hints_in (&record, (lw_source_loop){ "x.c", "f", 0, 3 }, &trips);
  CHECK (h.warmth == LW_UNOBSERVED);
  lw_free_record (&record);

  check_bits ();
  return 0;
}
