/* Whole nests on machines with addresses of 5 to 7 bits: whenever its guard
   holds, the fast nest of a plan does what the original does.

   nest-shapes.c, nest-kernels.c and nest-idioms.c make the nests up, and
   nest-builder.c describes them.
   nest-checks.c compares nest-original.c with nest-ahead.c and nest-fast.c. */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testsuite/core/nest-checks.h"
#include "testsuite/core/nest-escapes.h"
#include "testsuite/core/nest-idioms.h"
#include "testsuite/core/nest-kernels.h"
#include "testsuite/core/nest-model.h"
#include "testsuite/core/nest-shapes.h"

enum
{
  NESTS_PER_FAMILY = 600,
  MOST_INPUTS = 512,
  ANY_LOOP = ANY_COUNT | ANY_FORM | MIXED_TYPES,

  /* What a family has to show.  */
  GUARDS = 1 << GUARD_HELD | 1 << GUARD_FAILED,
  WIDENS = GUARDS | 1 << WIDENED,
  CELLS = GUARDS | 1 << HELD_CELLS,
  CHECKS = GUARDS | 1 << DROPPED_CHECKS,
  JOINS = GUARDS | 1 << JOIN_HELD | 1 << JOIN_FAILED,
  GATES = 1 << GATE_HELD | 1 << GATE_FAILED,
  SLP = WIDENS | 1 << SLP_FAILED | 1 << WEIGHED_SLP | 1 << UNWEIGHED_SLP,
  ROWS = 1 << FEW_ROWS | 1 << WHOLE_ROWS | 1 << ODD_ROWS
};

typedef struct family
{
  const char *name;
  shape shape;
  unsigned expected;
} family;

static const family families[] = {
  { "counts", { 1, 1, ANY_LOOP, CURSOR, READ }, WIDENS | 1 << BY_NITER },
  { "pointers",
    { 1, 2, ANY_LOOP | POINTER_COUNTER, CURSOR, READ | WRITE },
    GUARDS },
  { "offsets", { 1, 1, ANY_LOOP, PLAIN | OFFSET, READ }, WIDENS },
  { "scales", { 1, 1, ANY_LOOP, SCALED | TRUNCATED, READ }, WIDENS },
  { "streams", { 1, 4, 0, PLAIN | CURSOR, READ | WRITE }, GATES },
  { "strides",
    { 1, 3, ANY_COUNT, PLAIN | OFFSET | SCALED, READ | WRITE },
    WIDENS | GATES },
  { "dense rows",
    { 2, 2, 0, DENSE, READ | WRITE },
    WIDENS | 1 << JOIN_HELD | GATES },
  { "pitched rows",
    { 2, 2, ANY_COUNT, PITCHED, READ | WRITE },
    WIDENS | JOINS },
  { "cursors",
    { 2, 2, ANY_LOOP | SLIDING, CURSOR, READ | WRITE | BETWEEN },
    JOINS },
  { "volumes",
    { 3, 1, MIXED_TYPES, DENSE | PITCHED | CURSOR, READ | WRITE },
    JOINS },
  { "accumulators",
    { 1, 2, ANY_LOOP, PLAIN | OFFSET,
      ACCUMULATE | WRITE | CONDITIONAL | BREAK },
    CELLS },
  { "row sums",
    { 2, 2, ANY_FORM, PLAIN | DENSE | PITCHED,
      ROW_SUM | ACCUMULATE | BETWEEN },
    CELLS },
  { "appends",
    { 1, 2, ANY_FORM | RELOADED, PLAIN | STORED_CURSOR,
      READ | WRITE | CONDITIONAL },
    CELLS | WIDENS },
  { "reloaded bounds",
    { 2, 2, ANY_FORM | RELOADED, DENSE | CURSOR, READ | WRITE },
    CELLS | JOINS | 1 << WEIGHED | 1 << SPOILT },
  { "checks",
    { 1, 2, ANY_LOOP, PLAIN | OFFSET | SCALED | TRUNCATED | CURSOR,
      READ | WRITE | CHECKED },
    CHECKS },
  { "checked pointers",
    { 1, 2, ANY_LOOP | POINTER_COUNTER | RELOADED, CURSOR | STORED_CURSOR,
      READ | WRITE | CHECKED | BREAK },
    CHECKS },
  { "checked rows",
    { 2, 1, ANY_COUNT | ANY_FORM, DENSE | PITCHED | CURSOR,
      READ | CHECKED | BETWEEN },
    CHECKS },
  { "optional fields",
    { 1, 3, ANY_FORM | RELOADED, CURSOR,
      READ | WRITE | ACCUMULATE | OPTIONAL | CHECKED },
    CELLS | 1 << CHOSE },
  { "variable steps",
    { 1, 2, VARIABLE_STEP, PLAIN | OFFSET, READ | WRITE },
    GUARDS | 1 << UNIT_STEP },
  { "tables",
    { 1, 2, RELOADED, INDIRECT, READ | WRITE | ACCUMULATE },
    CELLS | 1 << BOUNDED },
  { "siblings",
    { 2, 1, SIBLINGS | ANY_FORM | RELOADED,
      PLAIN | PITCHED | CURSOR | STORED_CURSOR,
      READ | WRITE | ACCUMULATE | ROW_SUM | BETWEEN },
    CELLS | WIDENS | 1 << SHARED },
  { "sibling rows",
    { 3, 1, SIBLINGS, PITCHED | CURSOR, READ | WRITE | BETWEEN },
    JOINS | 1 << SHARED },
  { "any loop",
    { 1, 3, ~(unsigned) POINTER_COUNTER, ~0u, ~0u },
    CELLS | WIDENS | 1 << WEIGHED },
  { "any rows",
    { 2, 2, ~(unsigned) POINTER_COUNTER, ~0u, ~0u },
    CELLS | WIDENS },
  { "pointer rows", { 2, 2, ~0u, CURSOR | PITCHED, ~0u }, CELLS },
};

/* A guard's arithmetic is as wide as an address, or twice as wide.  */
static const machine machines[] = {
  { 6, 6, true, 0 },   { 7, 7, true, 0 },  { 7, 7, true, 0 },
  { 6, 6, false, 0 },  { 6, 12, true, 0 }, { 6, 12, false, 0 },
  { 5, 10, false, 0 },
};

static const char *const sighting_names[SIGHTINGS]
    = { "nests",      "accepted", "exhausted",   "inputs",        "guarded",
        "refused",    "widened",  "cells",       "joined",        "not joined",
        "gated",      "shut",     "unchecked",   "chosen",        "by niter",
        "unit steps", "bounded",  "shared",      "grouped",       "few rows",
        "whole rows", "odd rows", "SLP refused", "resumed",       "in rings",
        "periodic",   "cleared",  "SLP weighed", "SLP unweighed", "weighed",
        "spoilt" };

static const lw_policy everything = { .widen = true,
                                      .alias = true,
                                      .bounds = true,
                                      .flatten = true,
                                      .split = true,
                                      .lanes = true,
                                      .outer = true,
                                      .borders = true,
                                      .periods = true,
                                      .split_alone = true,
                                      .growth = 10000 };

static lw_policy
some_policy (void)
{
  lw_policy policy = everything;

  /* Half are planned as by default, at -O2 or at -O3.  */
  if (between (0, 1))
    {
      policy.use_cost_model = true;
      policy.flatten_cost = 2;
      policy.limit_size = between (0, 1);
      policy.plain = between (0, 3);
      policy.vector_epilogue = !policy.limit_size;
      policy.vector_checks = policy.limit_size ? 0 : 10;
    }

  /* Without tests, a plan has to stand on its proofs.  */
  switch (between (0, 15))
    {
    case 0:
      policy.growth = 0;
      break;
    case 1:
      policy.widen = false;
      break;
    case 2:
      policy.alias = policy.bounds = false;
      break;
    default:
      break;
    }
  return policy;
}

static void
print_program (const program *p)
{
  static const char *const operations[]
      = { "literal",  "input",     "sum",    "minus", "product", "convert",
          "function", "parts",     "header", "merge", "leave",   "load",
          "store",    "intrinsic", "branch", "exit",  "entry",   "given",
          "result",   "begin",     "end" };
  static const char *const comparisons[]
      = { "<", "<=", ">", ">=", "==", "!=" };
  static const char *const functions[]
      = { "",           "difference", "quotient",  "select",
          "minimum",    "maximum",    "magnitude", "truth",
          "either-way", "remainder",  "mask" };
  printf ("addresses of %d bits that %s wrap, guards of %d\n",
          p->nest.address_width, p->nest.pointers_never_wrap ? "never" : "may",
          p->nest.guard_width);
  for (int n = 0; n < p->nest.nodes; n++)
    {
      const lw_node *node = &p->node[n];
      printf ("%3d %*s%s", n, 2 * node->loop + 2, "",
              operations[node->operation]);
      if (node->function)
        printf (" %s", functions[node->function]);
      if (node->is_ring)
        printf (" ring");
      if (node->type.width)
        printf (" %c%d%s",
                node->type.is_pointer  ? 'p'
                : node->type.is_signed ? 's'
                                       : 'u',
                node->type.width, node->no_wrap ? " no-wrap" : "");
      bool is_truth
          = node->function == LW_TRUTH || node->function == LW_EITHER_WAY;
      if (is_truth
          || (node->operation >= LW_BRANCH && node->operation <= LW_GIVEN))
        printf (" %s", comparisons[node->comparison]);
      if (is_truth || node->operation == LW_LITERAL)
        printf (" = %d", (int) node->constant);
      if (node->operation == LW_INPUT)
        printf (" in %d..%d", (int) node->range.low, (int) node->range.high);
      for (int i = 0; i < node->operands; i++)
        printf (" %d", node->operand[i]);
      printf (node->always ? "\n" : " (conditional)\n");
    }
}

static machine
some_machine (void)
{
  int count = sizeof machines / sizeof *machines;
  machine target = machines[between (0, count - 1)];
  target.vector_bytes = between (0, 7) ? 4 : 0;
  return target;
}

static bool
try_nest (const family *f, const program *p, long *seen)
{
  lw_policy policy = some_policy ();
  if (check_program (p, &policy, MOST_INPUTS, seen))
    return true;
  printf ("in nest %ld of '%s': ", seen[NESTS], f->name);
  print_program (p);
  return false;
}

/* Prints what was SEEN of F, and returns whether that is enough.  */
static bool
report (const family *f, const long *seen)
{
  bool enough = seen[ACCEPTED] > seen[NESTS] / 40;
  printf ("%s:", f->name);
  for (int i = 0; i < SIGHTINGS; i++)
    {
      if (seen[i] || f->expected >> i & 1)
        printf ("%s %ld %s", i ? "," : "", seen[i], sighting_names[i]);
      enough &= seen[i] || !(f->expected >> i & 1);
    }
  printf (enough ? "\n" : ": NOT ENOUGH\n");
  return enough;
}

static bool
try_escapes (void)
{
  static const family escapes
      = { .name = "escapes", .expected = CELLS | WIDENS };
  long seen[SIGHTINGS] = { 0 };
  const program *p;
  for (int i = 0; (p = escaping_loop (i)); i++)
    if (!check_program (p, &everything, LONG_MAX, seen))
      {
        printf ("in escaping loop %d: ", i);
        print_program (p);
        return false;
      }
  return report (&escapes, seen);
}

/* Tries NESTS of those that MAKE_UP gives, which need room for their vectors.
 */
static bool
try_kernels (const family *f, const program *(*make_up) (machine), int nests)
{
  long seen[SIGHTINGS] = { 0 };
  while (seen[NESTS] < nests)
    {
      machine target = { 7, 7 << between (0, 1), between (0, 2), 0 };
      if (!try_nest (f, make_up (target), seen))
        return false;
    }
  bool often
      = seen[WEIGHED_SLP] > nests / 40 && seen[UNWEIGHED_SLP] > nests / 40;
  if (!often)
    printf ("too few plans for SLP in ");
  return report (f, seen) && often;
}

/* Tries NESTS of each idiom, or a multiple where few come to a plan.  */
static bool
try_idioms (int nests)
{
  static const struct
  {
    family family;
    const program *(*make_up) (machine);
    int times;
  } idioms[] = {
    { { .name = "borders", .expected = WIDENS | 1 << RESUMED | 1 << CHOSE },
      make_up_borders,
      4 },
    { { .name = "rings", .expected = CELLS | 1 << RESUMED | 1 << IN_RING },
      make_up_ring,
      2 },
    { { .name = "periods", .expected = GUARDS | 1 << PERIODIC },
      make_up_periods,
      2 },
    { { .name = "containers", .expected = CELLS | CHECKS | 1 << CLEARED },
      make_up_containers,
      1 },
  };
  bool enough = true;
  for (size_t i = 0; i < sizeof idioms / sizeof *idioms; i++)
    {
      long seen[SIGHTINGS] = { 0 };
      for (int left = nests * idioms[i].times; left > 0; left--)
        if (!try_nest (&idioms[i].family, idioms[i].make_up (some_machine ()),
                       seen))
          return false;
      enough &= report (&idioms[i].family, seen);
    }
  return enough;
}

/* Usage: nest-plans [NESTS-PER-FAMILY [idioms]]  */
int
main (int argc, char **argv)
{
  enum
  {
    FAMILIES = sizeof families / sizeof *families
  };
  static long seen[FAMILIES][SIGHTINGS];
  static const family groups
      = { .name = "groups", .expected = SLP | 1 << GROUPED };
  static const family filters
      = { .name = "filters", .expected = SLP | ROWS | CELLS };
  int nests = argc > 1 ? atoi (argv[1]) : NESTS_PER_FAMILY;
  if (argc > 2 && strcmp (argv[2], "idioms") == 0)
    return !try_idioms (nests);
  if (!try_kernels (&groups, make_up_group, nests)
      || !try_kernels (&filters, make_up_filter, nests))
    return 1;
  for (int left = nests; left > 0; left--)
    for (int f = 0; f < FAMILIES; f++)
      if (!try_nest (&families[f],
                     make_up_program (&families[f].shape, some_machine ()),
                     seen[f]))
        return 1;

  bool enough = try_escapes ();
  for (int f = 0; f < FAMILIES; f++)
    enough &= report (&families[f], seen[f]);
  return !try_idioms (nests) || !enough;
}
