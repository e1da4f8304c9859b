// Threads count on their own, and all copies of a loop report once together.
// { dg-do run { target native } }
// { dg-options "-fplugin-arg-loopwise-check=warn -pthread" }
// { dg-additional-sources "aux/other-copy.cc" }
#include "aux/shared-loop.h"
#include "test.h"
#include <pthread.h>

int other_copy (int n);

static void *
work (void *)
{
  for (int round = 0; round < 1000; round++)
    CHECK (count (400) == 400);
  CHECK (count (7) == 7 && count (7L) == 7 && other_copy (7) == 7);
  return nullptr;
}

// An exception may leave at any count.
KEEP void
throws (int n)
{
#pragma loopwise trip_count min(8) multiple(8)
  for (int i = 0; i < n; i++)
    if (i == 2)
      throw i;
}

int
main ()
{
  try
    {
      throws (5);
    }
  catch (int)
    {
    }
  pthread_t threads[4];
  for (pthread_t &thread : threads)
    CHECK (pthread_create (&thread, nullptr, work, nullptr) == 0);
  for (pthread_t thread : threads)
    pthread_join (thread, nullptr);
}

// { dg-output "^\[^\n\]*shared-loop.h:8: loop ran 7 times, but multiple.4. was promised\n?$" }
