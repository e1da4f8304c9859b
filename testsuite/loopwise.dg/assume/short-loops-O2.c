/* As short-loops.c, at the level at which GCC would not unroll.  */
/* { dg-options "-O2" } */
#include "aux/short-loops.h"

/* { dg-final { scan-remarks-times "completely unrolled" 4 } } */
/* { dg-final { scan-remarks-not "loop vectorized|loop versioned|loopwise: versioned" } } */
