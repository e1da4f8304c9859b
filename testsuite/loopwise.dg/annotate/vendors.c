/* Other compilers' spellings, as read by default.  */
/* { dg-options "-O0 -Wall -Wextra -fopt-info-loop-note" } */

int work (void);
enum { TAPS = 32 };

void
texas (void)
{
#pragma MUST_ITERATE(8, 256, 8)
  while (work ()); /* { dg-message "read min.8. max.256. multiple.8.$" } */
#pragma MUST_ITERATE (TAPS, , TAPS / 4);
  while (work ()); /* { dg-message "read min.32. multiple.8.$" } */
#pragma MUST_ITERATE(,,4)
  while (work ()); /* { dg-message "read multiple.4.$" } */
#pragma MUST_ITERATE(2,)
  while (work ()); /* { dg-message "read min.2.$" } */
#pragma MUST_ITERATE(1, 4294967295, 1)
  while (work ()); /* { dg-message "read min.1.$" } */
#pragma MUST_ITERATE(5)
#pragma MUST_ITERATE(, 48)
#pragma PROB_ITERATE(10, 20);
#pragma UNROLL(4);
  while (work ()); /* { dg-message "read min.5. max.48. avg.15. unroll.4.$" } */
#pragma PROB_ITERATE(, 20)
#pragma UNROLL(0)
  while (work ()); /* { dg-message "read avg.10. unroll.1.$" } */
#pragma UNROLL(4)
#pragma GCC unroll 2
  while (work ()); /* { dg-message "read unroll.2.$" } */
#pragma COALESCE_LOOP;
  while (work ()) /* { dg-message "read flatten$" } */
    while (work ());
}

void
amd (void)
{
#pragma clang loop min_iteration_count(4) max_iteration_count(TAPS)
  while (work ()); /* { dg-message "read min.4. max.32.$" } */
#pragma clang loop unroll(disable) min_iteration_count(2) vectorize_width(4, scalable)
  while (work ()); /* { dg-message "read min.2.$" } */
#pragma clang loop vectorize(enable)
  while (work ()); /* { dg-bogus "read" } */
  _Pragma ("clang loop vectorize(enable)")
  while (work ()); /* { dg-bogus "read" } */
}

void
hints (void)
{
#pragma loop_count min(4), max(64), avg(10)
  while (work ()); /* { dg-message "read avg.10.$" } */
#pragma loop_count min=4, max=64, factor=4
  while (work ()); /* { dg-message "read avg.34.$" } */
#pragma loop_count min(1)
  while (work ()); /* { dg-message "read nothing$" } */
#pragma loop_count (100)
  while (work ()); /* { dg-message "read avg.100.$" } */
#pragma loop_count(4,64,4)
  while (work ()); /* { dg-message "read avg.24.$" } */
#pragma loop_count=3, 5
  while (work ()); /* { dg-message "read avg.4.$" } */
  _Pragma ("loopbound min 10 max 30")
  while (work ()); /* { dg-message "read avg.20.$" } */
  _Pragma( "loopbound min 7 max 7" );
  while (work ()); /* { dg-message "read avg.7.$" } */
}
