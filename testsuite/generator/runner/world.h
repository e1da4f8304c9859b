/* What a generated nest may use.  */

#ifndef GENERATOR_WORLD_H
#define GENERATOR_WORLD_H

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>

#include "../../../plugin/loopwise.h"

#define KEEP __attribute__ ((noipa))

/* A nest has its plain name as a symbol, in C++ too.  */
#ifdef __cplusplus
#define NEST extern "C" KEEP
#else
#define NEST KEEP
#endif

#ifdef __cplusplus
#include <vector>

/* Lays a libstdc++ vector over memory that is already there.  */
template <class T>
void
point_vector (std::vector<T> &vector, char *begin, size_t size)
{
  T *pointers[2] = { (T *) begin, (T *) begin + size };
  __builtin_memcpy ((void *) &vector, pointers, sizeof pointers);
}

extern "C"
{
#endif

  enum
  {
    PAGE = 4096,
    SHARED_WORDS = PAGE / sizeof (unsigned),
    LARGE_LOCAL = 2048
  };

  enum action
  {
    PREPARE,
    RUN_PLAIN,
    RUN_STOCK,
    RUN_CHECKED
  };

  /* A page.  A list of them ends with the address 0.  */
  struct mapping
  {
    uintptr_t address;
    int protection;
  };

  typedef uint64_t caller (int action, char *const *place,
                           const int64_t *value);

  extern unsigned shared[SHARED_WORDS];
  extern jmp_buf way_out;
  extern unsigned long broken_promises;

  /* Calls that the compiler knows nothing about.  */
  void note (uint64_t value);
  void note_bytes (const void *bytes, size_t size);
  void flip_bit (void *byte);
  int opaque (int value);

  /* One that it knows to store nothing.  */
  unsigned peek (const volatile void *byte) __attribute__ ((pure, nothrow));

  /* Operands that are fit for use only if IS_FIT.  Otherwise the result is
     null, *PLACE is left alone, and "gain" is a NaN.  */
  void *or_null (const void *pointer, int is_fit);
  void set_if (int *place, int is_fit);
  void set_gain (int is_fit);
  extern float gain;
  extern const int three;

  /* An object, and a type of which it could be the start but is not.  */
  extern struct head
  {
    int kind;
  } small;
  struct large
  {
    struct head head;
    char gap[1 << 28];
    int last;
  };

  /* Returns VALUE, and notes whether it returns to RETURN_ADDRESS.  */
  uint64_t last_call (uint64_t value);
  extern void *return_address;
  extern int was_tail_call;

  /* Notes NUMBER, and leaves the nest.  */
  void promise_is_broken (int number) __attribute__ ((noreturn));

  int dprintf (int file, const char *format, ...);

  /* Gives PAGE the contents that it starts with under PATTERN.  */
  void fill_page (char *page, int pattern);

  /* The result of a nest, mixed with what it has passed to note.  */
  uint64_t outcome (caller *call, int action, char *const *place,
                    const int64_t *value);

#ifdef __cplusplus
}
#endif

static KEEP __attribute__ ((unused)) void
leave_if (int condition)
{
  if (condition)
#ifdef __cplusplus
    throw 1;
#else
    longjmp (way_out, 1);
#endif
}

static KEEP __attribute__ ((unused, noreturn)) void
leave (void)
{
  leave_if (1);
  __builtin_trap ();
}

/* A promise on values.  A tested one leaves the nest if it is false, which
   with the plugin is the work of checking mode: see dprintf.  */
#define PROMISE(number, condition) LOOPWISE_ASSUME (condition)
#define CHECKED_TESTED_PROMISE(number, condition)                             \
  ((condition) ? (void) 0 : promise_is_broken (number))
#ifdef __LOOPWISE__
#define TESTED_PROMISE(number, condition)                                     \
  LOOPWISE_ASSUME (number > 0 && (condition))
#else
#define TESTED_PROMISE CHECKED_TESTED_PROMISE
#endif

/* Elements as structs, which GCC copies from memory to memory.  */
#define WHOLE(bytes)                                                          \
  typedef struct __attribute__ ((may_alias))                                  \
  {                                                                           \
    char byte[bytes];                                                         \
  } whole##bytes
WHOLE (1);
WHOLE (2);
WHOLE (4);
WHOLE (8);

#define bits_of(x) ((__typeof__ (x)) 0.5 ? bits_of_double (x) : (uint64_t) (x))

static inline uint64_t
bits_of_double (double x)
{
  uint64_t bits;
  __builtin_memcpy (&bits, &x, sizeof bits);
  return x == x ? bits : 1;
}

#endif
