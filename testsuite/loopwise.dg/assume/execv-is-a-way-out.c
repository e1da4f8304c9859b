/* glibc declares execv a leaf that cannot throw.  The fifth call does not
   return, so the promise is kept.  */
/* { dg-do run { target native } } */
#include "test.h"
#include <unistd.h>

KEEP void
run (char **paths, char **argv, int n)
{
#pragma loopwise trip_count multiple(4)
  for (int i = 0; i < n; i++) /* { dg-missed "'execv' .* may not return" } */
    execv (paths[i], argv);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    return 0;
  char *paths[] = { "", "", "", "", argv[0] };
  char *arguments[] = { argv[0], "again", 0 };
  run (paths, arguments, 5);
  return 1;
}
