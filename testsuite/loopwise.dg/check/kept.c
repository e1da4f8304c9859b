/* True promises pass, whatever the control flow.  */
/* { dg-do run } */
/* { dg-options "-fopenmp-simd -fplugin-arg-loopwise-check" } */
#include "../assume/odd-control.c"
