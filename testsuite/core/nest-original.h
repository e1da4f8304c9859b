/* Runs a nest as it is written, and keeps a trace.  */

#ifndef NEST_ORIGINAL_H
#define NEST_ORIGINAL_H

#include "testsuite/core/nest-builder.h"

enum
{
  MAX_LOOPS = 4,
  MAX_EVENTS = 1 << 16
};

typedef struct state
{
  int64_t value[MAX_NODES];
  unsigned char memory[MEMORY];
} state;

/* A node has run.  The value of a test is its outcome.  */
typedef struct event
{
  int node;
  int trip[MAX_LOOPS]; /* 0 for the loops that are not running.  */
  int64_t value, address;
} event;

typedef enum ending
{
  FINISHED,
  UNDEFINED,
  TURNED_AWAY, /* By an entry test, to a path that is not described.  */
  CUT_SHORT,
  PAUSED /* At the top of a trip, whose values the headers have.  */
} ending;

typedef struct trace
{
  ending ending;
  state last;
  int events;
  event event[MAX_EVENTS];
} trace;

/* Whether N, which is in no loop, runs after the nest and not ahead of it.  */
static inline bool
follows_nest (const program *p, int n)
{
  return n > p->end[0];
}

int64_t read_memory (const program *p, const unsigned char *memory,
                     int64_t address, lw_scalar type);
void write_memory (const program *p, unsigned char *memory, int64_t address,
                   lw_scalar type, int64_t value);

/* What N, an operation or a test, makes of the values of its OPERANDS.  */
int64_t operate (const program *p, int n, const int64_t *operands);

/* Whether it is a division that traps on them.  */
bool traps (const program *p, int n, const int64_t *operands);

/* Sets up START, in which each variable has its value in CHOSEN.  Returns
   false if the program would not reach the nest so.  */
bool enter_nest (const program *p, const int64_t *chosen, state *start);

/* Stops after MOST events.  */
void run_original (const program *p, const state *start, int most, trace *t);

/* Pauses after so many TRIPS of loop 0.  */
void run_first_trips (const program *p, const state *start, int trips,
                      trace *t);

#endif
