/* A small max gives straight-line code, with no vector loop or alias check.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "aux/short-loops.h"

/* { dg-final { scan-remarks-times "completely unrolled" 4 } } */
/* { dg-final { scan-remarks-not "loop vectorized|loop versioned|loopwise: versioned" } } */
