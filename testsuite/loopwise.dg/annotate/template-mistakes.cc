// A mistake that depends on a template argument shows at instantiation.
// { dg-options "-std=c++17" }

int work (int);
template <typename T> struct box { static const int size = 1; };
void overloaded (int);
void overloaded (long);
namespace space {}

template <int N, int... Pack>
void
f (int n)
{
#pragma loopwise trip_count multiple(N) // { dg-error "38: at least 1" }
  while (work (0));
#pragma loopwise trip_count min(N - 1) // { dg-error "cannot be negative" }
  while (work (0));
#pragma MUST_ITERATE(1, N) // { dg-warning "25: no trip count meets" }
  while (work (0));
#pragma MUST_ITERATE(n + N) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(Pack) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(1 + Pack) // { dg-warning "integer constant" }
  while (work (0));
  for ([[loopwise::trip_count (1, 0, N)]] int i = 0; i < n; i++); // { dg-error "at least 1" }
}
template void f<0> (int);

template <typename T>
void
never_instantiated ()
{
#pragma loopwise trip_count min(-1) // { dg-error "cannot be negative" }
  while (work (0));
}

void
names ()
{
#pragma MUST_ITERATE(box) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(box + 1) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(box<int>::missing) // { dg-warning "'missing' is not declared" }
  while (work (0));
#pragma MUST_ITERATE(box<int>) // { dg-warning "expected an expression" }
  while (work (0));
#pragma MUST_ITERATE(overloaded) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(space) // { dg-warning "integer constant" }
  while (work (0));
#pragma MUST_ITERATE(space::) // { dg-warning "expected a name" }
  while (work (0));
#pragma MUST_ITERATE(static_cast<1> (2)) // { dg-warning "expected a type" }
  while (work (0));
  int pair[2] = {};
  for (int x : pair)
    {
      [[loopwise::trip_count (1)]] int y = x; // { dg-error "head of a loop" }
      work (y);
    }
}
