// A C++ program finds its library, and a false CHECK ends it.
// { dg-do run }
// { dg-shouldfail "the check is false" }
// { dg-output "check failed: \\*new int \\(1\\) == 2" }
#include "test.h"

int
main ()
{
  CHECK (*new int (1) == 2);
}
