// Annotations in the constructs that only C++ has.
// { dg-options "-std=c++17 -O0 -g -Wall -Wextra -fopt-info-loop-note" }

int work (int);

namespace dsp
{
constexpr int lanes = 8;
enum class size : unsigned { small = 4 };
template <typename T> struct traits
{
  static constexpr int width = 16 / sizeof (T);
  using index = unsigned char;
  struct inner { enum { depth = 3 }; };
  template <int K> static constexpr int times = K * width;
};
template <typename T> constexpr int bytes = sizeof (T);
template <typename T> constexpr T larger (T a, T b) { return a > b ? a : b; }
constexpr int square (int x) { return x * x; }
}

template <typename T, int N> struct array
{
  T items[N];
  constexpr int size () const { return N; }
  T *begin () { return items; }
  T *end () { return items + N; }
};

void
names ()
{
  array<int, 6> a;
#pragma loopwise trip_count min(dsp::lanes) max(::dsp::traits<char>::width)
  while (work (0)); // { dg-message "read min.8. max.16.$" }
#pragma loopwise trip_count min(static_cast<int> (dsp::size::small)) max(int (9.5) + unsigned{ 1 })
  while (work (0)); // { dg-message "read min.4. max.10.$" }
#pragma loopwise trip_count min(dsp::bytes<array<char, 3>>) max(dsp::square (3) + true)
  while (work (0)); // { dg-message "read min.3. max.10.$" }
#pragma loopwise trip_count min(dsp::larger (1, 2)) max(dsp::larger<long> (a.size (), (8 > 2)))
  while (work (0)); // { dg-message "read min.2. max.6.$" }
#pragma loopwise trip_count min(dsp::size::small) max(sizeof (decltype (a.items[0])) * 2)
  while (work (0)); // { dg-message "read min.4. max.8.$" }
}

template <int N, typename T, typename... Rest>
void
dependent (int n, T value)
{
  constexpr int twice = 2 * N;
#pragma MUST_ITERATE(N, twice, N);
  for (int i = 0; i < n; i++) // { dg-message "read min.3. max.6. multiple.3.$" }
    work (value);             // { dg-message "read min.5. max.10. multiple.5.$" "" .-1 }
#pragma loopwise trip_count min(dsp::traits<T>::inner::depth) max(dsp::traits<T>::width)
  while (work (0)); // { dg-message "read min.3. max.16.$" }
#pragma loopwise trip_count min(sizeof... (Rest)) max(dsp::traits<T>::template times<N>)
  while (work (0)); // { dg-message "read min.2. max.48.$" }
#pragma loopwise trip_count min(sizeof value) max((typename dsp::traits<T>::index) -N)
  while (work (0)); // { dg-message "read min.2. max.251.$" }
#pragma loopwise trip_count min(dsp::bytes<T>) max(N > 4 ? dsp::square (N) : T (7))
  while (work (0)); // { dg-message "read min.2. max.25.$" }
  for ([[loopwise::trip_count (N, 0, N)]] int i = 0; i < n; i++) // { dg-message "read min.5. multiple.5.$" }
    work (i);
  int i;
#pragma loopwise trip_count min(N)
#pragma GCC unroll 2
  for (i = 0; i < n; i++) // { dg-message "read min.3. unroll.2.$" }
    work (i);
  [] (auto x) {
#pragma loopwise trip_count min(twice) max(sizeof (x) * 100)
    while (work (x)); // { dg-message "read min.10. max.200.$" }
  }(value);
  if constexpr (N == 0)
    {
#pragma loopwise trip_count multiple(N)
      while (work (1)); // { dg-bogus "read" }
    }
  while (work (2)); // { dg-bogus "read" }
}

template void dependent<3, char, int, int> (int, char);
template void dependent<5, short> (int, short);

template <typename T> struct extent;
template <typename T, unsigned N> struct extent<T[N]> { enum { value = N }; };

template <typename T> struct filter
{
  static const int taps = sizeof (T) * 4;
  T state[9];
  filter (int n)
  {
    for ([[loopwise::trip_count (taps)]] int i = 0; i < n; i++) // { dg-message "read min.8.$" }
      work (i);
  }
  void run ()
  {
#pragma MUST_ITERATE(taps, sizeof state + later)
    while (work (0)); // { dg-message "read min.8. max.19.$" }
  }
  void own_names ()
  {
#pragma MUST_ITERATE(filter<char>::taps, extent<decltype (state)>::value)
    while (work (0)); // { dg-message "read min.4. max.9.$" }
  }
  enum { later = 1 };
};
template struct filter<short>;

struct guard
{
  guard (int);
  ~guard ();
  explicit operator bool () const;
};
struct pair { int first, second; };
struct pairs { pair *begin (); pair *end (); ~pairs (); };

template <typename Range>
void
ranges (Range &r)
{
#pragma loopwise trip_count min(1)
  for (auto x : r) // { dg-message "read min.1.$" }
    work (x.first);
  for ([[loopwise::trip_count (2)]] auto &x : r) // { dg-message "read min.2.$" }
    work (x.first);
}
template void ranges (pairs &);

void
heads (array<int, 6> &a, int n)
{
#pragma loopwise trip_count min(6)
  for (int x : a) // { dg-message "read min.6.$" }
    work (x);
#pragma loopwise trip_count min(7)
#pragma GCC ivdep
  for (auto [x, y] : pairs ()) // { dg-message "read min.7.$" }
    work (x + y);
  for ([[loopwise::trip_count (8)]] auto [x, y] : pairs ()) // { dg-message "read min.8.$" }
    work (x + y);
#pragma loopwise trip_count min(9)
  for (guard g (1); g;) // { dg-message "read min.9.$" }
    work (0);
#pragma loopwise trip_count min(10)
  while (guard g = work (0)) // { dg-message "read min.10.$" }
    work (1);
  while ([[loopwise::trip_count (11)]] int x = work (0)) // { dg-message "read min.11.$" }
    work (x);
  const int k = 12;
  auto lambda = [n] {
#pragma loopwise trip_count min(k)
    for (int i = 0; i < n; i++) // { dg-message "read min.12.$" }
      work (i);
  };
  auto by_value = [=] {
#pragma MUST_ITERATE(n) // { dg-warning "integer constant" }
    while (work (0));
  };
  static_assert (sizeof by_value == 1, "a pragma captures nothing");
  lambda ();
  by_value ();
  struct local
  {
#pragma MUST_ITERATE(1) // { dg-warning "no loop follows" }
    int member;
  };
}

constexpr int
sum (int n)
{
  int total = 0;
#pragma loopwise trip_count min(4) multiple(2)
  for (int i = 0; i < n; i++) // { dg-message "read min.4. multiple.2.$" }
    if (i > 100)
      break;
    else
      total += i;
  return total;
}
static_assert (sum (4) == 6);
int (*at_run_time) (int) = sum;

// { dg-final { scan-assembler-not "__loopwise_" } }
