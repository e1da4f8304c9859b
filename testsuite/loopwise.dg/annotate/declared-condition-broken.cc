// The condition of "while (T x = e)" is held to the promise.
// { dg-do run }
// { dg-options "-fplugin-arg-loopwise-check" }
// { dg-shouldfail "the loop runs 3 times" }

int
main ()
{
  volatile int n = 3;
#pragma loopwise trip_count min(4)
  while (int left = n)
    n = left - 1;
}

// { dg-output "loop ran 3 times, but min.4. was promised" }
