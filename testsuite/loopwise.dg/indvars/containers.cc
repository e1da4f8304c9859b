/* The library's own range checks go, in loops that stay in range.  */
/* { dg-do compile { target hosted } } */
/* { dg-options "-O2 -std=c++20 -D_GLIBCXX_ASSERTIONS -fno-partial-inlining" } */
#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

void not_folded (int line);
#define NEVER(c) ((c) ? not_folded (__LINE__) : (void) 0)
using std::size_t;
using numbers = const std::vector<int> &;

int mirrored (numbers v) { int s = 0;
  for (size_t i = 0; i < v.size (); i++) s += v[i] * v[v.size () - 1 - i];
  return s; }
int backwards (numbers v) { int s = 0;
  for (size_t i = v.size (); i-- > 0;) s += v[i];
  return s; }
int signed_index (numbers v) { int s = 0;
  for (int i = 0; i < int (v.size ()); i++) s += v[i];
  return s; }
int until_size (numbers v) { int s = 0;
  for (size_t i = 0; i != v.size (); i++) s += v.at (i);
  return s; }
int neighbours (numbers v) { int s = 0;
  for (size_t i = 1; i < v.size (); i++) s += v[i] * v[i - 1];
  return s; }
int look_ahead (numbers v) { int s = 0;
  for (size_t i = 0; i + 1 < v.size (); i++) s += v[i] * v[i + 1];
  return s; }
int two_of_them (numbers a, numbers b) { int s = 0;
  for (size_t i = 0; i < std::min (a.size (), b.size ()); i++) s += a[i] * b[i];
  return s; }
int triangle (std::span<const int> v) { int s = 0;
  for (size_t i = 0; i < v.size (); i++)
    for (size_t j = 0; j <= i; j++) s += v[i] * v[j];
  return s; }
void reverse (std::span<int> v) {
  for (size_t i = 0; i < v.size () / 2; i++) std::swap (v[i], v[v.size () - 1 - i]);
}
size_t compact (std::span<int> v) { size_t kept = 0;
  for (size_t i = 0; i < v.size (); i++) if (v[i]) v[kept++] = v[i];
  return kept; }
std::string_view trimmed (std::string_view s) { size_t i = 0;
  while (i < s.size () && s[i] == ' ') i++;
  return s.substr (i); }
void counted (numbers v, int key) { size_t i = 0;
  for (int x : v) { if (x == key) break; i++; }
  NEVER (i > v.size ()); }
void position (std::string_view s) { auto it = s.begin ();
  while (it != s.end () && *it != ' ') ++it;
  NEVER (size_t (it - s.begin ()) > s.size ()); }

/* { dg-final { scan-dump-not "\n  \[^ \]*(not_folded|assert|out_of_range)" "optimized" } } */
