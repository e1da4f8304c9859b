/* Under trust=unroll, both spellings of unrolling promise a multiple.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-trust=unroll -fplugin-arg-loopwise-check=warn" } */

int
main (void)
{
  volatile int n = 5;
#pragma GCC unroll 1
  for (int i = 0; i < n; i++);
#pragma GCC unroll 4
  for (int i = 0; i < n; i++);
#pragma UNROLL(3)
  for (int i = 0; i < n; i++);
}

/* { dg-output "^\[^\n\]*multiple.4.\[^\n\]*\n\[^\n\]*multiple.3.\[^\n\]*\n*$" } */
