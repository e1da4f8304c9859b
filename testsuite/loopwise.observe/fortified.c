/* Its fprintf is an inline function, for another target than the default.  */

#pragma GCC target("sse3")
#include <stdio.h>
int
main (int c, char **v)
{
  for (int i = 0; i < c; i++)
    fprintf (stdout, "%s\n", v[i]);
  return 0;
}
