/* A built-in returns only if it is listed.  */
/* { dg-do compile } */

#define LOOP(name, statement)                                                 \
  void name (float *p, int *q, int n)                                         \
  {                                                                           \
    _Pragma ("loopwise trip_count min(4) multiple(4)")                        \
    for (int i = 0; i < n; i++)                                               \
      statement;                                                              \
  }

LOOP (sets_errno, p[i] = __builtin_logf (p[i])) /* { dg-optimized "assumed min.4. multiple.4." } */
LOOP (stores, p[i] = __builtin_frexpf (p[i], q)) /* { dg-optimized "assumed min.4. multiple.4." } */
LOOP (atomic, __atomic_fetch_add (q, i, 0)) /* { dg-optimized "assumed min.4. multiple.4." } */
LOOP (prefetches, __builtin_prefetch (p + i)) /* { dg-optimized "assumed min.4. multiple.4." } */

/* The first may raise a signal, and the second is often replaced.  */
LOOP (raises, __builtin_feraiseexcept (q[i])) /* { dg-missed "may not return" } */
LOOP (frees, __builtin_free (((void **) p)[i])) /* { dg-missed "may not return" } */
