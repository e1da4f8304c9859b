/* disable=lanes leaves alone what that part would change.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off -fplugin-arg-loopwise-disable=lanes" } */
#include "../lanes/stores.c"

/* { dg-final { scan-remarks-not "within a trip" } } */
