/* What a generated nest may use.  */

#ifndef GENERATOR_WORLD_H
#define GENERATOR_WORLD_H

#include <setjmp.h>
#include <stddef.h>
#include <stdint.h>

#define KEEP __attribute__ ((noipa))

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
    SHARED_WORDS = PAGE / sizeof (unsigned)
  };

  enum action
  {
    PREPARE,
    RUN_PLAIN,
    RUN_CHECKED
  };

  typedef uint64_t caller (int action, char *const *place,
                           const int64_t *value);

  extern unsigned shared[SHARED_WORDS];
  extern jmp_buf way_out;

  /* Calls that the compiler knows nothing about.  */
  void note (uint64_t value);
  void flip_bit (void *byte);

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
