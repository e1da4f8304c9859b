/* A loop nest as the core sees it: a list of nodes in the order in which an
   iteration meets them, each naming its operands by their index.

   The loops form a tree and are numbered in preorder, so loop 0 is the
   outermost, and a loop comes after those around it.  A leaf is a loop that
   holds no other.  The list shows only the paths that remain once every
   LW_ENTRY_TEST holds; on those, each iteration that reaches its latch has run
   all the loops inside it.  */

#ifndef LW_NEST_H
#define LW_NEST_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "lib/definedness.h"

enum
{
  LW_MAX_LOOPS = 8,
  LW_MAX_EXITS = 64,
  LW_MAX_PREMISES = 4,
  LW_MAX_NODES = 1000,
  LW_MAX_ACCESSES = 128,
  LW_MAX_OPERANDS = 4,
  LW_NONE = -1, /* No node, access or cell; also the loop outside the nest.  */
  LW_UNCERTAIN = LW_MAX_LOOPS /* See CERTAIN_FROM.  */
};

/* One bit for each loop.  */
typedef uint8_t lw_loop_set;
static_assert (LW_MAX_LOOPS <= 8 * sizeof (lw_loop_set),
               "a set of loops needs a bit for each");

typedef struct lw_scalar
{
  uint8_t width; /* 1 to 64 bits; 0 for anything but an integer or pointer.  */
  bool is_signed, is_pointer;
} lw_scalar;

/* INT64_MIN and INT64_MAX stand for "no limit".  */
typedef struct lw_interval
{
  int64_t low, high;
} lw_interval;

typedef enum lw_comparison
{
  LW_LESS,
  LW_AT_MOST,
  LW_GREATER,
  LW_AT_LEAST,
  LW_SAME,
  LW_DIFFERENT,
  LW_NO_COMMON_BIT /* Only in a guard.  */
} lw_comparison;

/* The comparison of two integers that holds when COMPARISON does not.  */
static inline lw_comparison
lw_opposite (lw_comparison comparison)
{
  return comparison == LW_SAME        ? LW_DIFFERENT
         : comparison == LW_DIFFERENT ? LW_SAME
         : comparison == LW_LESS      ? LW_AT_LEAST
         : comparison == LW_AT_LEAST  ? LW_LESS
         : comparison == LW_AT_MOST   ? LW_GREATER
                                      : LW_AT_MOST;
}

typedef enum lw_operation
{
  LW_LITERAL, /* CONSTANT.  */
  LW_INPUT,   /* Set before the nest, within RANGE.  */
  LW_SUM,     /* These three wrap, unless NO_WRAP.  */
  LW_MINUS,   /* Only the first operand of a sum may be a pointer.  */
  LW_PRODUCT,
  LW_CONVERT,  /* Between integers or between pointers.  */
  LW_FUNCTION, /* Any other function of the operands alone.  */
  LW_PARTS,    /* Gathers what a memory reference is written with.  */
  LW_HEADER,   /* Operand 0 on entry, then operand 1 of the last iteration.  */
  LW_MERGE,    /* One of its operands, by the path taken.  */
  LW_LEAVE,    /* The operand, as the loop LEFT left it.  */
  LW_LOAD,     /* Operands: address, parts.  */
  LW_STORE,    /* Operands: address, parts, and the value, or the load of a
                  struct; none for a constant struct.  */
  LW_INTRINSIC,  /* Has to run as it did, but writes no memory.  */
  LW_BRANCH,     /* Chooses a path by its operands.  */
  LW_EXIT_TEST,  /* A branch that stays in its loop on COMPARISON.  */
  LW_ENTRY_TEST, /* A branch that the fast nest takes to be COMPARISON.  */
  LW_GIVEN,      /* COMPARISON holds when the nest is entered.  */
  LW_RESULT,     /* The operand is used after the nest.  */
  LW_BEGIN,      /* LOOP starts here.  */
  LW_END         /* Its latch.  */
} lw_operation;

/* What an LW_FUNCTION computes from its two operands.  */
typedef enum lw_function
{
  LW_OPAQUE,         /* Anything, from any number of them.  */
  LW_DIFFERENCE,     /* Of two pointers, in bytes.  It does not overflow.  */
  LW_EXACT_QUOTIENT, /* The second divides the first.  */

  LW_SELECT, /* Has three: the first, a truth value, picks the second if 1.  */

  /* The rest can be borders.  The first operand is the one that may vary.  */
  LW_MINIMUM,
  LW_MAXIMUM,
  LW_MAGNITUDE,  /* Of the first; the second is 0.  */
  LW_TRUTH,      /* CONSTANT if COMPARISON holds, and else its negation.  */
  LW_EITHER_WAY, /* 1 if COMPARISON holds, which is as likely as not.  An
                    LW_BRANCH can be one too.  */
  LW_REMAINDER,  /* As in C.  */
  LW_MASK        /* The bits that both have.  */
} lw_function;

enum
{
  LW_ADDRESS_OPERAND,
  LW_PARTS_OPERAND,
  LW_STORED_OPERAND
};

typedef struct lw_node
{
  lw_operation operation;
  lw_scalar type;
  int loop;
  int operands, operand[LW_MAX_OPERANDS];
  lw_function function;
  lw_comparison comparison;
  int64_t constant;
  int access; /* Of a load or store.  */
  int left;   /* Of an LW_LEAVE: a child of LOOP.  */

  /* Of a merge of two: the LW_BRANCH on integers whose comparison holds when
     it is the first.  0 if there is no such branch.  */
  int chooser;

  /* Inside the nest, RANGE is what the operation alone implies.  The other two
     are of a node outside the nest; there, the range and the bits need only be
     true where the program uses the value.  */
  lw_interval range;
  int zero_bits; /* How many of its lowest bits are 0.  */
  lw_definedness definedness;

  /* Of a pointer outside the nest: the offsets from it at which its object
     starts and ends.  Both are 0 if that is not known.  */
  lw_interval object;

  /* The outermost loop whose entry makes sure that the node runs before
     anything can leave; LW_UNCERTAIN if there is none.  */
  int certain_from;
  bool always;       /* Runs in each iteration that reaches the latch.  */
  bool no_wrap;      /* Overflow is undefined.  */
  bool may_trap;     /* Must not run unless the program would run it.  */
  bool reads_memory; /* An LW_INTRINSIC that may read any of it.  */
  bool is_tally;     /* One that only counts the values of its operands.  */
  bool may_ignore_operand; /* Using it may leave an operand unused.  */
  bool misjudged; /* It may trap, yet the compiler would speculate it.  */
  bool raises_in_vectors;  /* Its vector form traps where it does not.  */
  bool differs_in_vectors; /* Its vector form may give another result.  */
  bool skips_loop;         /* An entry test on every way to the last leaf.  */

  /* A function or an entry test that seems to set its own counter afresh, as
     the wrap of a ring does.  */
  bool is_ring;
  bool fails_by_exit; /* An entry test whose other way leaves its loop.  */
  bool selects_mode;  /* An entry test whose other ways are as good.  */

  /* A pointer of which the compiler knows only that its target is visible to
     other functions, or a number as wide that it cannot trace to or from a
     pointer.  One such can stand for another that is equal.  */
  bool has_vague_origin;
  bool in_niter; /* Part of an lw_niter, which the program does not compute. */

  /* For the cost model.  */
  bool scalar_only; /* The target cannot do it in a vector.  */
  bool likely;      /* An entry test whose failure is rare, or an error.  */
  bool fills;       /* A constant whose bytes are all alike.  */
  bool placed;   /* A pointer whose place in a vector the compiler knows.  */
  int bytes;     /* The size of its type; 0 for a truth value.  */
  int reduction; /* Equal and not 0 for operations that can form one sum.  */
  bool in_order; /* That sum may not be regrouped.  */
} lw_node;

/* A load outside the nest tells that its location can be read on entry, and
   still holds the value loaded.  */
typedef struct lw_access
{
  int node;
  int64_t size; /* In bytes; 0 if that is not constant.  */
  int kind;     /* Equal and not 0 where one register can serve both.  */
  bool never_faults;
  bool shuffles; /* The target can put a vector of these in any order.  */
} lw_access;

/* Two nodes, compared in the type of the first.  */
typedef struct lw_premise
{
  lw_comparison comparison;
  int left, right;
} lw_premise;

/* What the compiler's niter analysis says of one exit: if the premises hold
   when the loop starts, and no other exit is taken, the latch runs DIVIDEND /
   DIVISOR times.  The premises are its assumptions, and that 'may_be_zero' is
   false.  All the nodes come ahead of the loop.  */
typedef struct lw_niter
{
  int exit;        /* An LW_EXIT_TEST, or LW_NONE if it counts none.  */
  int dividend;    /* An unsigned node.  */
  int64_t divisor; /* Positive.  */
  int premises;
  lw_premise premise[LW_MAX_PREMISES];
} lw_niter;

typedef struct lw_loop
{
  int parent; /* LW_NONE for loop 0.  */
  int last;   /* The last loop inside it; itself if it is a leaf.  */

  /* The branches that can leave it, those of inner loops too, in order.  */
  int exits, exit[LW_MAX_EXITS];

  /* The one exit comes after all the body's work: only entry tests, with what
     they read, follow it.  */
  bool exits_at_latch;

  /* In stretches: all its exits are entry tests.  The one in EXIT stands for
     the end of a stretch, and has no operands.  */
  bool open_ended;

  lw_niter niter;
  uint64_t most, likely; /* Trip counts; 0 when not known.  */
  int size;              /* Instructions, but for those of inner loops.  */
  int unroll;            /* What '#pragma GCC unroll' asks.  */
  bool independent;      /* It has '#pragma GCC ivdep'.  */
} lw_loop;

typedef struct lw_nest
{
  int loops;
  lw_loop loop[LW_MAX_LOOPS];
  int nodes, accesses;
  const lw_node *node;
  const lw_access *access;

  /* ACCESSES rows of ACCESSES: whether the two, one of them a store, may
     touch one byte in the course of the nest.  */
  const unsigned char *conflict;

  /* It is one loop, whose headers start with whatever they hold in some trip.
     Its fast form may stop early, and hand back to the original.  */
  bool in_stretches;

  /* There is a loop around the guard, and the fast nest takes one value where
     the original chooses.  More may then be invariant in that loop.  */
  bool settles_choices;

  int address_width;
  int guard_width;  /* Of the widest arithmetic that a guard may use.  */
  int divide_width; /* The same for division, but by a power of two.  */
  bool pointers_never_wrap;

  int vector_bytes;      /* 0 if no loop will be vectorised.  */
  bool misorders_chains; /* See HAS_CHAIN in lw_body.  */
  bool shifts_lanes;     /* A lane can have a value from the lane before.  */

  /* Whether the compiler sees by itself how ACCESS advances in LEAF; for
     LW_NONE, whether it counts LEAF with no assumption.  It is slow to answer,
     so ask last.  */
  bool (*follows) (const void *compiler, int leaf, int access);
  const void *compiler;

  /* Whether its vectors may read too far in a stream of that STEP.  */
  bool (*overreads) (int64_t step);
} lw_nest;

static inline bool
lw_is_leaf (const lw_nest *nest, int loop)
{
  return nest->loop[loop].last == loop;
}

/* Whether INNER, which may be LW_NONE, is OUTER or lies inside it.  */
static inline bool
lw_contains (const lw_nest *nest, int outer, int inner)
{
  return inner >= outer && inner <= nest->loop[outer].last;
}

/* LOOP and the loops around it; none for LW_NONE.  */
static inline lw_loop_set
lw_path_to (const lw_nest *nest, int loop)
{
  lw_loop_set path = 0;
  for (; loop != LW_NONE; loop = nest->loop[loop].parent)
    path |= 1u << loop;
  return path;
}

/* The first leaf after LOOP, or LW_NONE.  */
static inline int
lw_next_leaf (const lw_nest *nest, int loop)
{
  while (++loop < nest->loops)
    if (lw_is_leaf (nest, loop))
      return loop;
  return LW_NONE;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): LEAF is a declarator.  */
#define LW_FOR_EACH_LEAF(leaf, nest)                                          \
  for (int leaf = lw_next_leaf (nest, LW_NONE); (leaf) != LW_NONE;            \
       (leaf) = lw_next_leaf (nest, leaf))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether LOOP has a parent, and no sibling.  */
static inline bool
lw_is_only_child (const lw_nest *nest, int loop)
{
  return loop > 0 && nest->loop[loop].parent == loop - 1
         && nest->loop[loop - 1].last == nest->loop[loop].last;
}

static inline bool
lw_has_one_exit (const lw_nest *nest, int loop)
{
  return nest->loop[loop].exits == 1;
}

static inline bool
lw_has_mode (const lw_nest *nest)
{
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].selects_mode)
      return true;
  return false;
}

/* Whether the value of NODE follows from those of its operands alone.  */
static inline bool
lw_is_pure (const lw_node *node)
{
  return node->operation <= LW_PARTS;
}

static inline bool
lw_is_access (const lw_node *node)
{
  return node->operation == LW_LOAD || node->operation == LW_STORE;
}

static inline const lw_node *
lw_access_node (const lw_nest *nest, int access)
{
  return &nest->node[nest->access[access].node];
}

static inline bool
lw_is_store (const lw_nest *nest, int access)
{
  return lw_access_node (nest, access)->operation == LW_STORE;
}

static inline bool
lw_conflict (const lw_nest *nest, int a, int b)
{
  return nest->conflict[a * nest->accesses + b];
}

#endif
