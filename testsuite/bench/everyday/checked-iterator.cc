/* Differences of neighbours, through an iterator that traps outside its range.
 */
#include "everyday.h"

struct cursor
{
  const int *at, *first, *last;
  int
  operator* () const
  {
    if (at < first || at >= last)
      __builtin_trap ();
    return *at;
  }
  cursor
  operator+ (std::ptrdiff_t by) const
  {
    if (by < first - at || by > last - at)
      __builtin_trap ();
    return { at + by, first, last };
  }
  cursor &
  operator++ ()
  {
    return *this = *this + 1;
  }
  bool
  operator<(const cursor &o) const
  {
    return at < o.at;
  }
};

struct view
{
  const int *data;
  std::size_t size;
  cursor
  begin () const
  {
    return { data, data, data + size };
  }
  cursor
  end () const
  {
    return { data + size, data, data + size };
  }
};

KERNEL int
kernel (view v)
{
  int changes = 0;
#ifdef BY_HAND
  if (v.size == 0)
    __builtin_trap ();
  for (std::size_t i = 1; i < v.size; i++)
    changes += v.data[i] != v.data[i - 1];
#else
  for (cursor c = v.begin () + 1; c < v.end (); ++c)
    changes += *c != *(c + -1);
#endif
  return changes;
}

static auto level = noise<int> (pixels);

void
run ()
{
  *static_cast<int *> (buffer[0]) = kernel ({ level.data (), level.size () });
}
