/* Specialising: a copy of a nest for each likely count of its inner loop.

     for (i = 0; i < n; i++)            if (channels == 2)
       for (c = 0; c < channels; c++)     for (i = 0; i < n; i++)
         *p++ *= gain[c];                   *p++ *= gain[0], *p++ *= gain[1];
                                        else
                                          the original

   The copy is the original with a constant in place of a value that has just
   been found equal to it.  */

#include "lib/nest/analyse/overlap.h"
#include "lib/unroll/unroll.h"

enum
{
  LEAF = 1
};

static void
add_variant (lw_variants *v, const lw_analysis *analysis, uint64_t trips)
{
  const lw_nest *nest = analysis->nest;
  lw_interval possible
      = lw_bounds_of (&analysis->guard.bounds, &analysis->count[LEAF].trips);
  uint64_t most = nest->loop[LEAF].most;
  if (trips < 2 || trips > LW_FEW_TRIPS || (most && trips > most)
      || (int64_t) trips < possible.low || (int64_t) trips > possible.high
      || v->count == LW_MAX_VARIANTS)
    return;
  for (int i = 0; i < v->count; i++)
    if (v->trips[i] == (int) trips)
      return;
  v->trips[v->count++] = (int) trips;
  v->growth += LW_TEST_COST + nest->loop[0].size
               + (int) trips * lw_unrolled_size (analysis, LEAF);
}

/* The size of the smallest elements that the nest walks over as frames, with
   one for each trip of the leaf; or 0.  Rows of an image are walked over like
   that too, but there nothing belongs to a column alone.  */
static int64_t
interleaved_size (const lw_analysis *analysis)
{
  const lw_nest *nest = analysis->nest;
  int64_t size = 0;
  bool by_column = false, by_frame = false;
  for (int a = 0; a < nest->accesses; a++)
    {
      if (lw_access_node (nest, a)->loop == LW_NONE
          || !lw_has_range (analysis, a))
        continue;
      lw_poly step = lw_stride (lw_address_of (analysis, a), LEAF);
      lw_poly row = lw_stride (lw_address_of (analysis, a), 0);
      lw_poly frame = lw_poly_multiply (step, analysis->count[LEAF].trips);
      if (!lw_poly_is_constant (&step))
        continue;
      by_column |= step.terms && !row.terms;
      by_frame |= !step.terms && lw_poly_is_constant (&row) && row.terms;
      if (step.terms && lw_poly_equal (&row, &frame)
          && (!size || nest->access[a].size < size))
        size = nest->access[a].size;
    }
  return by_column || by_frame ? size : 0;
}

lw_variants
lw_choose_variants (const lw_analysis *analysis, uint32_t tested,
                    const lw_policy *policy)
{
  const lw_loop *leaf = &analysis->nest->loop[LEAF];
  lw_variants v = { LW_ACCEPTED, 0, { 0 }, 0 };

  /* A record or a hint overrules every guess.  */
  if (policy->hints.warmth)
    for (int i = 0; i < LW_LIKELY_VALUES; i++)
      add_variant (&v, analysis, policy->hints.count[i]);
  else if (leaf->likely)
    add_variant (&v, analysis, leaf->likely);
  else
    {
      for (int trips = 0; trips <= LW_FEW_TRIPS; trips++)
        if (tested >> trips & 1)
          add_variant (&v, analysis, trips);

      /* Sound is mostly stereo, and a pixel has three or four bytes.  */
      int64_t size = v.count ? 0 : interleaved_size (analysis);
      if (size)
        add_variant (&v, analysis, size == 1 ? 3 : 2);
      if (size == 1)
        add_variant (&v, analysis, 4);
      if (!v.count)
        add_variant (&v, analysis, leaf->most);
    }

  if (v.count && v.growth > policy->growth)
    v.why = LW_COST_GROWTH;
  else if (policy->use_cost_model && v.growth > LW_VARIANT_GROWTH * v.count)
    v.why = LW_UNROLL_LARGE;
  v.count = v.why ? 0 : v.count;
  return v;
}
