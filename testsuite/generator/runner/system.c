/* A replay compiles this as C++ too.  */

#include "system.h"

#ifndef BOARD_FREE_MEMORY
#include <sys/time.h>
#include <unistd.h>

void
catch_signal (int number, void (*handler) (int))
{
  static struct sigaction action;
  action.sa_handler = handler;
  action.sa_flags = SA_NODEFER;
  sigaction (number, &action, NULL);
}

void
limit_time (int seconds)
{
  struct itimerval limit = { { 0, 0 }, { seconds, 0 } };
  setitimer (ITIMER_VIRTUAL, &limit, NULL);
}

int
has_page_size (long size)
{
  return sysconf (_SC_PAGESIZE) == size;
}

#else
#include <stdint.h>

/* The stack is in the megabyte after these.  */
#define FREE_BYTES (15 << 20)

static void (*handlers[NSIG]) (int);

/* The C library forgets a handler as it calls it.  */
static void
dispatch (int number)
{
  signal (number, dispatch);
  handlers[number](number);
}

void
catch_signal (int number, void (*handler) (int))
{
  handlers[number] = handler;
  signal (number, dispatch);
}

void
limit_time (int seconds)
{
}

int
has_page_size (long size)
{
  return 1;
}

void *
mmap (void *address, size_t size, int protection, int flags, int file,
      long offset)
{
  return (uintptr_t) address - BOARD_FREE_MEMORY <= FREE_BYTES - size ? address
                                                                      : NULL;
}

int
munmap (void *address, size_t size)
{
  return 0;
}

int
mprotect (void *address, size_t size, int protection)
{
  return 0;
}
#endif
