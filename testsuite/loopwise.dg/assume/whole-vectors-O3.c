/* As whole-vectors.c, at the level at which GCC would add an epilogue.  */
/* { dg-do run } */
/* { dg-options "-O3" } */
#include "aux/whole-vectors.h"

/* { dg-final { scan-remarks-times "assumed min.16. multiple.16." 19 } } */
/* { dg-final { scan-dump-times "vectorized 1 loops" 19 "vect" { target vect } } } */
/* { dg-final { scan-dump-times "if \\(" 19 "optimized" { target vect } } } */
