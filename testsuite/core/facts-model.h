/* Builds small functions for the prover, and runs them.  */

#ifndef FACTS_MODEL_H
#define FACTS_MODEL_H

#include <string.h>

#include "lib/facts/ssa.h"

#define NONE LW_SSA_NONE

enum
{
  MAX_VALUES = 96,
  MAX_BLOCKS = 24,
  MAX_LOOPS = 2,
  MAX_TURNS = 36
};

typedef struct model
{
  lw_ssa ssa;
  lw_ssa_value value[MAX_VALUES];
  lw_ssa_block block[MAX_BLOCKS];
  lw_ssa_loop loop[MAX_LOOPS];
  int list[2 * MAX_BLOCKS + 2 * MAX_VALUES];
  int listed;
} model;

typedef struct type
{
  int width;
  bool is_signed, no_wrap;
} type;

static const type truth = { 1, false, false };

static inline int
current_block (const model *m)
{
  return m->ssa.block_count - 1;
}

/* Starts a block that is entered from A and B, of which any may be none.  */
static inline int
add_block (model *m, int a, int b, int dominator, int loop)
{
  m->block[m->ssa.block_count++]
      = (lw_ssa_block){ .dominator = dominator,
                        .loop = loop,
                        .predecessors = m->listed,
                        .predecessor_count = (a != NONE) + (b != NONE),
                        .test = NONE,
                        .next = { NONE, NONE } };
  m->list[m->listed++] = a;
  m->list[m->listed++] = b;
  return current_block (m);
}

static inline void
start_model (model *m)
{
  memset (m, 0, sizeof *m);
  m->ssa = (lw_ssa){ m->value, m->block, m->loop, m->list, 0, 0, 0 };
  add_block (m, NONE, NONE, NONE, NONE);
}

static inline void
branch (model *m, int block, int test, int if_false, int if_true)
{
  m->block[block].test = test;
  m->block[block].next[0] = if_false;
  m->block[block].next[1] = if_true;
}

static inline int
add_value (model *m, lw_ssa_op op, type t, int a, int b, int c)
{
  lw_ssa_value *v = &m->value[m->ssa.value_count];
  *v = (lw_ssa_value){ .op = op,
                       .operand = { a, b, c },
                       .block = current_block (m),
                       .width = t.width,
                       .is_signed = t.is_signed,
                       .no_wrap = t.no_wrap };
  v->low = lw_ssa_type_low (v);
  v->high = lw_ssa_type_high (v);
  return m->ssa.value_count++;
}

static inline int
add_unknown (model *m, type t)
{
  return add_value (m, LW_SSA_UNKNOWN, t, NONE, NONE, NONE);
}

static inline int
add_constant (model *m, type t, int number)
{
  int value = add_value (m, LW_SSA_CONSTANT, t, NONE, NONE, NONE);
  lw_ssa_value *v = &m->value[value];
  v->block = 0;
  v->low = v->high = v->offset = number;
  return value;
}

/* A + SCALE * B + OFFSET, where B may be none.  */
static inline int
add_sum (model *m, type t, int a, int scale, int b, int offset)
{
  int value = add_value (m, LW_SSA_SUM, t, a, b, NONE);
  m->value[value].scale[0] = 1;
  m->value[value].scale[1] = b == NONE ? 0 : scale;
  m->value[value].offset = offset;
  return value;
}

static inline int
add_phi (model *m, type t, int a, int b)
{
  int value = add_value (m, LW_SSA_PHI, t, NONE, NONE, NONE);
  lw_ssa_block *block = &m->block[current_block (m)];
  if (block->phi_count++ == 0)
    block->first_phi = value;
  m->value[value].arguments = m->listed;
  m->list[m->listed++] = a;
  m->list[m->listed++] = b;
  return value;
}

static inline void
set_next (model *m, int phi, int next)
{
  m->list[m->value[phi].arguments + 1] = next;
}

/* One execution.  The unknown values of block 0 are given in VALUE; the others
   are truth values, and the Nth to be computed is bit N of CHOICES.  */
typedef struct run
{
  int value[MAX_VALUES + MAX_LOOPS];
  unsigned long long choices;
} run;

static inline int
floor_of (int a, int b)
{
  return a / b - (a % b < 0);
}

static inline int
wrap (const lw_ssa_value *v, long long exact)
{
  int low = (int) lw_ssa_type_low (v);
  return (int) ((exact - low) & ((1 << v->width) - 1)) + low;
}

/* Computes V, which is no PHI, into *RESULT.  False if that is undefined.  */
static inline bool
evaluate (const lw_ssa_value *v, run *r, int *result)
{
  int x[3], exact = *result;
  for (int i = 0; i < 3; i++)
    x[i] = v->operand[i] == NONE ? 0 : r->value[v->operand[i]];
  int a = x[0], b = x[1];
  if (v->op >= LW_SSA_DIVIDE && v->op <= LW_SSA_DIVIDE_EXACT
      && (b == 0 || (v->op == LW_SSA_DIVIDE_EXACT && a % b != 0)))
    return false;
  switch (v->op)
    {
    case LW_SSA_UNKNOWN:
      if (v->block > 0)
        exact = r->choices & 1, r->choices >>= 1;
      break;
    case LW_SSA_CONSTANT:
      exact = (int) v->offset;
      break;
    case LW_SSA_SUM:
      exact = (int) v->scale[0] * a + (int) v->scale[1] * b + (int) v->offset;
      break;
    case LW_SSA_PRODUCT:
      exact = a * b;
      break;
    case LW_SSA_DIVIDE:
    case LW_SSA_DIVIDE_EXACT:
      exact = a / b;
      break;
    case LW_SSA_REMAINDER:
      exact = a % b;
      break;
    case LW_SSA_DIVIDE_DOWN:
      exact = floor_of (a, b);
      break;
    case LW_SSA_AND:
      exact = a & b;
      break;
    case LW_SSA_OR:
      exact = a | b;
      break;
    case LW_SSA_MIN:
      exact = a < b ? a : b;
      break;
    case LW_SSA_MAX:
      exact = a > b ? a : b;
      break;
    case LW_SSA_ABS:
      exact = a < 0 ? -a : a;
      break;
    case LW_SSA_SELECT:
      exact = a ? b : x[2];
      break;
    case LW_SSA_LESS:
      exact = a < b;
      break;
    case LW_SSA_LESS_EQUAL:
      exact = a <= b;
      break;
    case LW_SSA_EQUAL:
      exact = a == b;
      break;
    case LW_SSA_UNEQUAL:
      exact = a != b;
      break;
    case LW_SSA_PHI:
      break;
    }
  *result = wrap (v, exact);
  return *result == exact || !(v->no_wrap || v->op == LW_SSA_DIVIDE);
}

/* Computes the values of BLOCK, entered from FROM.  */
static inline bool
run_block (const model *m, run *r, int from, int block)
{
  const lw_ssa_block *b = &m->block[block];
  int edge = b->predecessor_count > 1 && m->list[b->predecessors + 1] == from;
  int incoming[8];
  for (int i = 0; i < b->phi_count; i++)
    incoming[i] = r->value[lw_ssa_input (&m->ssa, b->first_phi + i, edge)];
  for (int i = 0; i < b->phi_count; i++)
    r->value[b->first_phi + i] = incoming[i];
  if (b->loop != NONE && m->loop[b->loop].header == block)
    {
      int *turns = &r->value[m->ssa.value_count + b->loop];
      *turns = edge ? *turns + 1 : 0;
      if (*turns > MAX_TURNS || *turns > m->loop[b->loop].most_turns)
        return false;
    }
  for (int i = 0; i < m->ssa.value_count; i++)
    if (m->value[i].block == block
        && !evaluate (&m->value[i], r, &r->value[i]))
      return false;
  return true;
}

/* Runs M, and calls VISIT at the end of each block, until M ends, does
   something undefined or has turned long enough.  */
static inline void
run_model (const model *m, run *r, void (*visit) (int block, const run *))
{
  for (int from = NONE, block = 0;
       block != NONE && run_block (m, r, from, block);)
    {
      const lw_ssa_block *b = &m->block[block];
      visit (block, r);
      from = block;
      block = b->next[b->test != NONE && r->value[b->test]];
    }
}

#endif
