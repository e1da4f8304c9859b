/* promised-half-vector.c where the promise leaves no fact, only the
   loop's bound.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-options "-fsanitize=unreachable -fsanitize-undefined-trap-on-error" } */
/* { dg-additional-options "-lm" } */
/* { dg-final { scan-remarks "loopwise: assumed" } } */

#include "promised-half-vector.c"
