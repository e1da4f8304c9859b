/* A file that defines memset must not have its loop turned into a call of it.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

void *memset (void *to, int c, __SIZE_TYPE__ n) {
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "widened" "" { target lp64 } } */
    ((unsigned char *) to)[i] = c;
  return to;
}

/* { dg-final { scan-dump-times "__builtin_memset" 0 "optimized" { target lp64 } } } */
