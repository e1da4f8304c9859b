/* One call of one nest, with all that it takes to make the call again.  */

#ifndef GENERATOR_TRIAL_H
#define GENERATOR_TRIAL_H

#include "memory.h"

typedef struct trial
{
  const struct entry *entry;
  int index; /* Of ENTRY in "entries".  */
  int pattern;
  char *place[PLACES];
  unsigned in_shared; /* The streams that lie in the array "shared".  */
  int64_t value[MAX_VALUES];

  /* What the checked version found.  */
  struct mapping pages[MAX_PAGES];
  unsigned trips, loop_entries;
  uintptr_t shared_at; /* Where that program had the array "shared".  */
} trial;

/* Fills in what the checked run that has just ended found.  */
void complete_trial (trial *);

/* Makes a trial that another program has logged valid in this one.  */
void adopt_trial (trial *);

/* Prints a main function that makes the call, by replay.h.  */
void print_replay (const trial *);

#endif
