/* Arguments are integer constant expressions.  */
/* { dg-options "-O0 -Wall -Wextra -fopt-info-loop-note" } */

int work (void);

#define N 16
#define TWICE(x) (2 * (x))
enum { A = 3, B };
typedef unsigned char byte;
struct block { short taps[12]; struct { char name[5]; } inner; };
static const int K = 7;
extern int table[10][3];

void
f (struct block *p)
{
  const unsigned local = A * B;
#pragma loopwise trip_count min(N) max(TWICE (N + 1))
  while (work ()); /* { dg-message "read min.16. max.34.$" } */
#pragma loopwise trip_count min(A) max(B << 2 | 1)
  while (work ()); /* { dg-message "read min.3. max.17.$" } */
#pragma loopwise trip_count min(0x10u) max(0100UL) multiple(0b10ll)
  while (work ()); /* { dg-message "read min.16. max.64. multiple.2.$" } */
#pragma loopwise trip_count max(18446744073709551614u)
  while (work ()); /* { dg-message "read max.18446744073709551614.$" } */
#pragma loopwise trip_count min(K) max(local)
  while (work ()); /* { dg-message "read min.7. max.12.$" } */
#pragma loopwise trip_count min((byte) 258) max((unsigned short) -1)
  while (work ()); /* { dg-message "read min.2. max.65535.$" } */
#pragma loopwise trip_count min((int) 2.5) max((A) + (const long int) 1)
  while (work ()); /* { dg-message "read min.2. max.4.$" } */
#pragma loopwise trip_count min(sizeof (short)) max(sizeof (long long unsigned))
  while (work ()); /* { dg-message "read min.2. max.8.$" } */
#pragma loopwise trip_count min(sizeof table / sizeof table[0]) max(sizeof (table) / sizeof (**table))
  while (work ()); /* { dg-message "read min.10. max.30.$" } */
#pragma loopwise trip_count min(sizeof p->inner.name) max(sizeof (((struct block *) 0)->taps))
  while (work ()); /* { dg-message "read min.5. max.24.$" } */
#pragma loopwise trip_count min(__alignof__ (short)) max(sizeof (struct block) / sizeof (__typeof__ (p->taps[0])))
  while (work ()); /* { dg-message "read min.2. max.15.$" } */
#pragma loopwise trip_count min(sizeof (void *) == sizeof (char *const *)) max('A')
  while (work ()); /* { dg-message "read min.1. max.65.$" } */
#pragma loopwise trip_count min(1 + 2 * 3 - 8 / 4 % 3) max(20 - 4 - 3 ^ 1 & 3)
  while (work ()); /* { dg-message "read min.5. max.12.$" } */
#pragma loopwise trip_count min(A > B ? 1 : A == 3 && !0 ? 2 : 3) max(~-9 + +1)
  while (work ()); /* { dg-message "read min.2. max.9.$" } */
#pragma loopwise trip_count min(-1 < 0u ? 1 : 2) max(N ? 9 : 1 / 0)
  while (work ()); /* { dg-message "read min.2. max.9.$" } */
  (void) p;
}
