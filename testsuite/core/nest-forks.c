/* The guess at which way a branch usually goes: some that everyday loops rely
   on, and that none depends on which way round the branch is written.  */

#include "lib/nest/choose/cost.h"
#include "lib/nest/choose/forks.h"
#include "testsuite/test.h"

typedef struct example
{
  lw_fork fork;
  int way;
} example;

static const example examples[] = {
  /* x == 0, x != w - 1  */
  { { .comparison = LW_SAME, .has_counter = true, .work = { 5, 0 } }, 1 },
  { { .comparison = LW_DIFFERENT, .has_counter = true, .work = { 0, 5 } }, 0 },

  /* x > 0, x < 2, x < 638  */
  { { .comparison = LW_GREATER,
      .has_counter = true,
      .bound_is_constant = true },
    0 },
  { { .comparison = LW_LESS,
      .has_counter = true,
      .bound_is_constant = true,
      .bound = 2 },
    1 },
  { { .comparison = LW_LESS,
      .has_counter = true,
      .bound_is_constant = true,
      .bound = 638 },
    0 },

  /* ++p >= size, x < w - 1, x < radius  */
  { { .comparison = LW_AT_LEAST,
      .has_counter = true,
      .is_ring = true,
      .work = { 1, 0 } },
    1 },
  { { .comparison = LW_LESS,
      .has_counter = true,
      .bound_ends_loop = true,
      .work = { 0, 1 } },
    0 },
  { { .comparison = LW_LESS, .has_counter = true, .work = { 1, 3 } }, 1 },

  /* An invariant.  */
  { { .comparison = LW_SAME, .work = { 3, 1 } }, 0 },
  { { .comparison = LW_SAME, .work = { 2, 2 } }, LW_NONE },
};

static void
check_both_spellings (lw_fork fork)
{
  int way = lw_usual_way (&fork), work = fork.work[0];
  CHECK (way == 0 || way == 1 || (way == LW_NONE && !fork.has_counter));
  fork.comparison = lw_opposite (fork.comparison);
  fork.work[0] = fork.work[1];
  fork.work[1] = work;
  CHECK (lw_usual_way (&fork) == (way == LW_NONE ? LW_NONE : !way));
}

int
main (void)
{
  for (unsigned i = 0; i < sizeof examples / sizeof *examples; i++)
    CHECK (lw_usual_way (&examples[i].fork) == examples[i].way);

  for (int comparison = LW_LESS; comparison <= LW_DIFFERENT; comparison++)
    for (int bits = 0; bits < 64; bits++)
      for (int bound = -1; bound <= LW_WIDEST_BORDER + 1; bound++)
        check_both_spellings ((lw_fork){ .comparison = comparison,
                                         .has_counter = bits & 1,
                                         .is_ring = bits & 2,
                                         .bound_ends_loop = bits & 4,
                                         .bound_is_constant = bits & 8,
                                         .bound = bound,
                                         .work = { bits & 16, bits & 32 } });
  return 0;
}
