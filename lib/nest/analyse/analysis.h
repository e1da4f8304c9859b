/* What a nest computes, as polynomials in its trip counters.

   The symbol LW_TRIP + K counts the finished iterations of loop K.  A value
   that is linear in these is a recurrence, base + sum of stride * trip, whose
   base and strides are polynomials over the other symbols, all invariant.

   The analysis takes for granted whatever makes a value such a recurrence:
   that an index does not wrap, that no store reaches a reloaded bound.  It
   then demands each of those things of the guard.  When one is refused, it is
   given up and the analysis starts again, so the last round rests on the guard
   alone.
*/

#ifndef LW_ANALYSIS_H
#define LW_ANALYSIS_H

#include "lib/nest/model/guard.h"
#include "lib/refusal.h"

enum
{
  LW_TRIP = 1,
  LW_QUOTIENT = LW_TRIP + LW_MAX_LOOPS,    /* + loop: see lw_count.  */
  LW_STRETCH = LW_QUOTIENT + LW_MAX_LOOPS, /* See lw_stretch.  */

  /* + node: the node's value; for LW_CONVERT, that of its operand; for
     LW_LOAD, what the location holds when the nest is entered; for LW_BRANCH,
     1 if its comparison holds and else 0.  */
  LW_NODE_SYMBOL,

  LW_MAX_LIMITS = 8,
  LW_MAX_PERIOD = 16
};
static_assert (LW_NODE_SYMBOL + LW_MAX_NODES <= LW_MAX_SYMBOLS,
               "each node needs a symbol");

typedef struct lw_value
{
  lw_poly poly; /* Equals the value modulo its width, or is unknown.  */
  bool exact;   /* Equals it outright.  */
  bool assumed; /* It extends a value that is taken not to wrap.  */
} lw_value;

/* A guess at how a value advances with one loop, and its trial.  */
typedef struct lw_induction
{
  lw_poly stride;
  lw_value start; /* At the top of an iteration.  */
  bool inexact, doubted, failed;
} lw_induction;

typedef struct lw_count
{
  int test;      /* The node that it comes from, or LW_NONE.  */
  bool by_niter; /* The formula is the compiler's.  */

  /* How often the loop's header runs if only that test ends it; and how often
     the fast loop's does, which is less only in a stretch.  */
  lw_poly whole, trips;

  /* The loop's quotient symbol is (DISTANCE mod 2**WIDTH) / STEP.  */
  lw_poly distance;
  int width;
  int64_t step;
  int passed; /* WHOLE is that quotient, plus 1, plus this.  */

  /* TRIPS modulo 2**WIDTH, without that symbol; or unknown.  */
  lw_poly modular;
} lw_count;

/* (DISTANCE mod 2**WIDTH) / STEP.  */
typedef struct lw_limit
{
  lw_poly distance;
  int width;
  int64_t step;
} lw_limit;

/* A border that holds from some trip on: one that is GAP / STEP away, where
   GAP is a signed number of WIDTH bits.  */
typedef struct lw_wait
{
  lw_poly gap;
  int width;
  int64_t step;
} lw_wait;

/* The symbol LW_STRETCH is the least of the limits and of the loop's whole
   count less 1, if it has one.  The fast loop runs one trip more than that. */
typedef struct lw_stretch
{
  int borders, limits;
  lw_limit limit[LW_MAX_LIMITS];
  lw_wait wait; /* The first that may be far off; its STEP is 0 if none is.  */
  bool spans_zero; /* One unsigned test stands for a border at each end.  */
  bool has_ring;   /* A border may come again and again.  */
  int64_t period;  /* About how soon at the latest, if a constant tells.  */
} lw_stretch;

/* A location that lives in a register while the loop SCOPE runs.  */
typedef struct lw_cell
{
  int first; /* Its first access.  */
  int scope;
  int store; /* One that is certain to run, or LW_NONE.  */
  lw_value content;
} lw_cell;

/* A refusal, and the node that it is about or LW_NONE.  */
typedef struct lw_verdict
{
  lw_refusal why;
  int culprit;
} lw_verdict;

/* In one trip, an access stays within the SIZE bytes from START.  Its address
   is that polynomial plus a bounded part, which is 0 in most.  */
typedef struct lw_footprint
{
  lw_poly start; /* Unknown if there is no such bound.  */
  int64_t size;
} lw_footprint;

/* What the body of a leaf is like, once the guard holds.  */
typedef struct lw_body
{
  /* Trips per vector, but for dependences through memory; or 0, and why.  */
  int lanes;
  lw_verdict scalar;

  /* The trips that have to be independent.  The vectoriser asks that of as
     many periods as a vector has lanes, even where it will take fewer.  */
  int side_by_side;

  int period; /* If not 0, it has LANES only if unrolled so many times.  */
  int group;  /* Lanes that one trip fills by itself; or 0.  */
  int ordered_sums; /* Carried sums that may not be regrouped.  */

  bool reduces;    /* It carries a value from trip to trip.  */
  int interleave;  /* The most elements by which a stream advances.  */
  bool misaligned; /* The compiler can see a stream start inside a vector.  */

  /* The user's '#pragma GCC ivdep' may be passed on.  The compiler takes it to
     hold within a trip too, where it reorders the accesses of a group.  */
  bool keeps_ivdep;

  /* An ordered sum gets several terms in a trip, and the compiler's loop
     vectoriser might swap them.  */
  bool has_chain;

  bool stays_scalar;    /* The compiler's vectors for it would be wrong.  */
  bool overreads;       /* That is so as they would read past a stream.  */
  bool is_library_call; /* It does only what memset and memcpy do.  */

  /* Every row stores to the same elements, and meets what the others stored
     only in the same trip.  */
  bool rows_share_stores;
} lw_body;

/* Whether the guard tests the first run of a load: see clearing.c.  */
typedef enum lw_clearing
{
  LW_UNTRIED,
  LW_CLEARED,
  LW_UNCLEARABLE
} lw_clearing;

typedef struct lw_analysis
{
  lw_guard guard;
  lw_value value[LW_MAX_NODES];
  lw_count count[LW_MAX_LOOPS];
  lw_stretch stretch;
  lw_cell cell[LW_MAX_ACCESSES];
  const lw_nest *nest;
  int cells, cell_of[LW_MAX_ACCESSES];
  lw_footprint footprint[LW_MAX_ACCESSES];
  lw_body body[LW_MAX_LOOPS];

  /* Whether the nest is counted, though it may be refused all the same.  */
  bool understood;
  bool settled;                  /* Its last round has run to the end.  */
  bool unit_strides, unit_steps; /* As in lw_allowed.  */

  /* The nodes that a fast nest still has to run, and the loops with which each
     node varies.  */
  bool kept[LW_MAX_NODES];
  lw_loop_set varies[LW_MAX_NODES];
  bool periodic[LW_MAX_NODES]; /* It repeats with the period of its leaf.  */
  uint8_t cycle[LW_MAX_NODES]; /* Of a header: what it stays below; or 0.  */
  bool is_ordered_sum[LW_MAX_NODES]; /* Set for the kept nodes of leaves.  */

  /* Whether the node's first value can be computed ahead of the nest, with no
     assumption, by running what it depends on.  */
  bool foreseeable[LW_MAX_NODES];

  /* For each node, the stage from which the program is certain to run it; to
     branch on it or make an address of it; and to have initialised it.  */
  int reached_from[LW_MAX_NODES], used_from[LW_MAX_NODES];
  int defined_from[LW_MAX_NODES];
  int unset[LW_MAX_NODES]; /* 1 if a variable with no value may reach it.  */

  /* For the first access of a cell: an input that it is taken to hold.  */
  int holds[LW_MAX_ACCESSES];
  lw_clearing clearing[LW_MAX_ACCESSES];

  /* What has been given up, and the first reason for each kind.  */
  bool left_narrow[LW_MAX_NODES], left_in_memory[LW_MAX_ACCESSES];
  bool left_in_place[LW_MAX_NODES], may_be_border[LW_MAX_NODES];
  bool niter_unusable[LW_MAX_LOOPS], choices_unknown;
  lw_verdict widen, alias;

  lw_induction header[LW_MAX_NODES];
  lw_induction carried[LW_MAX_LOOPS][LW_MAX_ACCESSES];
} lw_analysis;

/* What an analysis may take for granted, if the guard can test it.  */
typedef struct lw_allowed
{
  bool tests, widen, alias, bounds, periods;
  bool unlikely_tests;              /* Also those that will mostly fail.  */
  int units, unit[LW_MAX_OPERANDS]; /* Symbols that are taken to be 1,  */
  int excess[LW_MAX_OPERANDS];      /* plus this.  */
  bool unit_strides, unit_steps; /* Those are strides, or steps of counters. */
} lw_allowed;

/* Fills ANALYSIS for NEST.  If it is accepted, then whenever the guard holds,
   every value, count and cell in it is right.  */
lw_verdict lw_analyse (lw_analysis *analysis, const lw_nest *nest,
                       const lw_allowed *allowed);

static inline lw_verdict
lw_verdict_on (lw_refusal why, int culprit)
{
  return (lw_verdict){ why, culprit };
}

static inline const lw_poly *
lw_poly_of (const lw_analysis *analysis, int node)
{
  return &analysis->value[node].poly;
}

static inline bool
lw_is_recurrence (const lw_analysis *analysis, int node)
{
  return lw_poly_known (lw_poly_of (analysis, node));
}

static inline const lw_poly *
lw_address_of (const lw_analysis *analysis, int access)
{
  return lw_poly_of (
      analysis,
      lw_access_node (analysis->nest, access)->operand[LW_ADDRESS_OPERAND]);
}

/* Whether P, the value of a node in LOOP or on the way to it, changes with
   LOOP or one inside it.  */
static inline bool
lw_varies_from (const lw_poly *p, int loop)
{
  return lw_poly_mentions (p, LW_TRIP + loop, LW_QUOTIENT - 1);
}

static inline bool
lw_is_invariant (const lw_poly *p)
{
  return lw_poly_known (p) && !lw_varies_from (p, 0);
}

/* P in the first trip of every loop, and what the trips add to that.  */
static inline lw_poly
lw_at_start (const lw_poly *p)
{
  return lw_poly_without (p, LW_TRIP, LW_QUOTIENT - 1);
}

static inline lw_poly
lw_advance (const lw_poly *p)
{
  return lw_poly_with (p, LW_TRIP, LW_QUOTIENT - 1);
}

static inline lw_poly
lw_stride (const lw_poly *p, int loop)
{
  return lw_poly_factor_of (p, LW_TRIP + loop);
}

/* Whether a symbol for NODE can be computed from its operand INDEX.  That of a
   function which advances is its value in the first trip.  */
static inline bool
lw_has_symbol_operand (const lw_analysis *analysis, const lw_node *node,
                       int index)
{
  const lw_poly *p = lw_poly_of (analysis, node->operand[index]);
  return node->function != LW_OPAQUE ? lw_poly_known (p) : lw_is_invariant (p);
}

/* Whether what the compiler knows of node N is true whenever the guard holds.
 */
static inline bool
lw_is_used (const lw_analysis *analysis, int n)
{
  return analysis->used_from[n] != LW_NEVER;
}

/* The symbol of the pointer that ADDRESS is an offset from, or 0.  */
int lw_base_of (const lw_analysis *analysis, const lw_poly *address);

/* Whether ADDRESS is the symbol BASE plus terms with no pointer, as the value
   of every pointer has to be.  */
bool lw_is_offset_from (const lw_analysis *analysis, const lw_poly *address,
                        int base);

/* Whether the SIZE bytes at ADDRESS are at a fixed place in or near a known
   object, and not all inside it.  */
bool lw_overruns_object (const lw_analysis *analysis, const lw_poly *address,
                         int64_t size);

/* The cell that the load or store NODE belongs to, or null.  */
static inline const lw_cell *
lw_cell_of (const lw_analysis *analysis, int node)
{
  int cell = analysis->cell_of[analysis->nest->node[node].access];
  return cell == LW_NONE ? 0 : &analysis->cell[cell];
}

/* Whether LOOP itself makes ACCESS in the fast nest, and not to a cell.  */
static inline bool
lw_is_in_memory (const lw_analysis *analysis, int access, int loop)
{
  return analysis->kept[analysis->nest->access[access].node]
         && analysis->cell_of[access] == LW_NONE
         && lw_access_node (analysis->nest, access)->loop == loop;
}

/* The parts of the analysis, in the files of the same names.  */

/* recurrence.c: finds the values, the counts and the cells whose scope is the
   whole nest.  The FIRST call starts from nothing and decides what is
   foreseeable; a later one only sharpens it with what the guard has learned.
 */
void lw_find_recurrences (lw_analysis *analysis, bool first);

/* speculation.c: fills REACHED_FROM and USED_FROM.  */
void lw_find_certain_uses (lw_analysis *analysis);

/* speculation.c: finds the stage at which each symbol is ready.  Call it after
   lw_find_recurrences, with the same FIRST.  */
void lw_find_ready_symbols (lw_analysis *analysis, bool first);

/* clearing.c: whether the first run of the access LOAD may read what the nest
   has stored.  */
bool lw_is_behind_store (const lw_analysis *analysis, int load);

/* clearing.c: a quick look at whether there is anything to clear.  */
bool lw_may_need_clearing (const lw_analysis *analysis);

/* clearing.c: clears the loads that keep a guard from later ones.  Returns
   whether there was any.  */
bool lw_clear_loads (lw_analysis *analysis);

/* clearing.c: whether node N is such a load; and asks the guard for its tests.
 */
bool lw_is_cleared (const lw_analysis *analysis, int n);
bool lw_demand_cleared (lw_analysis *analysis, int n);

/* count.c: derives the count of LOOP from the values as they stand.  */
void lw_derive_count (lw_analysis *analysis, int loop);

/* count.c: asks the guard for what makes that count right.  */
lw_refusal lw_demand_count (lw_analysis *analysis, int loop);

/* counter.c: a symbol by which the counter of an exit of LOOP advances, or 0.
 */
int lw_symbolic_step (const lw_analysis *analysis, int loop);

/* counter.c: asks the guard that the comparison NODE holds throughout.  */
bool lw_demand_comparison (lw_analysis *analysis, int node);

/* check.c: whether node N is a check: an entry test of recurrences whose
   answer may change from trip to trip.  */
bool lw_is_check (const lw_analysis *analysis, int n);

/* check.c: how many there are at LOOP and inside it.  */
int lw_checks_from (const lw_analysis *analysis, int loop);

/* Those that the guard answers for the whole nest, and that are no borders. */
static inline int
lw_dropped_checks (const lw_analysis *analysis)
{
  return analysis->nest->in_stretches ? 0 : lw_checks_from (analysis, 0);
}

/* check.c: whether a guard can make the check N as the first trip does.  */
bool lw_has_first_check (const lw_analysis *analysis, int n);

/* check.c: asks the guard that such a check holds in the first trip.  What the
   guard reads next may be safe only then.  */
bool lw_demand_first_check (lw_analysis *analysis, int n);

/* check.c: asks that it holds in every trip, once the counts are known.  */
bool lw_demand_check (lw_analysis *analysis, int n);

/* stretch.c: fills MAY_BE_BORDER with the functions that are worth a try.  */
void lw_choose_borders (lw_analysis *analysis);

/* stretch.c: the value of such a function, N, in a stretch.  */
lw_value lw_border_value (const lw_analysis *analysis, int n);

/* stretch.c: whether node N, a function or an entry test, ends a stretch.  */
bool lw_is_border (const lw_analysis *analysis, int n);

/* stretch.c: whether the header N is taken to keep its first value, because
   each trip gives it one that is invariant.  The second asks the guard that
   these are equal, and returns false if it gave up one.  */
bool lw_is_steady (const lw_analysis *analysis, int n);
bool lw_demand_steady_headers (lw_analysis *analysis);

/* stretch.c: start; then ask the guard for each border N, in their order; and
   end once the count is known to be right.  */
void lw_start_stretch (lw_analysis *analysis);
bool lw_demand_border (lw_analysis *analysis, int n);
bool lw_end_stretch (lw_analysis *analysis);

/* extent.c: the least value of P over all trips, and how far above that its
   greatest lies.  May ask GUARD for the sign of a stride.  */
bool lw_extent (const lw_analysis *analysis, lw_guard *guard, const lw_poly *p,
                lw_poly *least, lw_poly *span);

/* extent.c: the same over only the trips that reach NODE.  If there are none,
   the results mean nothing.  */
bool lw_extent_at (const lw_analysis *analysis, lw_guard *guard, int node,
                   const lw_poly *p, lw_poly *least, lw_poly *span);

/* recurrence.c: whether the merge N is a recurrence only because an invariant
   branch chooses between two, as after 'if (alpha) *p++ = a'.  */
bool lw_is_choice (const lw_analysis *analysis, int n);

/* widen.c: whether an operand of the node TEST is a recurrence only as long
   as an index does not wrap, or a store keeps clear of a cell.  */
bool lw_rests_on_guard (const lw_analysis *analysis, int test);

/* footprint.c: fills FOOTPRINT.  */
void lw_find_footprints (lw_analysis *analysis);

/* kept.c: fills KEPT and VARIES.  Refuses a nest whose kept nodes cannot stay
   where they are.  */
lw_verdict lw_find_kept (lw_analysis *analysis);

/* kept.c: the operands that the kept node N needs at run time, as a mask.  */
unsigned lw_needed_operands (const lw_analysis *analysis, int n);

/* kept.c: whether N is a tally that every trip of the nest makes alike, so
   that one ahead of the nest can stand for all.  */
bool lw_is_tallied_ahead (const lw_analysis *analysis, int n);

/* kept.c: whether what CELL holds on entry is ever used.  */
bool lw_needs_load (const lw_analysis *analysis, int cell);

/* vectors.c: fills BODY for LEAF.  */
void lw_describe_body (lw_analysis *analysis, int leaf,
                       const lw_allowed *allowed);

/* period.c: if node N is a remainder or a mask that has at most LW_MAX_PERIOD
   values, how many; otherwise 0.  */
int lw_short_modulus (const lw_nest *nest, int n);

/* period.c: fills CYCLE, and asks the guard for what makes it right.  */
void lw_demand_cycles (lw_analysis *analysis, const lw_allowed *allowed);

/* period.c: sets PERIODIC for the nodes of LEAF, and returns their common
   period; or 0 if there is no short one.  */
int lw_find_period (lw_analysis *analysis, int leaf);

/* period.c: whether that period still holds once the loops from TOP to LEAF
   are one.  */
bool lw_period_spans_rows (const lw_analysis *analysis, int top, int leaf);

int lw_least_common_multiple (int a, int b);

/* groups.c: whether all trips of LOOP, apart from its inner loops, run the
   same loads, stores and computations and then its one exit.  */
bool lw_is_straight (const lw_analysis *analysis, int loop);

/* groups.c: whether LEAF multiplies integers of 64 bits.  Vectors piece that
   together from halves, which the SLP vectoriser takes to be cheap.  */
bool lw_has_wide_product (const lw_analysis *analysis, int leaf);

/* groups.c: whether LEAF loads whole records of FIELDS, and stores whole
   records of like results.  */
bool lw_treats_fields_alike (const lw_analysis *analysis, int leaf,
                             int fields);

/* groups.c: the sets of accesses of LEAF that lie at constant distances from
   each other.  Each needs a pointer of its own.  */
int lw_count_streams (const lw_analysis *analysis, int leaf);

/* groups.c: the pairs of stores of LEAF that may meet, at a distance that is
   not constant.  Loop distribution makes a test for each, and sets no limit.
 */
int lw_count_store_pairs (const lw_analysis *analysis, int leaf);

/* period.c: whether unrolling LEAF by its period lets the compiler run early
   what it takes to be harmless, and is not.  */
bool lw_period_exposes_a_fault (const lw_analysis *analysis, int leaf);

/* groups.c: the GROUP of LEAF, the rest of whose body is described.  */
int lw_count_group (const lw_analysis *analysis, int leaf);

/* Each of the rest returns false if it gave something up.  */

/* speculation.c  */
bool lw_keep_doubtful_values_in_place (lw_analysis *analysis);

/* widen.c  */
bool lw_keep_useful_extensions (lw_analysis *analysis,
                                const lw_allowed *allowed);
bool lw_demand_no_wrap (lw_analysis *analysis);

/* cell.c  */
bool lw_settle_cells (lw_analysis *analysis);
bool lw_demand_private_cells (lw_analysis *analysis);

#endif
