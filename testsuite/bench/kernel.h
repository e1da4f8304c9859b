/* A kernel file holds one loop as its users write it and, under BY_HAND, the
   same function after the transformation, done by hand in C.  */

#ifndef KERNEL_H
#define KERNEL_H

#include <stddef.h>
#include <stdint.h>

#ifdef __clang__
#define KERNEL __attribute__ ((noinline))
#else
#define KERNEL __attribute__ ((noipa))
#endif

#define ASSUME(c) ((c) ? (void) 0 : __builtin_unreachable ())
#define DISJOINT(p, p_bytes, q, q_bytes)                                      \
  ((uintptr_t) (p) + (p_bytes) <= (uintptr_t) (q)                             \
   || (uintptr_t) (q) + (q_bytes) <= (uintptr_t) (p))

enum
{
  BUFFERS = 12,
  BUFFER_BYTES = 32768
};

/* Separate buffers, in which every 32-bit word starts as a normal float.  */
extern void *buffer[BUFFERS];

/* Makes SIZE further bytes at DATA part of the result.  */
void add_result (const void *data, size_t size);

/* Returns VALUE, out of the optimiser's sight.  */
int opaque (int value);

/* Calls the kernel; each kernel file defines it.  */
void run (void);

#endif
