/* A mistake in our own annotations is an error with a caret on its cause.  */

int work (int);

#pragma loopwise disable /* { dg-error "no loop follows" } */

__attribute__ ((loopwise_trip_count (1))) int global; /* { dg-error "head of a loop" } */

#define OPEN4 ((((
#define OPEN32 OPEN4 OPEN4 OPEN4 OPEN4 OPEN4 OPEN4 OPEN4 OPEN4
#define OPEN256 OPEN32 OPEN32 OPEN32 OPEN32 OPEN32 OPEN32 OPEN32 OPEN32

void
forms (int n)
{
#pragma loopwise /* { dg-error "expected trip_count, flatten or disable" } */
  while (work (0));
#pragma loopwise tripcount min(1) /* { dg-error "18: unknown clause 'tripcount'; did you mean 'trip_count'" } */
  while (work (0));
#pragma loopwise trip_count min(1) multipel(2) /* { dg-error "36: did you mean 'multiple'" } */
  while (work (0));
#pragma loopwise trip_count sometimes(2) /* { dg-error "29: expected min, max, multiple or avg" } */
  while (work (0));
#pragma loopwise trip_count /* { dg-error "expected min, max, multiple or avg" } */
  while (work (0));
#pragma loopwise trip_count min 8 /* { dg-error "33: expected '.'" } */
  while (work (0));
#pragma loopwise trip_count min() /* { dg-error "33: expected an expression" } */
  while (work (0));
#pragma loopwise trip_count min(int) /* { dg-error "33: expected an expression" } */
  while (work (0));
#pragma loopwise trip_count min(sizeof (long char)) /* { dg-error "41: expected a type" } */
  while (work (0));
#pragma loopwise trip_count min(sizeof n.1) /* { dg-error "expected" } */
  while (work (0));
#pragma loopwise flatten 2 /* { dg-error "26: expected the end" } */
  while (work (0));
#pragma loopwise trip_count min(n) /* { dg-error "33: must be an integer constant" } */
  while (work (n));
#pragma loopwise trip_count min(1) max(M) /* { dg-error "40: 'M' is not declared" } */
  while (work (0));
#pragma loopwise trip_count min(1.5) /* { dg-error "33: must be an integer$" } */
  while (work (0));
#pragma loopwise trip_count min(1) max(2 - 3) /* { dg-error "40: cannot be negative" } */
  while (work (0));
#pragma loopwise trip_count min(1 / 0) /* { dg-error "integer constant" } */
  while (work (0));
#pragma loopwise trip_count min(__INT_MAX__ * 4 + 8) /* { dg-error "integer constant" } */
  while (work (0));
#pragma loopwise trip_count multiple(0) /* { dg-error "38: at least 1" } */
  while (work (0));
#pragma loopwise trip_count min(9) max(8) /* { dg-error "40: no trip count meets both 'min.9.' and 'max.8.'" } */
  while (work (0));
#pragma loopwise trip_count min(9) max(15)
#pragma loopwise trip_count multiple(8) /* { dg-error "38: both 'min.9. max.15.' and 'multiple.8.'" } */
  while (work (0));
#pragma loopwise trip_count min(OPEN256 (1 /* { dg-error "nested more than 256 deep" "" 0 } */
  while (work (0));
}

void
places (int n)
{
#pragma loopwise flatten /* { dg-error "9: no loop follows" } */
  work (0);
  while (work (0));
#pragma GCC ivdep
#pragma loopwise trip_count min(1) /* { dg-error "must come before the pragmas of GCC" } */
  while (work (0));
  __attribute__ ((loopwise_trip_count (1))) int i = 0; /* { dg-error "head of a loop" } */
  for (; i < n; i++)
    {
      __attribute__ ((loopwise_trip_count (1))) int j = i; /* { dg-error "head of a loop" } */
      work (j);
    }
  for (__attribute__ ((loopwise_trip_count (n))) int i = 0; i < n; i++); /* { dg-error "integer constant" } */
  for (__attribute__ ((loopwise_trip_count (8, 4))) int i = 0; i < n; i++); /* { dg-error "no trip count meets" } */
  for (__attribute__ ((loopwise_trip_count ())) int i = 0; i < n; i++); /* { dg-error "wrong number of arguments" } */
#pragma loopwise disable /* { dg-error "no loop follows" } */
}
