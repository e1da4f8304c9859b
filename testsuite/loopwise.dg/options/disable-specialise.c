/* disable=specialise leaves alone what that part would change.  */
/* { dg-do run } */
/* { dg-options "-ffp-contract=off -fplugin-arg-loopwise-disable=specialise" } */
#include "../unroll/likely-counts.c"

/* { dg-final { scan-remarks-not "to unroll it" } } */
