/* Systems of linear equations and inequalities over the integers.  */

#ifndef LW_FACTS_SYSTEM_H
#define LW_FACTS_SYSTEM_H

#include <stdint.h>

#include "lib/facts/form.h"

#define LW_SYSTEM_VARIABLES 64
#define LW_SYSTEM_ROWS 128

/* A set of assumptions, one bit for each; their meaning is the caller's.  */
typedef uint32_t lw_reasons;

/* FORM >= 0, or FORM == 0.  */
typedef struct lw_row
{
  lw_form form;
  bool is_equation;
  lw_reasons reasons;
  uint64_t variables; /* One bit for each that occurs; set by the solver.  */
} lw_row;

typedef struct lw_limit
{
  lw_big value;
  lw_reasons reasons;
} lw_limit;

/* Lowering the two counts takes back what was added since.  */
typedef struct lw_system
{
  int variables, rows;
  lw_limit low[LW_SYSTEM_VARIABLES], high[LW_SYSTEM_VARIABLES];
  lw_row row[LW_SYSTEM_ROWS];
} lw_system;

/* Room for the solver to work in.  */
typedef struct lw_solver
{
  lw_system system;
  lw_row taken[LW_SYSTEM_ROWS + 2];
  bool refuted;
  lw_reasons reasons;
  long work;
} lw_solver;

/* A new variable between LOW and HIGH, or a lost form if SYSTEM is full.  */
lw_form lw_system_variable (lw_system *system, lw_big low, lw_big high,
                            lw_reasons reasons);

/* Adds FORM >= 0 or FORM == 0.  A row that is lost or finds no room is left
   out, which only admits more solutions.  */
void lw_system_add (lw_system *system, const lw_form *form, bool is_equation,
                    lw_reasons reasons);

/* True only if SYSTEM has no solution in integers; SOLVER->reasons then holds
   those of the rows that show it.  Takes its effort off *WORK, and gives up
   when that runs out.  */
bool lw_system_refute (const lw_system *system, lw_solver *solver, long *work);

#endif
