/* Writes small nests as plugin/nest/read/description.cc would describe them,
   with what an interpreter needs besides.  Functions return the node they add.
 */

#ifndef NEST_BUILDER_H
#define NEST_BUILDER_H

#include "lib/nest/choose/choice.h"

enum
{
  MAX_NODES = 200,
  MAX_ACCESSES = 32,
  MAX_VARIABLES = 24,
  MEMORY = 128 /* Bytes, enough for the widest address.  */
};

typedef struct machine
{
  int address_width, guard_width;
  bool pointers_never_wrap;
  int vector_bytes;
} machine;

/* Something to enumerate: the input NODE, or what it points to if it is a
   FIELD.  */
typedef struct variable
{
  int node;
  bool field;
  lw_scalar type;
  lw_interval range;
} variable;

typedef struct program
{
  lw_nest nest;
  lw_node node[MAX_NODES];
  lw_access access[MAX_ACCESSES];
  unsigned char conflict[MAX_ACCESSES * MAX_ACCESSES];

  int condition[MAX_NODES]; /* A branch that must be taken, or LW_NONE.  */
  int begin[LW_MAX_LOOPS], end[LW_MAX_LOOPS];
  int variables;
  variable variable[MAX_VARIABLES];
} program;

/* A byte has 4 bits, so that on small machines too some elements can overlap
   in part.  */
static inline int
size_of (lw_scalar type)
{
  return type.width > 8 ? 4 : type.is_pointer || type.width > 4 ? 2 : 1;
}

/* The other functions add to P until it is finished.  */
void start_program (program *p, machine target);
const program *finish_program (void);

lw_scalar type_of (int n);
lw_scalar size_type (void);
lw_scalar pointer_type (void);

int literal (lw_scalar type, int64_t value);
int input (lw_scalar type);
int input_within (lw_scalar type, int64_t low, int64_t high);

/* Likewise, but the planner knows only the type.  */
int input_tried_within (lw_scalar type, int64_t low, int64_t high);

/* Only distances between pointers matter much, so the first of a program is
   tried at one place, near which addresses change sign or wrap.  */
int pointer (void);

/* Has the TYPE at the invariant ADDRESS start with each value in RANGE.  */
void field (int address, lw_scalar type, lw_interval range);

/* In A's type.  Signed overflow is undefined unless the program wraps.  */
int sum (int a, int b);
int minus (int a, int b);
int product (int a, int b);
int plus_constant (int a, int64_t amount);
void let_signed_wrap (bool wraps);

/* A sum that may not be regrouped, as of floats.  */
int ordered_sum (int a, int b);

int convert (lw_scalar type, int n);

/* A function of A and B that is no polynomial.  */
int scramble (int a, int b);

/* One that KIND names, from LW_MINIMUM on, and that is no comparison.  */
int function (lw_function kind, int a, int b);

/* An LW_TRUTH or LW_EITHER_WAY, which is ANSWER if COMPARISON holds.  */
int truth (lw_function kind, int a, lw_comparison comparison, int b,
           bool answer);
int select_by (int truth, int if_true, int if_false);

/* Of two pointers.  */
int difference (int a, int b);

/* &BASE[INDEX], for elements of TYPE.  */
int element (int base, int index, lw_scalar type);
int load (int address, lw_scalar type);
int store (int address, int value);

/* Ahead of the nest this is given, and inside it is an entry test.  */
int only_if (int a, lw_comparison comparison, int b);

/* What stands between these two runs if A < B.  */
int begin_if (int a, int b);
void end_if (void);
int merge (int branch, int taken, int not_taken);

/* The headers of a loop come directly after its beginning.  */
void begin_loop (void);
int header (int first);
void set_next (int header, int next);
void stay_if (int a, lw_comparison comparison, int b);
void end_loop (void);

/* Ends one in stretches that has no exit but its entry tests.  */
void end_open_loop (void);

/* Gives the next loop the count (BOUND - FIRST - 1) / STEP for its last exit,
   as niter would where FIRST + STEP is tested by COMPARISON, which is LW_LESS
   or, for a step of 1, LW_DIFFERENT.  */
void foretell_count (int first, lw_comparison comparison, int bound, int step);

/* N after the loop that has just ended.  */
int leave (int n);
void result (int n);

#endif
