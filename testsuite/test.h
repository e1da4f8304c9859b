/* What a test program needs.  It includes nothing, so that it also serves
   targets without a C library.  */

#ifndef LOOPWISE_TEST_H
#define LOOPWISE_TEST_H

/* Compiles a function knowing nothing of its callers, and the reverse.  */
#define KEEP __attribute__ ((noipa))

static inline __attribute__ ((noreturn, cold)) void
check_failed (const char *file, int line, const char *condition)
{
  __builtin_printf ("%s:%d: check failed: %s\n", file, line, condition);
  __builtin_exit (1);
}

#define CHECK(...)                                                            \
  ((__VA_ARGS__) ? (void) 0 : check_failed (__FILE__, __LINE__, #__VA_ARGS__))

#endif
