/* disable=unroll leaves alone what that part would change.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off -fplugin-arg-loopwise-disable=unroll" } */
#include "../unroll/state.c"

/* { dg-final { scan-remarks-not "by unrolling" } } */
