// Loops in a coroutine are bound, unless it can resume inside them.
// { dg-do compile { target hosted } }
// { dg-options "-std=c++20 -O0 -fopt-info-loop-all" }
#include <coroutine>

struct task
{
  struct promise_type
  {
    task get_return_object () { return {}; }
    std::suspend_never initial_suspend () { return {}; }
    std::suspend_never final_suspend () noexcept { return {}; }
    std::suspend_always yield_value (int) { return {}; }
    void return_void () {}
    void unhandled_exception () {}
  };
};

int work (int);

template <int N>
task
produce (int n)
{
#pragma loopwise trip_count min(N)
  for (int i = 0; i < n; i++) // { dg-message "read min.4.$" }
    if (work (i))
      break;
  co_yield 0;
  for ([[loopwise::trip_count (5)]] int i = 0; i < n; i++) // { dg-message "read min.5.$" }
    work (i);
#pragma MUST_ITERATE(99) // { dg-missed "not assumed: the coroutine suspends inside the loop" }
  for (int i = 0; i < n; i++) // { dg-bogus "read" }
    {
#pragma MUST_ITERATE(6)
      while (work (i)); // { dg-message "read min.6.$" }
      co_yield i;
    }
}

template task produce<4> (int);

// { dg-final { scan-assembler-not "__loopwise_" } }
