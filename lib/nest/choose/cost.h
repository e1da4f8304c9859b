/* The cost model: whether what is legal is also worth doing.  Nothing here
   changes a plan.  */

#ifndef LW_COST_H
#define LW_COST_H

#include "lib/nest/propose/transformation.h"

enum
{
#define LW_PARAMETER(name, value) LW_##name = (value),
#include "lib/nest/choose/parameters.def"
#undef LW_PARAMETER
};

/* What a rule of the model finds wrong with a plan.  */
typedef enum lw_fault
{
  LW_NO_FAULT,
  LW_WHOLE_PLAN, /* All its parts are sound, and do not earn its cost.  */
  LW_ONE_ACTION, /* A part does not earn its own cost.  */
  LW_POINTLESS   /* A part does nothing, or what the compiler does better.  */
} lw_fault;

typedef struct lw_cost
{
  lw_fault fault;
  lw_refusal why;
  unsigned blamed; /* A bit for each effect that the fault is about.  */

  /* Summed over the leaves.  */
  int saved;   /* Scalar instructions that leave a trip.  */
  int gain;    /* All that a trip loses, with vectors and rows.  */
  int joined;  /* Loops that join the one inside them.  */
  int vectors; /* Leaves that the plan itself makes fit for vectors.  */
  int aids;    /* Gates, splits and marks.  */
  int growth;  /* Instructions added.  */

  /* Under so many trips, the guard should stop at its first test; or 0.  */
  int fewest_trips;
} lw_cost;

lw_cost lw_cost_of (const lw_plan *plan, const lw_policy *policy);

/* A bit for each effect that PLAN has on LEAF.  */
unsigned lw_effects_of (const lw_plan *plan, int leaf,
                        const lw_policy *policy);

/* What a trip of a leaf no longer does once the guard holds.  */
typedef struct lw_savings
{
  int instructions;
  bool widens;   /* An index or the counter is wider.  */
  bool promotes; /* An access has become one of a cell.  */
} lw_savings;

/* savings.c  */
lw_savings lw_savings_of (const lw_plan *plan, int leaf,
                          const lw_policy *policy);

/* savings.c: the divisions by a variable that each trip of a stretch loses. */
int lw_divisions_saved (const lw_analysis *analysis);

/* savings.c: whether the compiler fails to follow an index or the count.  */
bool lw_is_hindered (const lw_nest *nest, int leaf);

/* savings.c: whether the compiler would do something for the original LEAF
   that it cannot do for the fast one.  */
bool lw_loses_to_original (const lw_plan *plan, int leaf,
                           const lw_policy *policy);

/* trips.c: whether a constant, an annotation or a profile shows LEAF to run
   LW_LONG_LOOP trips or more.  */
bool lw_is_known_long (const lw_analysis *analysis, int leaf);

/* trips.c: how often LEAF is expected to run in one run of OUTER; UINT64_MAX
   if nothing tells.  */
uint64_t lw_likely_trips (const lw_analysis *analysis, int outer, int leaf);

/* object-size.c: whether the nest overruns an object of known size, if it runs
   as few trips in all as its counts allow, but FEWEST where they are open.  */
bool lw_overruns_an_object (const lw_analysis *analysis, int fewest);

/* object-size.c: whether a store of LEAF walks over an object of fewer than
   BYTES.  */
bool lw_stores_to_small_object (const lw_analysis *analysis, int leaf,
                                int bytes);

#endif
