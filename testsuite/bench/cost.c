/* Usage: cost FILE COMMAND...

   Runs COMMAND and writes to FILE the processor time that it took, in
   milliseconds, and the peak memory of its largest process, in KiB.  */

#define _DEFAULT_SOURCE
#include <err.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static double
milliseconds (struct timeval t)
{
  return t.tv_sec * 1e3 + t.tv_usec / 1e3;
}

int
main (int argc, char **argv)
{
  if (argc < 3)
    errx (2, "usage: cost FILE COMMAND...");
  pid_t child = fork ();
  if (child == 0)
    {
      execvp (argv[2], argv + 2);
      err (127, "%s", argv[2]);
    }
  int status;
  struct rusage used;
  if (child < 0 || wait4 (child, &status, 0, &used) < 0)
    err (1, "%s", argv[2]);

  FILE *file = fopen (argv[1], "w");
  if (!file)
    err (1, "%s", argv[1]);
  fprintf (file, "%.3f %ld\n",
           milliseconds (used.ru_utime) + milliseconds (used.ru_stime),
           used.ru_maxrss);
  return fclose (file) != 0 || status != 0;
}
