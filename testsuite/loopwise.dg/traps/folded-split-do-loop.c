/* A fold does not let GCC split a do loop that starts past its bound.
   GCC 11 splits this one unaided.  */
/* { dg-do run { target { gcc12+ && x86_64 && posix } } } */
/* { dg-options "-O3" } */
/* { dg-final { scan-remarks "loopwise: folded" } } */

volatile int early, late;
__attribute__ ((noipa)) void
f (unsigned middle, unsigned end)
{
  unsigned i = 0;
  do
    if ((i > end ? 77 * i : i) <= middle)
      early++;
    else
      late++;
  while (++i < end);
}
int
main (void)
{
  f (5, 0);
  return early != 1;
}
