/* Usage: rerun MODE LOG SEED...

   Makes the calls in LOG, from runner/run.c, again: those of the nests SEED,
   in stock GCC's version and in the plugin's.  The checked version seldom
   runs, which keeps this cheap under valgrind.  MODE is

     native     compare floating-point exception flags and tail calls
     memcheck   compare the errors that valgrind has counted
     callgrind  have valgrind dump the costs, for instructions.awk
     NUMBER     print a main function that repeats the call of that number

   Prints "differs SEED NUMBER KIND: WHY" for each nest that does, and
   "faults SEED" for one whose stock version does not get to its end.  */

#include <fenv.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <valgrind/callgrind.h>
#include <valgrind/memcheck.h>

#include "../runner/trial.h"

enum
{
  /* Of the calls of one nest, callgrind sees the first few and the long.  */
  FIRST_CALLS = 2,
  LONG_CALL = 100
};

typedef struct effects
{
  int exceptions;
  unsigned memcheck_errors;
  bool is_tail_call;
} effects;

/* For -fplugin-arg-loopwise-count-guards.  */
unsigned long guard_sides[2];

static long call_number;
static unsigned long calls_compared;
static sigjmp_buf fault;

static void
on_signal (int number)
{
  siglongjmp (fault, number);
}

static void
catch_faults (void (*handler) (int))
{
  static const int signals[]
      = { SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT };
  for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
    signal (signals[i], handler);
}

static effects
run (const trial *t, int action)
{
  reset_memory (t->pattern);
  t->entry->call (PREPARE, t->place, t->value);
  need_pages (t->pages);
  if (action == RUN_CHECKED)
    start_recording ();
  else
    protect_memory ();

  unsigned errors = VALGRIND_COUNT_ERRORS;
  feclearexcept (FE_ALL_EXCEPT);
  CALLGRIND_TOGGLE_COLLECT;
  outcome (t->entry->call, action, t->place, t->value);
  CALLGRIND_TOGGLE_COLLECT;
  effects found = { fetestexcept (FE_ALL_EXCEPT),
                    VALGRIND_COUNT_ERRORS - errors, was_tail_call };

  if (action == RUN_CHECKED)
    stop_recording ();
  return found;
}

/* A comparison returns what differs, or null.  NTH counts a nest's calls.  */
typedef const char *comparison (const trial *, int nth);

/* GCC may drop an operation whose result is unused, and its flags with it.  So
   a flag has to be as under stock GCC only if -O0 agrees with that.  */
static const char *
compare_natively (const trial *t, __attribute__ ((unused)) int nth)
{
  effects source = run (t, RUN_CHECKED), plugin = run (t, RUN_PLAIN);
  if (sigsetjmp (fault, 1))
    {
      catch_faults (SIG_DFL);
      printf ("faults %lu\n", t->entry->seed);
      return NULL;
    }
  catch_faults (on_signal);
  effects stock = run (t, RUN_STOCK);
  catch_faults (SIG_DFL);

  calls_compared++;
  int changed = (stock.exceptions ^ plugin.exceptions)
                & (source.exceptions ^ plugin.exceptions);
  if (changed & plugin.exceptions)
    return "exceptions: a floating-point flag is raised";
  if (changed)
    return "exceptions: a floating-point flag is lost";
  if (stock.is_tail_call && !plugin.is_tail_call)
    return "frame: a tail call is lost";
  return NULL;
}

static const char *
compare_errors (const trial *t, __attribute__ ((unused)) int nth)
{
  if (run (t, RUN_STOCK).memcheck_errors)
    return NULL;
  calls_compared++;
  return run (t, RUN_PLAIN).memcheck_errors ? "memcheck: a new error" : NULL;
}

static const char *
dump_costs (const trial *t, int nth)
{
  if (nth >= FIRST_CALLS && t->trips < LONG_CALL)
    return NULL;
  calls_compared++;
  for (int action = RUN_STOCK; action >= RUN_PLAIN; action--)
    {
      char label[80];
      snprintf (label, sizeof label, "%s %lu %ld %u %u",
                action == RUN_STOCK ? "stock" : "plugin", t->entry->seed,
                call_number, t->trips, t->loop_entries);
      run (t, action);
      CALLGRIND_DUMP_STATS_AT (label);
    }
  return NULL;
}

static bool
is_listed (unsigned long seed, char **seeds)
{
  for (; *seeds; seeds++)
    if (strtoul (*seeds, NULL, 10) == seed)
      return true;
  return false;
}

static bool
read_trial (FILE *log, trial *t)
{
  if (fread (t, sizeof *t, 1, log) != 1)
    return false;
  adopt_trial (t);
  call_number++;
  return true;
}

static void
compare_all (FILE *log, comparison *compare, char **seeds)
{
  const struct entry *current = NULL;
  bool is_wanted = false;
  int nth = 0;
  for (trial t; read_trial (log, &t);)
    {
      if (t.entry != current)
        {
          current = t.entry;
          is_wanted = is_listed (current->seed, seeds);
          nth = 0;
        }
      const char *difference = is_wanted ? compare (&t, nth++) : NULL;
      if (difference)
        {
          printf ("differs %lu %ld %s\n", current->seed, call_number,
                  difference);
          is_wanted = false;
        }
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name, *compared;
    comparison *compare;
  } modes[] = {
    { "native", "exception flags and tail calls", compare_natively },
    { "memcheck", "memcheck's verdict", compare_errors },
    { "callgrind", "instructions", dump_costs },
  };

  FILE *log = argc > 2 ? fopen (argv[2], "rb") : NULL;
  if (!log)
    {
      fputs ("usage: rerun MODE LOG SEED...\n", stderr);
      return 2;
    }
  if (sigsetjmp (rejection, 0))
    {
      printf ("call %ld cannot be made again\n", call_number);
      return 2;
    }

  for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
    if (strcmp (argv[1], modes[i].name) == 0)
      {
        compare_all (log, modes[i].compare, argv + 3);
        printf ("count %lu calls compared for %s\n", calls_compared,
                modes[i].compared);
        return 0;
      }
  for (trial t; read_trial (log, &t);)
    if (call_number == strtol (argv[1], NULL, 10))
      print_replay (&t);
  return 0;
}
