/* The numbers by which a nest and its runner name pieces of memory.  */

#ifndef GENERATOR_PLACES_H
#define GENERATOR_PLACES_H

enum
{
  MAX_STREAMS = 7,       /* Streams have the numbers below this.  */
  CONTEXT = MAX_STREAMS, /* The struct with the nest's fields.  */
  GLOBAL_SCALARS,
  PLACES
};

enum
{
  MAX_VALUES = 32 /* The scalars of one input.  */
};

#endif
