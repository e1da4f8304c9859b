/* Runs the plain version of each nest against the checked one.  An input is
   first tried with its streams far apart, which shows the bytes that each
   reaches; they are then moved against the ends of pages and over each other.

   Prints "wrong SEED: WHY" for each nest that differs, and then its counts.
   With --replay it prints instead a main function that repeats the failure.
   With --log FILE it saves some of the calls there, for stock/rerun.c.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "trial.h"

enum
{
  PLACEMENTS = 6,
  MAX_SWEEP = 40,
  SECONDS_PER_NEST = 5
};

typedef enum verdict
{
  UNDEFINED,
  SAME,
  WRONG
} verdict;

/* For -fplugin-arg-loopwise-count-guards: the fast side, and the fallback.  */
unsigned long guard_sides[2];

static unsigned long compared, rejected, reported;
static bool wants_replay;
static FILE *log_file;
static uint64_t random_state;
static volatile sig_atomic_t is_in_plain_version;
static sigjmp_buf crash;

static uintptr_t
below (uintptr_t limit)
{
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return (random_state >> 24) % limit;
}

static void
on_signal (int number)
{
  if (is_in_plain_version)
    siglongjmp (crash, number);
  if (number != SIGSEGV && number != SIGBUS && number != SIGVTALRM)
    siglongjmp (rejection, 1);
  /* The checks have let something through.  */
  _exit (3);
}

static verdict
report (trial *t, const char *why)
{
  is_in_plain_version = false;
  if (wants_replay)
    print_replay (t);
  else
    printf ("wrong %lu: %s\n", t->entry->seed, why);
  return WRONG;
}

/* Whether a stream lies in the array "shared", but its pointer does not.  GCC
   takes a pointer never to be ahead of the object that it leads into.  */
static bool
points_outside_shared (const trial *t)
{
  for (int a = 0; a < MAX_STREAMS; a++)
    if (t->in_shared >> a & 1
        && (uintptr_t) t->place[a] - (uintptr_t) shared > PAGE)
      return true;
  return false;
}

static verdict
compare (trial *t)
{
  caller *call = t->entry->call;
  if (sigsetjmp (rejection, 0))
    {
      rejected++;
      return UNDEFINED;
    }
  if (points_outside_shared (t))
    return UNDEFINED;
  reset_memory (t->pattern);
  call (PREPARE, t->place, t->value);
  start_recording ();
  uint64_t expected = outcome (call, RUN_CHECKED, t->place, t->value);
  stop_recording ();
  complete_trial (t);

  reset_memory (t->pattern);
  call (PREPARE, t->place, t->value);
  protect_memory ();
  compared++;
  switch (sigsetjmp (crash, 0))
    {
    case 0:
      break;
    case SIGVTALRM:
      return report (t, "it does not finish");
    case SIGSEGV:
      return report (t, "it reaches memory that it should not");
    default:
      return report (t, "it traps");
    }
  is_in_plain_version = true;
  broken_promises = 0;
  uint64_t found = outcome (call, RUN_PLAIN, t->place, t->value);
  reported += broken_promises;
  is_in_plain_version = false;

  if (first_difference ())
    return report (t, "memory differs");
  return found == expected ? SAME : report (t, "the result differs");
}

/* Compares T, and logs it if it is defined.  */
static verdict
compare_and_log (trial *t)
{
  verdict result = compare (t);
  if (result == SAME && log_file)
    fwrite (t, sizeof *t, 1, log_file);
  return result;
}

/* Moves stream A of T, which reaches E, so that it starts at about LOW.  */
static void
move (trial *t, int a, extent *e, uintptr_t low)
{
  intptr_t distance = (intptr_t) (low - e->low), size = t->entry->sizes[a];
  distance -= (distance % size + size) % size;
  t->place[a] = (char *) ((uintptr_t) t->place[a] + distance);
  e->low += distance;
  e->high += distance;

  /* A part is enough, as an overlap may keep the run from the rest.  */
  bool is_shared
      = e->low < (uintptr_t) shared + PAGE && e->high > (uintptr_t) shared;
  t->in_shared &= ~(1u << a);
  t->in_shared |= (unsigned) is_shared << a;
}

/* Picks a stream *A that can move and another place *B that is in use.  */
static bool
pick_pair (const trial *t, const extent *reach, int *a, int *b)
{
  for (int attempt = 0; attempt < 100; attempt++)
    {
      *a = (int) below (MAX_STREAMS);
      *b = (int) below (PLACES);
      /* A stored address of the array "shared" would differ in a replay.  */
      bool is_global = reach[*b].low - (uintptr_t) shared < PAGE;
      if (*a != *b && t->entry->sizes[*a] && reach[*a].high && reach[*b].high
          && (!is_global || t->entry->in_parameters >> *a & 1)
          && (*a == 0 || *b == 0 || attempt % 3 == 2))
        return true;
    }
  return false;
}

static void
overlap (trial *t, extent *reach)
{
  int a, b;
  if (!pick_pair (t, reach, &a, &b))
    return;
  uintptr_t size = t->entry->sizes[a], length = reach[a].high - reach[a].low;
  uintptr_t choices[] = {
    reach[b].low - length + size * below (2),
    reach[b].low - length + size,
    reach[b].high - size * below (2),
    reach[b].high - 1,
    reach[b].low,
    reach[b].low + size * (below (9) - 4),
    reach[b].low - length + below (length + reach[b].high - reach[b].low),
    b < MAX_STREAMS && t->entry->sizes[b]
        ? reach[a].low + (t->place[b] - t->place[a])
        : reach[b].low,
  };
  move (t, a, &reach[a], choices[below (sizeof choices / sizeof *choices)]);
}

static verdict
compare_moved (trial t, const extent *apart, int placement)
{
  extent reach[PLACES];
  memcpy (reach, apart, sizeof reach);
  if (placement > 0)
    for (int count = 1 + (below (4) == 0); count > 0; count--)
      overlap (&t, reach);
  else
    for (int a = 0; a < MAX_STREAMS; a++)
      if (t.entry->sizes[a] && reach[a].high)
        move (&t, a, &reach[a],
              reach[a].low
                  - (below (3) ? reach[a].high : reach[a].low) % PAGE);
  return placement == 1 ? compare_and_log (&t) : compare (&t);
}

/* Slides a stream over another place, one element at a time.  Returns
   UNDEFINED if they are too long for that.  */
static verdict
sweep (trial t, const extent *apart)
{
  int a, b;
  if (!pick_pair (&t, apart, &a, &b))
    return SAME;
  extent moved = apart[a];
  uintptr_t size = t.entry->sizes[a], length = moved.high - moved.low;
  if ((length + apart[b].high - apart[b].low) / size > MAX_SWEEP)
    return UNDEFINED;
  for (uintptr_t low = apart[b].low - length; low <= apart[b].high;
       low += size)
    {
      move (&t, a, &moved, low);
      if (compare (&t) == WRONG)
        return WRONG;
    }
  return SAME;
}

static verdict
test_nest (int index)
{
  const struct entry *entry = entries[index];
  verdict result = UNDEFINED, swept = UNDEFINED;
  trial t = { .entry = entry, .index = index };
  random_state = entry->seed;
  for (char *next = (char *) entry->inputs; next[0] && next[1];)
    {
      for (int i = 0; i < entry->values_per_input; i++)
        t.value[i] = strtoll (next, &next, 10);
      for (int i = 0; i <= CONTEXT; i++)
        {
          /* Streams of one type then overlap by whole elements.  */
          uintptr_t at = ORIGIN + ((uintptr_t) i << 21) + 1024 + 8 * below (8);
          if (i < MAX_STREAMS && entry->sizes[i])
            at -= at % entry->sizes[i];
          t.place[i] = (char *) at;
        }
      t.pattern = (int) (entry->seed + strlen (next) / 200) % 3;

      verdict first = compare_and_log (&t);
      if (first == WRONG)
        return WRONG;
      if (first == UNDEFINED)
        continue;
      result = SAME;
      extent apart[PLACES];
      memcpy (apart, extents, sizeof apart);
      for (int placement = 0; placement < PLACEMENTS; placement++)
        if (compare_moved (t, apart, placement) == WRONG)
          return WRONG;
      if (swept == UNDEFINED && (swept = sweep (t, apart)) == WRONG)
        return WRONG;
    }
  return result;
}

int
main (int argc, char **argv)
{
  wants_replay = argc > 1 && strcmp (argv[1], "--replay") == 0;
  if (argc > 2 && strcmp (argv[1], "--log") == 0
      && !(log_file = fopen (argv[2], "wb")))
    {
      perror (argv[2]);
      return 2;
    }
  if (!has_page_size (PAGE))
    {
      fprintf (stderr, "the runner needs pages of %d bytes\n", PAGE);
      return 2;
    }
  static const int signals[]
      = { SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGVTALRM };
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    catch_signal (signals[i], on_signal);

  unsigned long nests[WRONG + 1] = { 0 }, fast = 0, fallback = 0, both = 0;
  for (const struct entry *const *entry = entries; *entry; entry++)
    {
      limit_time (SECONDS_PER_NEST);
      guard_sides[0] = guard_sides[1] = 0;
      nests[test_nest (entry - entries)]++;
      fast += guard_sides[0] > 0;
      fallback += guard_sides[1] > 0;
      both += guard_sides[0] > 0 && guard_sides[1] > 0;
    }
  if (!wants_replay)
    printf ("count %lu passed\n"
            "count %lu nests with no defined input\n"
            "count %lu calls compared\n"
            "count %lu calls rejected as undefined\n"
            "count %lu calls that reported a false promise\n"
            "count %lu nests that took a guard's fast side\n"
            "count %lu nests that took a guard's fallback\n"
            "count %lu nests that took both sides\n",
            nests[SAME], nests[UNDEFINED], compared, rejected, reported, fast,
            fallback, both);
  return nests[WRONG] > 0;
}
