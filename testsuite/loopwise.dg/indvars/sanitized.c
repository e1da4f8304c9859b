/* The sanitizer still sees a sum overflow.  */
/* { dg-do run { target native } } */
/* { dg-options "-O2 -fsanitize=undefined -fsanitize-undefined-trap-on-error" } */
/* { dg-shouldfail "the sum overflows" } */
#include "test.h"

KEEP int sum (int n) { int s = 0; for (int k = 0; k < n; k++) s += k; return s; }

int main (void) { return sum (100000) == 0; }
