/* What a loop guarantees on each of its exits decides the tests after it.  */
/* { dg-do compile } */
/* { dg-options "-O2" } */
#include <stddef.h>

void not_folded(int which);
void use(long value);

void unsigned_bound(const int *a, unsigned n, int key)
{
  unsigned i;
  for (i = 0; i < n; i++)
    if (a[i] == key)
      break;
  if (i > n)
    not_folded(1);
}

void signed_bound(const int *a, int n, int key)
{
  int i;
  if (n < 0)
    return;
  for (i = 0; i < n; i++)
    if (a[i] == key)
      break;
  if (i < 0 || i > n)
    not_folded(2);
}

void never_backwards(const int *a, size_t lo, size_t hi, int key)
{
  size_t i;
  for (i = lo; i < hi; i++)
    if (a[i] == key)
      break;
  if (i < lo)
    not_folded(3);
}

void in_step(const int *a, unsigned n, int key)
{
  unsigned i, j = 0;
  for (i = 0; i < n; i++, j += 2)
    if (a[i] == key)
      break;
  if (j != 2 * i)
    not_folded(4);
}

void inside_range(const char *begin, const char *end)
{
  const char *p = begin;
  if (begin > end)
    return;
  while (p != end && *p != ' ')
    p++;
  if (p > end || p < begin)
    not_folded(5);
}

void unequal_test(const int *a, size_t n, int key)
{
  for (size_t i = 0; i != n; i++)
    if (a[i] == key) {
      use(1);
      if (i >= n)
        not_folded(6);
      return;
    }
}

void counting_down(const int *a, size_t n, int key)
{
  for (size_t i = n; i-- > 0;)
    if (a[i] == key) {
      use(1);
      if (i >= n)
        not_folded(7);
      return;
    }
}

void overshoot(int n)
{
  int i;
  if (n < 1)
    return;
  for (i = 0; i < n; i += 4)
    use(i);
  if (i < n || i - n > 3)
    not_folded(8);
}

void short_remainder(size_t n)
{
  size_t i;
  if (n >= (size_t)1 << 30)
    return;
  for (i = 0; i + 8 <= n; i += 8)
    use((long)i);
  if (n - i >= 8)
    not_folded(9);
}

void count_is_distance(const int *begin, const int *end, int key)
{
  const int *p = begin;
  size_t count = 0;
  for (; p != end; p++, count++)
    if (*p == key)
      break;
  if (count != (size_t)(p - begin))
    not_folded(10);
}

unsigned first_match(const int *a, unsigned n, int key)
{
  for (unsigned i = 0; i < n; i++)
    if (a[i] == key)
      return i % n;
  return 0;
}

int
found_in_range (const int *v, int n, int key)
{
  int k;
  if (n <= 0)
    return 1;
  for (k = 0; k < n; k++)
    if (v[k] == key)
      break;
  return k <= n ? 1 : 12345;
}

int
walked_forward (const int *v, int lo, int hi)
{
  int k = lo;
  while (k < hi && v[k])
    k++;
  return k >= lo ? 1 : 12345;
}

/* { dg-final { scan-dump-not "not_folded|12345| % " "optimized" } } */
/* { dg-final { scan-remarks "folded 'i % n' at line \[0-9\]+ to 'i'" } } */
