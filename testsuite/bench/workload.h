/* What workload.c measures, and the helpers that it offers.  */

#ifndef WORKLOAD_H
#define WORKLOAD_H

#include <stddef.h>
#include <stdint.h>

struct workload
{
  const char *name;
  void (*prepare) (void);
  /* The part that is measured.  Every call does the same work.  */
  void (*run) (void);
  /* After the first run: exits if the result is wrong, else sums it up.  */
  uint64_t (*check) (void);
};

/* Each driver defines this list, which ends with a null name.  */
extern const struct workload workloads[];

/* Keeps a long set-up out of .text, the only section that qemu traces.  */
#define UNTRACED __attribute__ ((section ("untraced"), noinline))

#define REQUIRE(condition)                                                    \
  ((condition) ? (void) 0 : fail (__FILE__, __LINE__, #condition))
_Noreturn void fail (const char *file, int line, const char *what);

uint64_t checksum (const void *data, size_t size);

struct bytes
{
  unsigned char *data;
  size_t size;
};

/* The file NAME in the current directory, which holds the inputs.  */
struct bytes read_input (const char *name);

#endif
