/* What the checked version of a nest calls to find out whether its input is
   one on which it is defined.  Signed overflow and division by zero are left
   to the options in checks.flags, where -ftrapv keeps GCC from folding an
   overflow away before the sanitizer sees it.  */

#ifndef GENERATOR_CHECKS_H
#define GENERATOR_CHECKS_H

#include "places.h"
#include "world.h"

#ifdef __cplusplus
extern "C"
{
#endif

  struct entry
  {
    unsigned long seed;
    caller *call;
    int sizes[MAX_STREAMS]; /* Of the elements; 0 if the stream cannot move. */
    unsigned in_parameters; /* The streams whose base is an argument.  */
    int values_per_input;
    const char *inputs; /* Decimal numbers.  */
  };

  extern const struct entry *const entries[];

  /* Gives up the input unless CONDITION holds.  */
  void require (int condition);

  /* Gives up an input on which the nest runs too long.  */
  void tick (void);

  /* Counts a place at which a guard may stand.  */
  void enter_loop (void);

  /* Counts a path that the source calls unlikely.  GCC may spill registers
     there, so it is allowed the same cost as a guard.  */
  void break_hint (void);

  /* From now on, what is written may be reached through only one of the
     STREAMS, and then through nothing else.  */
  void begin_restrict (unsigned streams);

  /* While IS_ON, what is written may be reached in only one iteration.  */
  void begin_independent (int is_on);
  void next_iteration (void);

  /* Maps and records an access of the class KIND, by __builtin_classify_type.
   */
  void *touch (int owner, const volatile void *address, size_t size,
               size_t alignment, int kind, int is_write);

  /* Likewise for the nest's record type, which ends with FLOATS numbers of
     FLOAT_SIZE bytes.  An access to a part counts as one to the whole.  */
  void *touch_record (int owner, const void *address, size_t size,
                      size_t alignment, int floats, size_t float_size,
                      int is_write);

  /* INDEX, which must be too small to wrap an address.  */
  ptrdiff_t near_index (uint64_t index, int is_unsigned);
  size_t index_below (uint64_t limit, uint64_t index);

  /* Touches the two pointers of a vector, which must make sense if only read.
   */
  void *touch_vector (void *vector, size_t element_size, int is_write);

#ifdef __cplusplus
}
#endif

#define TOUCH(owner, place, is_write)                                         \
  (*(__typeof__ (&(place))) touch (                                           \
      owner, &(place), sizeof (place), __alignof__(place),                    \
      __builtin_classify_type ((__typeof__ (place)) 0), is_write))
#define READ(owner, place) TOUCH (owner, place, 0)
#define WRITE(owner, place) TOUCH (owner, place, 1)

#define RECORD(owner, is_write, floats, float_size, place)                    \
  (*(__typeof__ (&(place))) touch_record (owner, &(place), sizeof (place),    \
                                          __alignof__(place), floats,         \
                                          float_size, is_write))
#define BIT_FIELDS(is_write, place) RECORD (CONTEXT, is_write, 0, 0, place)

/* Only the programs that compare with stock GCC have its version.  All three
   are called from one place, and so have one return address.  */
#define DECLARE_NEST(seed)                                                    \
  NEST __typeof__ (checked_nest_##seed) nest_##seed,                          \
      stock_nest_##seed __attribute__ ((weak))
#define VERSION(action, name)                                                 \
  ((action) == RUN_CHECKED ? checked_##name                                   \
   : (action) == RUN_STOCK ? stock_##name                                     \
                           : (name))

#define CHECKED_PROMISE(number, condition) require (condition)

#define NEAR(index) near_index (index, (__typeof__ ((index) + 0)) -1 > 0)
#define BELOW(limit, index) index_below (limit, index)
#define POSITIVE(length) (index_below (1000, (uint64_t) (length) -1) + 1)
#define ELEMENTS(array) (sizeof (array) / sizeof (array)[0])

#define ALIGNED(pointer)                                                      \
  (require ((uintptr_t) (pointer) % sizeof *(pointer) == 0), pointer)

#ifdef __cplusplus
/* VECTOR, which must have an element INDEX.  */
template <class T>
T &
WITHIN (T &vector, size_t index)
{
  require (index < vector.size ());
  return vector;
}
#endif

#define VECTOR(v) (*(decltype (&v)) touch_vector (&v, sizeof v[0], 0))
#define WRITABLE_VECTOR(v) (*(decltype (&v)) touch_vector (&v, sizeof v[0], 1))

#endif
