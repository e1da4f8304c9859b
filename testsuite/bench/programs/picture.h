/* The photograph that `fetch' writes in several formats.  */

#ifndef PICTURE_H
#define PICTURE_H

#include "workload.h"

#include <stdlib.h>
#include <string.h>

enum
{
  WIDTH = 640,
  HEIGHT = 424,
  PIXELS = WIDTH * HEIGHT
};

/* The samples of the PNM file NAME, which are its last bytes.  */
static inline struct bytes
read_samples (const char *name, size_t channels)
{
  struct bytes file = read_input (name);
  size_t size = channels * PIXELS;
  REQUIRE (file.size > size && file.size < size + 32);
  memmove (file.data, file.data + file.size - size, size);
  return (struct bytes){ file.data, size };
}

/* The mean distance of SAMPLES from those of REFERENCE.  */
static inline double
mean_error (const unsigned char *samples, struct bytes reference)
{
  double sum = 0;
  for (size_t i = 0; i < reference.size; i++)
    sum += abs (samples[i] - reference.data[i]);
  return sum / reference.size;
}

#endif
