/* Our pragma and attributes on each kind of loop.  */
/* { dg-options "-O0 -g -Wall -Wextra -fopt-info-loop-note-missed" } */
#include <loopwise.h>

#if __LOOPWISE__ != 1
#error
#endif
#if !__has_attribute(loopwise_trip_count)
#error
#endif

int work (int);

void
kinds (int n)
{
  int i;
#pragma loopwise trip_count min(8) max(256) multiple(4) avg(32)
  for (int j = 0; j < n; j++) /* { dg-message "read min.8. max.256. multiple.4. avg.32.$" } */
    work (j);
#pragma loopwise trip_count avg (3), multiple (2), min (1);
  for (i = 0, work (0); i < n; i++) /* { dg-message "read min.1. multiple.2. avg.3.$" } */
    work (i);
#pragma loopwise trip_count(2, 0, 2)
  while (work (0)) /* { dg-message "read min.2. multiple.2.$" } */
    ;
#pragma loopwise trip_count max(9)
  do n--; /* { dg-message "read max.9.$" } */
  while (work (n));
#pragma loopwise trip_count max(5)
  for (;;) /* { dg-message "read max.5.$" } */
    if (work (1))
      break;
}

void
nests (int n)
{
#pragma loopwise flatten
  for (int i = 0; i < n; i++) /* { dg-message "read flatten$" } */
    for (int j = 0; j < n; j++) /* { dg-bogus "read" } */
      work (j);
  for (int i = 0; i < n; i++) /* { dg-bogus "read" } */
    {
#pragma loopwise disable
      for (int j = 0; j < n; j++) /* { dg-message "read disable$" } */
        {
#pragma loopwise trip_count min(3)
          while (work (j)) /* { dg-message "read min.3.$" } */
            continue;
        }
    }
  /* The promise must not pass to the loop around one that never repeats.  */
  while (work (0)) /* { dg-bogus "read" } */
    {
#pragma loopwise trip_count max(1) /* { dg-missed "the loop never repeats" } */
      do /* { dg-bogus "read" } */
        work (1);
      while (0);
    }
}

void
stacked (int n)
{
#pragma loopwise trip_count min(4) max(100) multiple(4)
#pragma loopwise trip_count min(8) max(200) multiple(6)
#pragma loopwise flatten
  for (int i = 0; i < n; i++) /* { dg-message "read min.8. max.100. multiple.12. flatten$" } */
    work (i);
#pragma loopwise trip_count min(1)
#pragma GCC ivdep
#pragma GCC unroll 4
  for (int i = 0; i < n; i++) /* { dg-message "read min.1. unroll.4.$" } */
    work (i);
  int i;
#pragma loopwise trip_count min(2)
#pragma GCC unroll 2
  for (i = 0; i < n; i++) /* { dg-message "read min.2. unroll.2.$" } */
    work (i);
  _Pragma ("loopwise trip_count min(5)");
  for (i = 0; i < n; i++) /* { dg-message "read min.5.$" } */
    work (i);
#pragma loopwise trip_count /* a comment */ min(6) \
  max(7) // another
  for (i = 0; i < n; i++) /* { dg-message "read min.6. max.7.$" } */
    work (i);
}

void
attributes (int n)
{
  enum { K = 8 };
  for (__attribute__ ((loopwise_trip_count (K, 256, K))) int i = 0; i < n; i++) /* { dg-message "read min.8. max.256. multiple.8.$" } */
    work (i);
  for ([[loopwise::trip_count (8, 0, 2)]] int i = 0, j = 1; i < n; i++) /* { dg-message "read min.8. multiple.2.$" } */
    work (j);
#pragma loopwise trip_count max(9)
  for ([[loopwise::trip_count (3)]] int i = 0; i < n; i++) /* { dg-message "read min.3. max.9.$" } */
    work (i);
}

#define EACH(i, n) LOOPWISE_MIN (2) for (i = 0; i < (n); i++)

void
macros (int n)
{
  int i;
  LOOPWISE_TRIP_COUNT (8, 256, 8)
  for (i = 0; i < n; i++) /* { dg-message "read min.8. max.256. multiple.8.$" } */
    work (i);
  LOOPWISE_MIN (1) LOOPWISE_MAX (9) LOOPWISE_MULTIPLE (3) LOOPWISE_AVG (6)
  for (i = 0; i < n; i++) /* { dg-message "read min.1. max.9. multiple.3. avg.6.$" } */
    work (i);
  LOOPWISE_FLATTEN LOOPWISE_DISABLE
  for (i = 0; i < n; i++) /* { dg-message "read flatten disable$" } */
    work (i);
  EACH (i, n) /* { dg-message "read min.2.$" } */
    work (i);
}

/* A program's own macros leave the clauses alone, but work inside them.  */
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define disable 0

void
shadowed (int n)
{
#pragma loopwise trip_count min(min (2, 3)) max(max (8, 9))
#pragma loopwise disable
  for (int i = 0; i < n; i++) /* { dg-message "read min.2. max.9. disable$" } */
    work (min (i, 3));
}

void
labels (int n)
{
  switch (n)
    {
    case 1:
#pragma loopwise trip_count min(1)
      for (;;) /* { dg-message "read min.1.$" } */
        if (work (0))
          return;
    case 2:
#pragma loopwise trip_count min(2)
    again:
      while (work (2)) /* { dg-message "read min.2.$" } */
        switch (work (3))
          {
          case 0:
            goto again;
          case 1:
            goto next;
          default:
            work (4);
          next:
            break;
          }
    }
}

/* { dg-final { scan-assembler-not "__loopwise_" } } */
