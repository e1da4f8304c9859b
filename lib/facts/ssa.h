/* A function in SSA form, as far as its integers and pointers go.  A value is
   the mathematical integer that its bits stand for in its own type.  */

#ifndef LW_FACTS_SSA_H
#define LW_FACTS_SSA_H

#include "lib/facts/form.h"

#define LW_SSA_NONE (-1)

/* A, B and C are the operands.  */
typedef enum lw_ssa_op
{
  LW_SSA_UNKNOWN,
  LW_SSA_CONSTANT, /* OFFSET  */
  LW_SSA_PHI,
  /* SCALE[0] * A + SCALE[1] * B + OFFSET, where B may be missing.  The
     operands have any type, so conversions are sums too.  */
  LW_SSA_SUM,
  LW_SSA_PRODUCT,
  LW_SSA_DIVIDE, /* Rounds towards zero.  */
  LW_SSA_REMAINDER,
  LW_SSA_DIVIDE_DOWN,  /* By a positive constant: a right shift.  */
  LW_SSA_DIVIDE_EXACT, /* By a positive constant that divides A.  */
  LW_SSA_AND,
  LW_SSA_OR,
  LW_SSA_MIN,
  LW_SSA_MAX,
  LW_SSA_ABS,
  LW_SSA_SELECT, /* A ? B : C  */
  LW_SSA_LESS,   /* This and the rest give 0 or 1.  */
  LW_SSA_LESS_EQUAL,
  LW_SSA_EQUAL,
  LW_SSA_UNEQUAL
} lw_ssa_op;

typedef struct lw_ssa_value
{
  lw_big low, high; /* What it lies between wherever it is used.  */
  lw_big scale[2], offset;
  lw_ssa_op op;
  int operand[3];
  int block; /* 0 for a constant or a parameter.  */
  int width;
  /* Where the arguments of a PHI start in lw_ssa.lists; they are in the order
     of the block's predecessors.  */
  int arguments;
  bool is_signed;
  /* The exact result fits the type, if anything depends on it.  Otherwise
     the result is reduced modulo 2^WIDTH.  */
  bool no_wrap;
} lw_ssa_value;

typedef struct lw_ssa_block
{
  int dominator; /* The immediate one; none for block 0.  */
  int loop;      /* The innermost, or none.  */
  int predecessors, predecessor_count; /* In lw_ssa.lists.  */
  int first_phi, phi_count;            /* Among the values.  */
  /* Control goes to NEXT[TEST != 0], or without a test to NEXT[0].  All are
     none if the block ends in another way.  */
  int test, next[2];
  bool is_empty;
} lw_ssa_block;

/* The header's predecessors are PREHEADER and LATCH, which lead nowhere else.
   A turn is a pass from the latch to the header.  */
typedef struct lw_ssa_loop
{
  lw_big most_turns; /* For each entry; LW_BIG_LIMIT if unknown.  */
  int header, preheader, latch;
  int outer;
  int exit_count;
} lw_ssa_loop;

/* The blocks are in reverse postorder.  Operands come before their users, and
   so do a PHI's arguments from earlier blocks.  */
typedef struct lw_ssa
{
  const lw_ssa_value *values;
  const lw_ssa_block *blocks;
  const lw_ssa_loop *loops;
  const int *lists;
  int value_count, block_count, loop_count;
} lw_ssa;

static inline lw_big
lw_ssa_type_low (const lw_ssa_value *value)
{
  return value->is_signed ? -((lw_big) 1 << (value->width - 1)) : 0;
}

static inline lw_big
lw_ssa_type_high (const lw_ssa_value *value)
{
  return ((lw_big) 1 << (value->width - value->is_signed)) - 1;
}

static inline bool
lw_ssa_is_comparison (const lw_ssa_value *value)
{
  return value->op >= LW_SSA_LESS;
}

/* Whether VALUE is the "and" or the "or" of two truth values.  */
static inline bool
lw_ssa_is_connective (const lw_ssa_value *value)
{
  return (value->op == LW_SSA_AND || value->op == LW_SSA_OR)
         && value->width == 1 && !value->is_signed;
}

/* The number of values that VALUE is computed from, and the Ith of them.  */
int lw_ssa_input_count (const lw_ssa *ssa, int value);
int lw_ssa_input (const lw_ssa *ssa, int value, int i);

int lw_ssa_predecessor (const lw_ssa *ssa, int block, int i);

/* The loop in whose header VALUE is a PHI, or none.  */
int lw_ssa_carrier (const lw_ssa *ssa, int value);

/* What such a PHI is on entry, and after the next turn.  */
int lw_ssa_start (const lw_ssa *ssa, int phi);
int lw_ssa_next (const lw_ssa *ssa, int phi);

bool lw_ssa_inside (const lw_ssa *ssa, int block, int loop);

/* Whether VALUE, which LOOP uses, is computed ahead of it.  */
bool lw_ssa_invariant (const lw_ssa *ssa, int value, int loop);

/* VALUE as a form over values: a constant, or the variable VALUE.  */
lw_form lw_ssa_form (const lw_ssa *ssa, int value);

/* What the sum VALUE would be if it did not wrap, as a form over values.  */
lw_form lw_ssa_exact_sum (const lw_ssa *ssa, int value);

#endif
