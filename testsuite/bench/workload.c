/* Usage: PROGRAM                 list the workloads
          PROGRAM NAME            print its checksum, then for each byte of
                                  input the time of a call in ns
          PROGRAM NAME CALLS      print its checksum, then run it CALLS times

   The second form is for race.c, and the last for counting instructions.  */

#define _POSIX_C_SOURCE 200809L
#include "workload.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void
fail (const char *file, int line, const char *what)
{
  fprintf (stderr, "%s:%d: failed: %s\n", file, line, what);
  exit (EXIT_FAILURE);
}

UNTRACED uint64_t
checksum (const void *data, size_t size)
{
  const unsigned char *bytes = data;
  uint64_t hash = 14695981039346656037u;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ bytes[i]) * 1099511628211u;
  return hash;
}

struct bytes
read_input (const char *name)
{
  FILE *file = fopen (name, "rb");
  REQUIRE (file && fseek (file, 0, SEEK_END) == 0);
  struct bytes all = { .size = ftell (file) };
  all.data = malloc (all.size);
  rewind (file);
  REQUIRE (all.data && fread (all.data, 1, all.size, file) == all.size);
  fclose (file);
  return all;
}

/* Callgrind counts inside this function, which it finds by name.  */
__attribute__ ((noipa)) void
counted_calls (void (*run) (void), long calls)
{
  while (calls--)
    run ();
}

static double
time_calls (void (*run) (void), long calls)
{
  struct timespec from, to;
  clock_gettime (CLOCK_MONOTONIC, &from);
  counted_calls (run, calls);
  clock_gettime (CLOCK_MONOTONIC, &to);
  return (to.tv_sec - from.tv_sec) * 1e9 + (to.tv_nsec - from.tv_nsec);
}

/* A short batch finds the caches cold, so it gets a second try.  */
static double
time_batch (void (*run) (void), long calls)
{
  double time = time_calls (run, calls);
  double again = time < 1e6 ? time_calls (run, calls) : time;
  return again < time ? again : time;
}

/* A turn is a batch of calls that takes at least 0.05 ms.  */
static void
take_turns (void (*run) (void))
{
  long calls = 1;
  while (time_batch (run, calls) < 5e4)
    calls *= 2;
  while (fflush (stdout) == 0 && getchar () != EOF)
    printf ("%.3f\n", time_batch (run, calls) / calls);
}

int
main (int argc, char **argv)
{
  const struct workload *w = workloads;
  if (argc == 1)
    {
      for (; w->name; w++)
        puts (w->name);
      return 0;
    }
  while (w->name && strcmp (w->name, argv[1]) != 0)
    w++;
  REQUIRE (w->name);

  w->prepare ();
  w->run ();
  printf ("%016llx\n", (unsigned long long) w->check ());
  if (argc > 2)
    counted_calls (w->run, atol (argv[2]));
  else
    take_turns (w->run);
  return fflush (stdout) != 0;
}
