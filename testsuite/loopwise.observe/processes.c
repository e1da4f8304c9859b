/* Calls count_up of library.c in the way that the first argument names.  */

#include "testsuite/test.h"
#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int count_up (int n);

static void *
work (void *result)
{
  for (int i = 0; i < 50000; i++)
    count_up (i % 2 ? 6 : 21);
  return result;
}

static void
in_threads (void)
{
  pthread_t threads[4];
  for (int i = 0; i < 4; i++)
    CHECK (pthread_create (&threads[i], NULL, work, NULL) == 0);
  for (int i = 0; i < 4; i++)
    pthread_join (threads[i], NULL);
}

static void
in_children (void)
{
  count_up (100);
  for (int i = 0; i < 16; i++)
    if (fork () == 0)
      {
        count_up (20);
        return;
      }
  while (wait (NULL) > 0)
    continue;
}

static void
in_library (const char *path)
{
  void *library = dlopen (path, RTLD_NOW | RTLD_DEEPBIND);
  CHECK (library);
  ((int (*) (int)) dlsym (library, "count_up")) (30);
  dlclose (library);
}

int
main (int argc, char **argv)
{
  CHECK (argc == 2);
  if (strcmp (argv[1], "threads") == 0)
    in_threads ();
  else if (strcmp (argv[1], "fork") == 0)
    in_children ();
  else if (strcmp (argv[1], "leave") == 0)
    return count_up (chdir ("/") + 7);
  else
    {
      in_library (argv[1]);
      in_library (argv[1]);
      in_children ();
    }
  return 0;
}
