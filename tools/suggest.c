/* A promise is a risk, so each clause is the weakest that removes the code:

     multiple (L)  the remainder after vectors of L lanes
     min (L)       with that, the entry test and the test of the length
     min (1)       the entry test of a loop that is short enough to feel it
     max (B)       if B is small, the loop itself, which is unrolled
     max (2^30)    the test that `i <= n' does not wrap

   A multiple does nothing for a scalar loop, nor a max for any other wrap
   test.  */

#include <inttypes.h>
#include <string.h>

#include "tools/suggest.h"
#include "tools/support.h"

enum
{
  LEAST_PERCENT = 1,            /* Of all trips, for a loop to matter.  */
  SHORT_AVERAGE = 32,           /* Trips for each entry.  */
  MOST_UNROLLED = 8,            /* Trips.  */
  MOST_UNROLLED_WITH_TESTS = 4, /* Each copy keeps its exit.  */
  LARGEST_UNROLLED = 24,        /* Statements.  */
  SAFE_FROM_WRAP = 1 << 30
};

/* Whether GCC knows the count of each copy of L, as far as anything shows. */
static bool
has_known_count (const loop *l)
{
  bool constant = is_changed_by (l, BY_OTHER_PASS)
                  || remark_starting (l, "flattened by unrolling");
  for (size_t i = 0; i < l->copies; i++)
    if (l->copy[i]->vectors.count_is_variable)
      return l->written.has_constant_bounds;
    else
      constant |= l->copy[i]->vectors.count_is_constant;
  return l->written.has_constant_bounds
         || (constant && !remark_starting (l, "versioned to unroll"));
}

static bool
has_promise (const loop *l)
{
  return l->written.is_annotated || remark_starting (l, "assumed m")
         || remark_starting (l, "assumed avg")
         || remark_starting (l, "not assumed");
}

/* The multiple that leaves no copy of L a remainder; or 0 if none has one, or
   if a multiple would not remove it.  */
static uint64_t
lanes_with_remainder (const loop *l)
{
  if (l->written.has_jump_out || l->written.has_inner_loop
      || remark_starting (l, "split at"))
    return 0;
  bool remainder = remark_starting (l, "split into a multiple of");
  uint64_t lanes = 0;
  for (size_t i = 0; i < l->copies; i++)
    {
      const remark *r = l->copy[i];
      if (r->author == BY_VECTORISER && r->done)
        {
          remainder |= r->vectors.has_epilogue;
          lanes = r->vectors.lanes > lanes ? r->vectors.lanes : lanes;
        }
    }
  return remainder && lanes > 1 ? lanes : 0;
}

/* Whether L's guard asks only that the bound of `i <= n' is not the greatest
   unsigned value.  */
static bool
tests_only_for_wrap (const loop *l)
{
  const remark *r = remark_starting (l, "widened");
  const char *test = r ? strstr (r->text, ", when ") : NULL;
  return test
         && strcmp (strchrnul (test + strlen (", when "), ' '),
                    " <= 4294967294")
                == 0;
}

static void
add_gain (promise *p, const char *code)
{
  p->removes = p->removes ? format ("%s and %s", p->removes, code) : code;
}

/* Whether a max would make L straight code of a modest size.  */
static bool
would_unroll (const loop *l)
{
  if (l->written.has_inner_loop || l->size > LARGEST_UNROLLED)
    return false;
  if (l->counts.least != l->counts.greatest)
    return l->counts.greatest <= MOST_UNROLLED_WITH_TESTS;

  /* Where the source does not show the loop, its count may be a constant. */
  return l->keyword && l->counts.greatest <= MOST_UNROLLED;
}

static promise
promise_for (const loop *l)
{
  const lw_tally *seen = &l->counts;
  uint64_t lanes = lanes_with_remainder (l);
  bool has_entry_test = seen->least > 0 && l->written.tests_first;
  promise p = { 0 };
  if (would_unroll (l))
    {
      bool fixed = seen->least == seen->greatest && !l->written.has_jump_out;
      p.max = seen->greatest;
      p.min = fixed ? seen->least : has_entry_test;
      add_gain (&p, "the loop, by unrolling it");
      return p;
    }

  if (lanes && seen->divisor % lanes == 0)
    {
      p.multiple = lanes;
      add_gain (&p, "the remainder loop");
    }
  if (has_entry_test
      && (p.multiple || seen->sum / seen->samples <= SHORT_AVERAGE))
    {
      p.min = lanes && seen->least >= lanes ? lanes : 1;
      add_gain (&p, "the entry test");
    }
  if (tests_only_for_wrap (l) && seen->greatest <= SAFE_FROM_WRAP)
    {
      p.max = SAFE_FROM_WRAP;
      add_gain (&p, "the test for a wrap");
    }
  return p;
}

void
suggest_promises (report *r)
{
  for (size_t i = 0; i < r->loops; i++)
    {
      loop *l = r->loop[i];
      if (l->counts.greatest > 0 && 100 * share_of (r, l) >= LEAST_PERCENT
          && !l->file->is_system_header && !has_known_count (l)
          && !has_promise (l))
        l->suggestion = promise_for (l);
    }
}

static const char *
clause (const char *name, uint64_t value)
{
  return value ? format (" %s(%" PRIu64 ")", name, value) : "";
}

char *
pragma_for (const loop *l)
{
  const promise *p = &l->suggestion;
  return format ("#pragma loopwise trip_count%s%s%s", clause ("min", p->min),
                 clause ("max", p->max), clause ("multiple", p->multiple));
}

const char *
pragma_obstacle (const loop *l)
{
  if (!l->file->text)
    return "the source cannot be read";
  if (!l->keyword || l->shares_keyword)
    return "no loop is written there: it is in a macro, or the file has "
           "changed";
  return l->written.obstacle;
}
