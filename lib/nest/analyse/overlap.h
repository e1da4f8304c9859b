/* Groups of neighbouring accesses, and the tests that keep two groups apart.
 */

#ifndef LW_OVERLAP_H
#define LW_OVERLAP_H

#include "lib/nest/analyse/analysis.h"

/* The bytes from LOW to HIGH past the start of the footprint of ANCHOR.  */
typedef struct lw_group
{
  int anchor;
  int64_t low, high;
} lw_group;

typedef struct lw_groups
{
  int groups, group_of[LW_MAX_ACCESSES];
  lw_group group[LW_MAX_ACCESSES];
} lw_groups;

/* A set of pairs of groups, in either order.  */
typedef struct lw_pairs
{
  unsigned char bits[LW_MAX_ACCESSES][LW_MAX_ACCESSES / 8];
} lw_pairs;

/* Adds G and H to PAIRS, and returns whether they were missing.  */
bool lw_is_new_pair (lw_pairs *pairs, int g, int h);

/* Whether ACCESS has a size and an address that is a recurrence.  */
bool lw_has_range (const lw_analysis *analysis, int access);

/* Whether the address of A is always the same *OFFSET past that of B.  */
bool lw_fixed_offset (const lw_analysis *analysis, int a, int b,
                      int64_t *offset);

/* The same two of footprints, which an address need not be a recurrence to
   have.  */
bool lw_has_footprint (const lw_analysis *analysis, int access);
bool lw_footprint_offset (const lw_analysis *analysis, int a, int b,
                          int64_t *offset);

/* Groups the accesses that have a footprint and a class other than LW_NONE.
   Those of one group have one class and lie close together.  */
void lw_form_groups (const lw_analysis *analysis, const int *class_of,
                     lw_groups *groups);

/* The address at which GROUP starts.  */
lw_poly lw_group_start (const lw_analysis *analysis, const lw_group *group);

/* Asks GUARD that no byte that A touches during a run of the loop
   SCOPE is touched by B during the same run.  */
bool lw_demand_disjoint (const lw_analysis *analysis, lw_guard *guard,
                         const lw_group *a, const lw_group *b, int scope);

#endif
