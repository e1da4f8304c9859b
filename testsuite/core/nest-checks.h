/* Plans a nest, and holds the plan against the original on its inputs.  */

#ifndef NEST_CHECKS_H
#define NEST_CHECKS_H

#include "testsuite/core/nest-builder.h"

/* What the plans of a family came to, so that no check is idle unnoticed.  */
typedef enum sighting
{
  NESTS,
  ACCEPTED,
  EXHAUSTED, /* Accepted, and tried on every input.  */
  INPUTS,    /* That reach the nest.  */

  /* These count inputs.  */
  GUARD_HELD,
  GUARD_FAILED,
  WIDENED,
  HELD_CELLS,
  JOIN_HELD,
  JOIN_FAILED,
  GATE_HELD,
  GATE_FAILED,
  DROPPED_CHECKS,
  CHOSE,
  BY_NITER,
  UNIT_STEP,
  BOUNDED,    /* An address with a bounded part, beside a cell.  */
  SHARED,     /* A guard that serves several leaves.  */
  GROUPED,    /* The stores of a trip came last.  */
  FEW_ROWS,   /* Rows could run at once, and there were too few; */
  WHOLE_ROWS, /* only whole groups; */
  ODD_ROWS,   /* or some were left over.  */
  SLP_FAILED, /* The guard of one of those plans failed.  */
  RESUMED,    /* A stretch ended ahead of its loop.  */
  IN_RING,
  PERIODIC, /* At least two periods were unrolled.  */
  CLEARED,

  /* These count nests.  */
  WEIGHED_SLP,   /* Such a plan that the cost model accepted.  */
  UNWEIGHED_SLP, /* One with the cost model off.  */
  WEIGHED,       /* Nests that the cost model accepted.  */
  SPOILT,        /* Guards put out of order for the verifier.  */
  SIGHTINGS
} sighting;

/* Tries every input of P, or MOST of them at random if it has more, and adds
   to SEEN.  Prints what is wrong and returns false at the first fault.  */
bool check_program (const program *p, const lw_policy *policy, long most,
                    long *seen);

#endif
