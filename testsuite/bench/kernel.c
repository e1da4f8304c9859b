/* Makes a workload of a kernel: its buffers are both input and result.  */

#include "kernel.h"
#include "workload.h"

#include <string.h>

/* The gap keeps the buffers out of each other's cache sets.  */
static _Alignas(64) unsigned char arena[BUFFERS][BUFFER_BYTES + 320];
void *buffer[BUFFERS];

static struct
{
  const void *data;
  size_t size;
} result[64];
static size_t results;

void
add_result (const void *data, size_t size)
{
  REQUIRE (results < sizeof result / sizeof *result);
  result[results].data = data;
  result[results++].size = size;
}

int
opaque (int value)
{
  return value;
}

UNTRACED static void
fill (void)
{
  uint32_t state = 1;
  for (int b = 0; b < BUFFERS; b++)
    {
      buffer[b] = arena[b];
      for (int at = 0; at < BUFFER_BYTES; at += 4)
        {
          state = state * 1664525u + 1013904223u;
          uint32_t word = 0x3f000000u | (state >> 9);
          memcpy (arena[b] + at, &word, 4);
        }
    }
}

static uint64_t
check (void)
{
  uint64_t sum = checksum (arena, sizeof arena);
  for (size_t i = 0; i < results; i++)
    sum = sum * 31 + checksum (result[i].data, result[i].size);
  return sum;
}

const struct workload workloads[] = { { "kernel", fill, run, check }, { 0 } };
