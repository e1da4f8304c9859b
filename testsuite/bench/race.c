/* Usage: race WORKLOAD PROGRAM...

   Times WORKLOAD in each PROGRAM, and prints a line for each with its checksum
   and the nanoseconds of a call.

   A shared machine changes its speed, by as much as half, from one moment to
   the next.  So the programs take short turns, and each is compared with the
   first in the same turn.  Its time is the median of those ratios, times the
   first one's median time.  */

#define _DEFAULT_SOURCE
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum
{
  MOST_PROGRAMS = 5,
  FEWEST_TURNS = 5,
  MOST_TURNS = 41,
  ENOUGH_NANOSECONDS = 100000000 /* Of the first program.  */
};

struct runner
{
  const char *program;
  FILE *from;
  char checksum[32];
  double time[MOST_TURNS];
};

static void
start (struct runner *r, const char *program, const char *workload)
{
  int ends[2];
  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    err (1, "socketpair");
  if (fork () == 0)
    {
      dup2 (ends[1], STDIN_FILENO);
      dup2 (ends[1], STDOUT_FILENO);
      execl (program, program, workload, (char *) 0);
      err (127, "%s", program);
    }
  close (ends[1]);
  r->program = program;
  r->from = fdopen (ends[0], "r");
  if (!r->from || fscanf (r->from, "%31s", r->checksum) != 1)
    errx (1, "%s has failed", program);
}

static void
take_turn (struct runner *r, int turn)
{
  if (write (fileno (r->from), "\n", 1) != 1
      || fscanf (r->from, "%lf", &r->time[turn]) != 1)
    errx (1, "%s has failed", r->program);
}

static int
by_value (const void *a, const void *b)
{
  double x = *(const double *) a, y = *(const double *) b;
  return (x > y) - (x < y);
}

static double
median (double *values, int count)
{
  qsort (values, count, sizeof *values, by_value);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

int
main (int argc, char **argv)
{
  static struct runner runner[MOST_PROGRAMS];
  int count = argc - 2, turns = 0;
  if (count < 1 || count > MOST_PROGRAMS)
    errx (2, "usage: race WORKLOAD PROGRAM...");
  for (int i = 0; i < count; i++)
    start (&runner[i], argv[i + 2], argv[1]);

  for (double spent = 0; turns < FEWEST_TURNS
                         || (turns < MOST_TURNS && spent < ENOUGH_NANOSECONDS);
       spent += runner[0].time[turns++])
    for (int i = 0; i < count; i++)
      take_turn (&runner[turns % 2 ? count - 1 - i : i], turns);

  for (int i = 1; i < count; i++)
    for (int turn = 0; turn < turns; turn++)
      runner[i].time[turn] /= runner[0].time[turn];
  double first = median (runner[0].time, turns);
  for (int i = 0; i < count; i++)
    printf ("%s %.3f\n", runner[i].checksum,
            i ? first * median (runner[i].time, turns) : first);
  return 0;
}
