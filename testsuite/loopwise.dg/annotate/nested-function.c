/* GCC announces no nested function to a plugin.  */
/* { dg-options "-O0 -fopt-info-loop-note" } */

int work (int);

int
outer (int n)
{
  int inner (void)
  {
    int innermost (void)
    {
#pragma loopwise trip_count min(3)
      while (work (n)); /* { dg-message "read min.3.$" } */
      return 0;
    }
#pragma MUST_ITERATE(2)
    for (int i = 0; i < n; i++) /* { dg-message "read min.2.$" } */
      innermost ();
    return 0;
  }
  return inner () + ({
#pragma loopwise trip_count max(4)
    while (work (n)); /* { dg-message "read max.4.$" } */
    1;
  });
}

/* { dg-final { scan-assembler-not "__loopwise_" } } */
