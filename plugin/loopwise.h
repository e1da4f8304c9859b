/* Loop annotations for the GCC plugin loopwise, in a form that any C or C++
   compiler accepts.  Put one directly before a loop, with no semicolon:

     LOOPWISE_TRIP_COUNT (8, 256, 8)
     for (int i = 0; i < n; i++)

   Without the plugin they do nothing.

   Copying this file, with or without changes, is permitted without any
   condition, so that a project can keep its own copy.  */

#ifndef LOOPWISE_H
#define LOOPWISE_H

#ifdef __LOOPWISE__
#define LOOPWISE_PRAGMA_(text) _Pragma (#text)
#else
#define LOOPWISE_PRAGMA_(text)
#endif

/* The loop's condition ends it only after LOW or more iterations, and at a
   multiple of STEP.  The body starts at most HIGH times, unless that is 0.  */
#define LOOPWISE_TRIP_COUNT(low, high, step)                                  \
  LOOPWISE_PRAGMA_ (loopwise trip_count (low, high, step))

/* The same promises, one at a time.  They can be stacked.  */
#define LOOPWISE_MIN(n) LOOPWISE_TRIP_COUNT (n, 0, 1)
#define LOOPWISE_MAX(n) LOOPWISE_TRIP_COUNT (0, n, 1)
#define LOOPWISE_MULTIPLE(n) LOOPWISE_TRIP_COUNT (0, 0, n)

/* A hint: the usual number of iterations.  */
#define LOOPWISE_AVG(n) LOOPWISE_PRAGMA_ (loopwise trip_count avg (n))

/* Merge this loop with those inside it, whatever the cost model says.  */
#define LOOPWISE_FLATTEN LOOPWISE_PRAGMA_ (loopwise flatten)

/* Leave this loop and those inside it alone.  */
#define LOOPWISE_DISABLE LOOPWISE_PRAGMA_ (loopwise disable)

/* A promise about values, as a statement: LOOPWISE_ASSUME (n % 16 == 0);
   CONDITION is true here.  It is evaluated only in checking mode.  */
#if defined __LOOPWISE_ASSUME__ && !defined __ASSEMBLER__

/* The plugin removes every call of these.  */
#ifdef __cplusplus
#define LOOPWISE_DECLARE_ extern "C" __attribute__ ((__leaf__, __nothrow__))
#define LOOPWISE_IS_CONSTANT_ __builtin_is_constant_evaluated ()
#else
#define LOOPWISE_DECLARE_ extern __attribute__ ((__leaf__, __nothrow__))
#define LOOPWISE_IS_CONSTANT_ 0
#endif
LOOPWISE_DECLARE_ int __loopwise_assume (const char *);
LOOPWISE_DECLARE_ void __loopwise_kept (void);
LOOPWISE_DECLARE_ void __loopwise_broken (const char *);

#define LOOPWISE_ASSUME(condition)                                            \
  (LOOPWISE_IS_CONSTANT_ ? (void) 0                                           \
   : __loopwise_assume (#condition)                                           \
       ? (condition) ? __loopwise_kept () : __loopwise_broken (#condition)    \
       : (void) 0)
#else
#define LOOPWISE_ASSUME(condition) ((void) (0 && !(condition)))
#endif

#endif
