/* The prover against small functions with 4-bit counters, on every input.

   For each pair of values in each block, the executions give the least
   difference.  The prover must not derive one more than that, which is the
   weakest false claim of its kind, and should often derive that much.  Every
   replacement and every bound that it proposes is checked too.  */

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/facts/users.h"
#include "testsuite/core/facts-model.h"

enum
{
  WIDTH = 4,
  FUNCTIONS = 240,
  WATCHED = 9 /* Values in each block.  */
};

static model m;
static unsigned long long state;

static int
below (int limit)
{
  state = state * 6364136223846793005u + 1442695040888963407u;
  return (int) ((state >> 33) % (unsigned) limit);
}

static int
one_of (int a, int b, int c)
{
  return (int[]){ a, b, c }[below (3)];
}

static int
add_comparison (int a, int b)
{
  lw_ssa_op op = LW_SSA_LESS + below (4);
  return below (2) ? add_value (&m, op, truth, a, b, NONE)
                   : add_value (&m, op, truth, b, a, NONE);
}

/* Any operation on A and B, which have the type T.  */
static int
add_operation (type t, int a, int b)
{
  type plain = { t.width, t.is_signed, false };
  lw_ssa_op op = LW_SSA_SUM + below (LW_SSA_SELECT - LW_SSA_SUM + 3);
  switch (op)
    {
    case LW_SSA_SUM:
      return add_sum (&m, t, a, below (5) - 2, b, below (5) - 2);
    case LW_SSA_DIVIDE_DOWN:
    case LW_SSA_DIVIDE_EXACT:
      return add_value (&m, op, t, a, add_constant (&m, t, 1 << below (3)),
                        NONE);
    case LW_SSA_ABS:
      return add_value (&m, op, t, a, NONE, NONE);
    case LW_SSA_SELECT:
      return add_value (&m, op, t, add_comparison (a, b), b, a);
    case LW_SSA_LESS:
      a = add_sum (&m, (type){ 3, below (2), false }, a, 0, NONE, 0);
      return add_sum (&m, plain, a, 0, NONE, 0);
    case LW_SSA_LESS_EQUAL:
      a = add_sum (&m, (type){ 6, below (2), false }, a, 0, NONE, 0);
      return add_sum (&m, plain, a, 1, b, below (3) - 1);
    default:
      if (below (2))
        b = add_constant (&m, t, wrap (&m.value[a], below (1 << WIDTH)));
      return add_value (&m, op, t, a, b, NONE);
    }
}

static int
add_loop_test (type t, lw_ssa_op op, int step, int i, int ahead, int n)
{
  if (ahead)
    i = add_sum (&m, t, i, 0, NONE, step);
  return step > 0 ? add_value (&m, op, truth, i, n, NONE)
                  : add_value (&m, op, truth, n, i, NONE);
}

/* The next value of J, a companion of the counter I.  */
static int
add_companion (type t, int i, int j, int n)
{
  int kind = below (7), step = below (5) - 2;
  if (kind < 2)
    return add_sum (&m, t, kind ? j : i, 0, NONE, step);
  if (kind == 2)
    return add_sum (&m, t, j, 1, n, 0);
  if (kind == 3)
    return add_operation (t, j, i);
  type plain = { t.width, t.is_signed, false };
  int other = add_sum (&m, plain, kind == 4 ? i : j, 0, NONE, step);
  return add_value (&m, LW_SSA_SELECT, t, add_unknown (&m, truth), other, j);
}

/* A rotated loop that may be skipped and may leave early.  It carries on from
 *I and *J, and leaves their last values there.  */
static void
add_loop (type t, int *i, int *j, int n)
{
  int step = one_of (1, 1 + below (4), -1 - below (2)), ahead = below (4) == 0;
  lw_ssa_op op = one_of (LW_SSA_LESS, LW_SSA_LESS_EQUAL, LW_SSA_UNEQUAL);
  int loop = m.ssa.loop_count++, entry = current_block (&m);
  int guard = below (5) ? add_loop_test (t, op, step, *i, ahead, n)
                        : add_comparison (*j, n);
  int preheader = add_block (&m, entry, NONE, entry, NONE);
  int header = add_block (&m, preheader, preheader + 3, preheader, loop);
  int now_i = add_phi (&m, t, *i, NONE), now_j = add_phi (&m, t, *j, NONE);
  int leave = below (3) ? add_unknown (&m, truth)
                        : add_comparison (now_j, one_of (now_i, n, *i));
  int body = add_block (&m, header, NONE, header, loop);
  int next_i = add_sum (&m, t, now_i, 0, NONE, step);
  int next_j = add_companion (t, now_i, now_j, n);
  int again = add_loop_test (t, op, step, below (5) ? next_i : now_i, ahead,
                             below (6) ? n : next_j);
  if (below (6) == 0)
    again = add_value (&m, one_of (LW_SSA_AND, LW_SSA_AND, LW_SSA_OR), truth,
                       again, add_comparison (next_j, n), NONE);
  int latch = add_block (&m, body, NONE, body, loop);
  int left = add_block (&m, header, body, header, NONE);
  int left_i = add_phi (&m, t, now_i, next_i);
  int left_j = add_phi (&m, t, now_j, next_j);
  add_comparison (add_operation (t, left_i, n), one_of (*i, n, left_j));
  if (below (3) == 0)
    {
      add_value (&m, LW_SSA_DIVIDE, t, left_i, n, NONE);
      add_value (&m, LW_SSA_REMAINDER, t, left_i, n, NONE);
    }
  else if (t.is_signed && below (3) == 0)
    add_value (&m, LW_SSA_ABS, t, left_i, NONE, NONE);
  int after = add_block (&m, entry, left, entry, NONE);
  *i = add_phi (&m, t, *i, left_i);
  *j = add_phi (&m, t, *j, left_j);

  set_next (&m, now_i, next_i);
  set_next (&m, now_j, next_j);
  branch (&m, entry, guard, after, preheader);
  branch (&m, preheader, NONE, header, NONE);
  branch (&m, header, leave, body, left);
  branch (&m, body, again, left, latch);
  branch (&m, latch, NONE, header, NONE);
  branch (&m, left, NONE, after, NONE);
  m.loop[loop] = (lw_ssa_loop){
    below (5) ? LW_BIG_LIMIT : below (18), header, preheader, latch, NONE, 2
  };
}

static void
make_function (int seed)
{
  state = (unsigned) seed * 0x9e3779b97f4a7c15u;
  start_model (&m);
  type t = { WIDTH, seed % 3 > 0, seed % 3 > 1 };
  int i = add_unknown (&m, t), n = add_unknown (&m, t);
  int zero = add_constant (&m, t, 0), j = one_of (i, n, zero);
  i = one_of (i, i, zero);
  if (below (4) == 0)
    n = add_operation (t, n, i);
  for (int loops = 1 + below (2); loops > 0; loops--)
    add_loop (t, &i, &j, n);
  add_value (&m, LW_SSA_AND + below (2), truth, add_comparison (i, n),
             add_comparison (add_operation (t, j, i), zero), NONE);
}

/* What the executions show of each block, and what the prover proposes.  */
static int watched[MAX_BLOCKS][WATCHED];
static int least[MAX_BLOCKS][WATCHED][WATCHED];
static lw_simpler simpler[MAX_VALUES];
static int bound[MAX_LOOPS];
static int faults;

/* The constant 0, the two parameters, and the latest values in BLOCK.  */
static void
choose_watched (int block)
{
  int count = 0;
  while (count < 3)
    watched[block][count] = count, count++;
  for (int above = block; above != NONE; above = m.block[above].dominator)
    {
      if (count < WATCHED && m.block[above].loop != NONE
          && m.loop[m.block[above].loop].header == above)
        watched[block][count++] = lw_turns (&m.ssa, m.block[above].loop);
      for (int v = m.ssa.value_count - 1; v >= 0 && count < WATCHED; v--)
        if (m.value[v].block == above && m.value[v].width > 1)
          watched[block][count++] = v;
    }
  while (count < WATCHED)
    watched[block][count++] = 0;
}

static int
replacement (int value, const run *r)
{
  const lw_ssa_value *v = &m.value[value];
  int a = r->value[v->operand[0]];
  int b = v->operand[1] == NONE ? 0 : r->value[v->operand[1]];
  switch (simpler[value].by)
    {
    case LW_BY_ZERO:
      return 0;
    case LW_BY_ONE:
      return 1;
    case LW_BY_SOURCE:
      return wrap (v, r->value[simpler[value].source]);
    case LW_BY_NEGATION:
      return wrap (v, -a);
    case LW_BY_COMPARISON:
      return a >= b;
    default:
      return a >= b ? a - b : a;
    }
}

static void
observe (int block, const run *r)
{
  for (int a = 0; a < WATCHED; a++)
    for (int b = 0; b < WATCHED; b++)
      {
        int gap = r->value[watched[block][a]] - r->value[watched[block][b]];
        if (gap < least[block][a][b])
          least[block][a][b] = gap;
      }
  for (int v = 0; v < m.ssa.value_count; v++)
    faults += m.value[v].block == block && simpler[v].by != LW_BY_NOTHING
              && replacement (v, r) != r->value[v];
  int loop = m.block[block].loop;
  faults += loop != NONE && bound[loop] >= 0
            && r->value[lw_turns (&m.ssa, loop)] > bound[loop];
}

static void
run_on_every_input (void)
{
  static const unsigned long long choices[]
      = { 0, 1, 2, 3, 4, 8, 0x40, 0x400, 0xaaaaaaaaaaaaaaaa, 0xaaab, 0x1aa };
  for (int block = 0; block < m.ssa.block_count; block++)
    {
      choose_watched (block);
      for (int i = 0; i < WATCHED * WATCHED; i++)
        least[block][i / WATCHED][i % WATCHED] = INT_MAX;
    }
  for (int input = 0; input < 1 << 2 * WIDTH; input++)
    for (size_t i = 0; i < sizeof choices / sizeof *choices; i++)
      {
        run r = { { wrap (&m.value[0], input),
                    wrap (&m.value[1], input >> WIDTH) },
                  choices[i] };
        run_model (&m, &r, observe);
      }
}

static int tight, derived, proposed[LW_BY_SUBTRACTION + 1], bounded;

static void
propose (lw_prover *prover)
{
  lw_reach *reach = lw_find_reach (prover);
  lw_users users = { prover, &m.ssa, reach, MAX_BLOCKS };
  for (int v = 0; v < m.ssa.value_count; v++)
    {
      simpler[v].by = LW_BY_NOTHING;
      if (reach[v].loop != NONE)
        simpler[v] = lw_simplify_user (&users, v);
      proposed[simpler[v].by]++;
    }
  for (int loop = 0; loop < m.ssa.loop_count; loop++)
    bounded += (bound[loop] = lw_bound_remainder (&users, loop)) >= 0;
  free (reach);
}

static void
check_claims (lw_prover *prover, int block)
{
  for (int i = 0; i < WATCHED * WATCHED; i++)
    {
      int a = i / WATCHED, b = i % WATCHED, gap = least[block][a][b];
      if (gap == INT_MAX || watched[block][a] == watched[block][b])
        continue;
      lw_claim claim = lw_claim_not_negative (
          lw_form_difference (watched[block][a], watched[block][b], -gap - 1));
      faults += lw_prove (prover, block, &claim);
      if (i % 4 != 0)
        continue;
      claim.form.constant++;
      lw_truth answer = lw_decide (prover, block, &claim);
      faults += answer == LW_NEVER;
      derived += answer == LW_ALWAYS;
      tight++;
      claim.relation = LW_IS_ZERO;
      faults += lw_disprove (prover, block, &claim);
    }
}

static bool
gives_up_without_work (void)
{
  make_function (0);
  lw_prover *prover = lw_prover_new (&m.ssa, 0);
  lw_claim plain = lw_claim_zero (lw_form_constant (0));
  bool right = lw_decide (prover, 0, &plain) == LW_NOT_KNOWN
               && lw_prover_gave_up (prover) && !lw_prover_gave_up (prover);
  lw_prover_free (prover);
  return right;
}

/* An argument asks for that many functions.  */
int
main (int argc, char **argv)
{
  long functions = argc > 1 ? strtol (argv[1], NULL, 10) : FUNCTIONS;
  for (int seed = 0; seed < functions; seed++)
    {
      make_function (seed);
      lw_prover *prover = lw_prover_new (&m.ssa, LONG_MAX);
      propose (prover);
      run_on_every_input ();
      for (int block = seed % 2; block < m.ssa.block_count; block += 2)
        check_claims (prover, block);
      lw_prover_free (prover);
      if (faults)
        return printf ("function %d: something false is derived\n", seed), 1;
    }
  printf ("derived %d of %d tight facts, and bounded %d loops\n", derived,
          tight, bounded);
  for (int by = 0; by <= LW_BY_SUBTRACTION; by++)
    if (!proposed[by])
      return printf ("replacement %d is never proposed\n", by), 1;
  return derived < tight * 0.75 || !bounded || !gives_up_without_work ();
}
