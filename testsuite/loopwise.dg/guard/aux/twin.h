/* Compares a function with an unoptimised twin, which the plugin never sees.
   A test keeps all that its functions touch in one static object, `m'.  */

#include "test.h"
#include <stddef.h>
#include <stdint.h>

#define PLAIN __attribute__ ((noipa, optimize ("O0")))

/* Defines NAME and NAME_plain.  The remarks stand at the macro's first line.  */
#define TWIN(type, name, parameters, ...)                                     \
  KEEP type name parameters __VA_ARGS__                                       \
  PLAIN type name##_plain parameters __VA_ARGS__

/* Checks that `CALL (...)' and its twin leave the same bytes in `m', and then
   restores them.  CALL is a name, or `m.result = name'.  */
#define SAME(call, ...)                                                       \
  do                                                                          \
    {                                                                         \
      unsigned char before[sizeof m], wanted[sizeof m];                       \
      __builtin_memcpy (before, &m, sizeof m);                                \
      call##_plain (__VA_ARGS__);                                             \
      __builtin_memcpy (wanted, &m, sizeof m);                                \
      __builtin_memcpy (&m, before, sizeof m);                                \
      call (__VA_ARGS__);                                                     \
      CHECK (__builtin_memcmp (&m, wanted, sizeof m) == 0);                   \
      __builtin_memcpy (&m, before, sizeof m);                                \
    }                                                                         \
  while (0)

#define FROM_TO(i, first, last) for (int i = first; i <= last; i++)

#define SCRAMBLE(object) scramble ((unsigned char *) &(object), sizeof (object))

PLAIN static void
scramble (unsigned char *bytes, size_t size)
{
  for (uint32_t state = 1; size--; *bytes++ = state >> 24)
    state = state * 1664525 + 1013904223;
}
