/* disable=outer leaves alone what that part would change.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off -fplugin-arg-loopwise-disable=outer" } */
#include "../outer/fir.c"

/* { dg-final { scan-remarks-not "rows at once" } } */
