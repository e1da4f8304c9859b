/* disable=vendor hides other compilers' pragmas again, even where the parser
   takes no pragma, and keeps ours.  */
/* { dg-options "-O0 -fopt-info-loop-note -fplugin-arg-loopwise-disable=vendor" } */

int work (int);

void
f (int n)
{
#pragma MUST_ITERATE(8)
  while (work (0)); /* { dg-bogus "read" } */
#pragma loopwise trip_count min(8)
  while (work (0)); /* { dg-message "read min.8.$" } */
  work (n +
#pragma UNROLL(2)
        1);
  _Pragma ("GCC unroll 2") _Pragma ("loopbound min 1 max 2")
  while (work (0));
}
