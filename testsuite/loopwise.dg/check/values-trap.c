/* A false condition stops the program, also where it is constant.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-check=trap" } */
/* { dg-shouldfail "the condition is false" } */
#include <loopwise.h>

int
main (void)
{
  LOOPWISE_ASSUME (sizeof (char) == 2);
  return 0;
}

/* { dg-final { scan-assembler-not "dprintf|__loopwise" } } */
