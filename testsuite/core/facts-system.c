/* The solver against enumeration, on small systems of every kind.  */

#include <stdio.h>
#include <stdlib.h>

#include "lib/facts/system.h"

enum
{
  SYSTEMS = 30000,
  VARIABLES = 4,
  REACH = 3 /* No variable is further from zero.  */
};

static uint64_t state = 1;

static int
between (int low, int high)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return low + (int) ((state >> 33) % (unsigned) (high - low + 1));
}

/* Whether the rows whose reasons are all among REASONS can hold together,
   given the first SET coordinates of POINT.  */
static bool
solvable (const lw_system *system, lw_reasons reasons, int *point, int set)
{
  if (set < VARIABLES)
    {
      for (point[set] = (int) system->low[set].value;
           point[set] <= system->high[set].value; point[set]++)
        if (solvable (system, reasons, point, set + 1))
          return true;
      return false;
    }
  for (const lw_row *row = system->row; row < system->row + system->rows;
       row++)
    {
      lw_big sum = row->form.constant;
      for (int i = 0; i < row->form.terms; i++)
        sum += row->form.scale[i] * point[row->form.variable[i]];
      if (!(row->reasons & ~reasons)
          && (row->is_equation ? sum != 0 : sum < 0))
        return false;
    }
  return true;
}

/* Scales are 1, or up to LARGEST, or that times 2^SHIFT like a wrap's.  */
static void
make_system (lw_system *system, int largest, int shift)
{
  system->variables = system->rows = 0;
  for (int i = 0; i < VARIABLES; i++)
    lw_system_variable (system, between (-REACH, 0), between (0, REACH), 0);
  for (int row = between (1, 6); row > 0; row--)
    {
      lw_form form = lw_form_constant (between (-6, 6));
      for (int i = 0; i < VARIABLES; i++)
        if (between (0, 2))
          lw_form_add_term (&form,
                            between (-largest, largest)
                                * ((lw_big) 1 << (between (0, 1) * shift)),
                            i);
      lw_system_add (system, &form, between (0, 4) == 0, 1u << row);
    }
}

static bool
forms_saturate (void)
{
  lw_form x = lw_form_variable (0), many = lw_form_constant (0);
  lw_form large = lw_form_affine (LW_BIG_LIMIT / 2, &x, 0);
  for (int i = 0; i <= LW_FORM_TERMS; i++)
    lw_form_add_term (&many, 1, i);
  return many.lost && lw_form_affine (0, &many, 1).lost && !large.lost
         && lw_form_affine (2, &large, 0).lost
         && lw_form_affine (LW_BIG_LIMIT / 2, &large, 0).lost;
}

int
main (void)
{
  static lw_system system;
  static lw_solver solver;
  int unsolvable = 0, refuted = 0, point[VARIABLES];
  for (int i = 0; i < SYSTEMS; i++)
    {
      long work = 100000, no_work = 0;
      make_system (&system, i % 3 ? 2 : 7, i % 4 ? 0 : LW_FACTS_MAX_WIDTH - 4);
      bool has_solution = solvable (&system, ~0u, point, 0);
      unsolvable += !has_solution;
      if (lw_system_refute (&system, &solver, &no_work) && has_solution)
        return printf ("system %d is refuted without work\n", i), 1;
      if (!lw_system_refute (&system, &solver, &work))
        continue;
      refuted++;
      if (solvable (&system, solver.reasons, point, 0))
        return printf ("system %d is not refuted by its reasons\n", i), 1;
    }
  printf ("refuted %d of %d systems without a solution\n", refuted,
          unsolvable);
  return refuted < unsolvable * 0.95 || !forms_saturate ();
}
