/* Check mode finds the one caller that breaks a promise of the library.  */
/* { dg-do run } */
/* { dg-options "-fplugin-arg-loopwise-trust=intel,tacle -fplugin-arg-loopwise-check=warn" } */
/* { dg-additional-sources "aux/filters.c" } */
#define BREAK_A_PROMISE
#include "filter-library.c"

/* { dg-output "^\[^\n\]*filters.c:\\d+: loop ran 12 times, but multiple.8. was promised\n*$" } */
