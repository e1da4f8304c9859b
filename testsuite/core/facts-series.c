/* Closed forms against every execution of small loops that sum polynomials,
   in types as wide as the counter's or wider, that may or may not wrap.  */

#include <limits.h>
#include <stdio.h>

#include "lib/facts/series.h"
#include "testsuite/core/facts-model.h"

enum
{
  WIDTH = 4,
  SHAPES = 7,
  HEADER = 2
};

static model m;
static lw_closed_form closed;
static int total, faults;

/* A term in the counter I and the parameter N, in the type T.  */
static int
add_term (int shape, type t, int i, int n, int inner_sum)
{
  if (shape == 6)
    return add_value (&m, LW_SSA_PRODUCT, t, inner_sum, i, NONE);
  if (shape == 5)
    return inner_sum;
  int term = add_sum (&m, t, i, -2, shape == 4 ? n : NONE, shape % 2);
  for (int power = shape % 4; power > 0; power--)
    term = add_value (&m, LW_SSA_PRODUCT, t, term, power == 3 ? n : i, NONE);
  return term;
}

/* Takes a digit in BASE off *NUMBER.  */
static int
digit (int *number, int base)
{
  int last = *number % base;
  *number /= base;
  return last;
}

/* Makes the loop with this NUMBER, or returns false if there is none.  */
static bool
make_function (int number)
{
  int kind = digit (&number, 3), shape = digit (&number, SHAPES);
  int step = (int[]){ 1, -1, 2, 3 }[digit (&number, 4)];
  lw_ssa_op op = (lw_ssa_op[]){ LW_SSA_LESS, LW_SSA_LESS_EQUAL,
                                LW_SSA_UNEQUAL }[digit (&number, 3)];
  type t = { WIDTH, kind > 0, kind > 1 };
  type sum = { (int[]){ 3, WIDTH, 9 }[digit (&number, 3)], kind == 1, false };
  type term = digit (&number, 2) ? t : sum;
  lw_big turns = (lw_big[]){ LW_BIG_LIMIT, 15, 16 }[digit (&number, 3)];

  start_model (&m);
  int lo = add_unknown (&m, t), n = add_unknown (&m, t);
  int zero = add_constant (&m, sum, 0);
  int guard
      = add_value (&m, op, truth, step > 0 ? lo : n, step > 0 ? n : lo, NONE);
  add_block (&m, 0, NONE, 0, NONE);
  add_block (&m, 1, 3, 1, 0);
  int i = add_phi (&m, t, lo, NONE), s = add_phi (&m, sum, zero, NONE);
  int inner = add_phi (&m, term, zero, NONE);
  total = add_sum (&m, sum, s, 1, add_term (shape, term, i, n, inner), 0);
  int next = add_sum (&m, t, i, 0, NONE, step);
  set_next (&m, i, next);
  set_next (&m, s, total);
  set_next (&m, inner, add_sum (&m, term, inner, 1, i, 0));
  int again = add_value (&m, op, truth, step > 0 ? next : n,
                         step > 0 ? n : next, NONE);
  add_block (&m, HEADER, NONE, HEADER, 0);
  add_block (&m, 0, HEADER, 0, NONE);
  branch (&m, 0, guard, 4, 1);
  branch (&m, 1, NONE, HEADER, NONE);
  branch (&m, HEADER, again, 4, 3);
  branch (&m, 3, NONE, HEADER, NONE);
  m.loop[m.ssa.loop_count++] = (lw_ssa_loop){ turns, HEADER, 1, 3, NONE, 1 };
  return number == 0;
}

static uint64_t
choose (int n, int k)
{
  return k == 0   ? 1
         : n == 0 ? 0
                  : choose (n - 1, k - 1) * (unsigned) n / (unsigned) k;
}

static void
observe (int block, const run *r)
{
  if (block != HEADER)
    return;
  int distance = r->value[closed.counter]
                 - r->value[lw_ssa_start (&m.ssa, closed.counter)];
  int mask = (1 << m.value[closed.counter].width) - 1;
  int turns = ((closed.step < 0 ? -distance : distance) & mask)
              / (int) lw_big_abs (closed.step);
  uint64_t sum = 0;
  for (int i = 0; i < closed.series.terms; i++)
    {
      const lw_series_term *term = &closed.series.term[i];
      uint64_t product = term->scale * choose (turns, term->degree);
      for (int j = 0; j < term->factors; j++)
        product *= (uint64_t) r->value[term->factor[j]];
      sum += product;
    }
  faults += wrap (&m.value[total], sum & 0xffff) != r->value[total];
}

int
main (void)
{
  int answers[LW_REFUSAL_COUNT] = { 0 };
  for (int number = 0; make_function (number); number++)
    {
      lw_prover *prover = lw_prover_new (&m.ssa, LONG_MAX);
      if (lw_series_degree (prover, 0, total) < 2)
        return printf ("loop %d: no series is found\n", number), 1;
      lw_refusal why = lw_close_series (prover, 0, HEADER, total, &closed);
      lw_prover_free (prover);
      answers[why]++;
      for (int input = 0; why == LW_ACCEPTED && input < 1 << 2 * WIDTH;
           input++)
        {
          run r = { { wrap (&m.value[0], input),
                      wrap (&m.value[1], input >> WIDTH) },
                    0 };
          run_model (&m, &r, observe);
        }
      if (faults)
        return printf ("loop %d: the closed form is wrong\n", number), 1;
    }
  printf ("closed %d sums; %d may wrap, and %d have no count\n",
          answers[LW_ACCEPTED], answers[LW_SERIES_WRAPS],
          answers[LW_SERIES_UNCOUNTED]);
  return answers[LW_ACCEPTED] < 2000 || !answers[LW_SERIES_WRAPS]
         || !answers[LW_SERIES_UNCOUNTED];
}
