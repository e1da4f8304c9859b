/* With min(16) multiple(16), each form of loop becomes one vector loop, with no
   test ahead of it and no epilogue: one branch in all.  */
/* { dg-do run } */
/* { dg-additional-options "-O3" { target gcc11 } } */
#include "aux/whole-vectors.h"

/* { dg-final { scan-remarks-times "assumed min.16. multiple.16." 19 } } */
/* { dg-final { scan-dump-times "vectorized 1 loops" 19 "vect" { target vect } } } */
/* { dg-final { scan-dump-times "if \\(" 19 "optimized" { target vect } } } */
