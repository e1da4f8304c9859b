/* Complete unrolling of a short loop.

     for (i = 0; i < n; i++)          for (i = 0; i < n; i++)
       for (s = 0; s < 2; s++)          {
         x[i] = state[s] += x[i];         x[i] = state[0] += x[i];
                                          x[i] = state[1] += x[i];
                                        }

   The loop around it becomes a leaf, in which state[0] and state[1] can be
   cells and the trips can share vectors.  A loop that only has a small limit,
   such as the size of an array, keeps its exit test in each copy.  */

#include "lib/nest/analyse/overlap.h"
#include "lib/unroll/unroll.h"

int
lw_unrolled_size (const lw_analysis *analysis, int leaf)
{
  const lw_nest *nest = analysis->nest;
  int size = 0;
  for (int n = 0; n < nest->nodes; n++)
    if (analysis->kept[n] && nest->node[n].loop == leaf)
      switch (nest->node[n].operation)
        {
        case LW_CONVERT:
        case LW_PARTS:
        case LW_HEADER:
        case LW_MERGE:
        case LW_RESULT:
          break;
        case LW_BRANCH:
        case LW_EXIT_TEST:
          size += LW_TEST_COST;
          break;
        default:
          size++;
        }
  return size;
}

/* Whether a store may meet another access at a distance that is not known.  */
static bool
needs_overlap_test (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  int64_t offset;
  for (int a = 0; a < nest->accesses; a++)
    for (int b = 0; b < a; b++)
      if (lw_conflict (nest, a, b)
          && !lw_fixed_offset (analysis, a, b, &offset))
        return true;
  return false;
}

bool
lw_has_wrong_vectors (const lw_analysis *analysis)
{
  const lw_body *body = &analysis->body[0];
  return body->has_chain || body->overreads;
}

bool
lw_is_safe_as_it_is (const lw_analysis *analysis)
{
  const lw_body *body = &analysis->body[0];
  return !body->stays_scalar && !body->has_chain
         && !needs_overlap_test (analysis);
}

/* Whether the loop does better as it is: the vectoriser takes it with no test,
   or it is long enough to repay one.  */
static bool
is_left_to_vectoriser (const lw_analysis *analysis, int trips)
{
  const lw_body *body = &analysis->body[0];
  int lanes = body->ordered_sums ? 0 : body->lanes;
  if (body->is_library_call && trips > LW_FEW_TRIPS)
    return true;
  if (!lanes || trips < LW_FEWEST_TRIPS)
    return false;
  return trips >= 2 * lanes
         || (!needs_overlap_test (analysis)
             && (trips == lanes || 2 * trips == lanes));
}

/* The accesses that move by a constant, and so will be at fixed offsets.  */
static int
indexed_accesses (const lw_analysis *analysis)
{
  int count = 0;
  for (int a = 0; a < analysis->nest->accesses; a++)
    {
      lw_poly stride = lw_stride (lw_address_of (analysis, a), 0);
      count += lw_is_in_memory (analysis, a, 0) && stride.terms == 1
               && lw_poly_is_constant (&stride);
    }
  return count;
}

/* The statements that only work out an index from the counter, and are no
   recurrences: a clamp, for one.  In a copy they are a loop further out.  */
static int
index_functions (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  bool is_data[LW_MAX_NODES];
  int count = 0;
  for (int n = 0; n < nest->nodes; n++)
    {
      const lw_node *node = &nest->node[n];
      is_data[n] = analysis->kept[n] && node->operation != LW_MERGE
                   && node->operation != LW_BRANCH && !lw_is_pure (node);
      for (int i = 0; i < node->operands && analysis->kept[n]; i++)
        is_data[n] = is_data[n] || is_data[node->operand[i]];
      count += analysis->kept[n] && !is_data[n] && node->loop == 0
               && (node->operation == LW_BRANCH
                   || node->operation == LW_FUNCTION);
    }
  return count;
}

static lw_refusal
judge (const lw_analysis *analysis, const lw_unrolling *u, lw_heat heat,
       const lw_policy *policy)
{
  if (u->growth > policy->growth)
    return LW_COST_GROWTH;
  if (!policy->use_cost_model)
    return LW_ACCEPTED;
  if (u->exact && is_left_to_vectoriser (analysis, u->trips))
    return LW_UNROLL_VECTORS;
  if (heat != LW_REPEATED)
    return LW_UNROLL_ONCE;

  /* Beyond a few trips the counter costs little, and only lanes are a reason.
   */
  if (u->trips > LW_FEW_TRIPS && !analysis->body[0].lanes)
    return LW_UNROLL_LARGE;

  /* A copy saves its share of the counter and the test, or only the counter,
     and the index of each access.  */
  int saved = (u->exact ? LW_TEST_COST : 0) + 1 + indexed_accesses (analysis)
              + index_functions (analysis);
  return u->growth > LW_UNROLL_GROWTH
                 || u->growth > saved * u->trips * LW_UNROLL_GROWTH_PER_GAIN
             ? LW_UNROLL_LARGE
             : LW_ACCEPTED;
}

lw_unrolling
lw_choose_unrolling (const lw_analysis *analysis, lw_heat heat,
                     const lw_policy *policy)
{
  const lw_loop *loop = &analysis->nest->loop[0];
  const lw_poly *count = &analysis->count[0].trips;
  lw_unrolling u = { .exact = lw_poly_is_constant (count) };
  uint64_t most = loop->most;
  if (u.exact && (uint64_t) lw_poly_constant_term (count) < most)
    most = (uint64_t) lw_poly_constant_term (count);
  if (most < 2 || most > (u.exact ? LW_LONG_LOOP : LW_FEW_TRIPS))
    return (lw_unrolling){ .why = LW_COST_NO_GAIN };
  u.trips = (int) most;

  int size = lw_unrolled_size (analysis, 0) + (u.exact ? 0 : LW_TEST_COST);
  u.growth = size * u.trips > loop->size ? size * u.trips - loop->size : 0;
  u.why = judge (analysis, &u, heat, policy);
  return u;
}
