#include "lib/nest/analyse/overlap.h"

enum
{
  /* A wider gap may hold a buffer that another pointer walks.  */
  MAX_GAP = 64,
  MAX_OFFSET = 1 << 24
};

bool
lw_is_new_pair (lw_pairs *pairs, int g, int h)
{
  bool missing = !(pairs->bits[g][h / 8] >> h % 8 & 1);
  pairs->bits[g][h / 8] |= 1 << h % 8;
  pairs->bits[h][g / 8] |= 1 << g % 8;
  return missing;
}

bool
lw_has_range (const lw_analysis *analysis, int access)
{
  int64_t size = analysis->nest->access[access].size;
  return size > 0 && size < MAX_OFFSET
         && lw_poly_known (lw_address_of (analysis, access));
}

bool
lw_has_footprint (const lw_analysis *analysis, int access)
{
  const lw_footprint *footprint = &analysis->footprint[access];
  return footprint->size > 0 && footprint->size < MAX_OFFSET
         && lw_poly_known (&footprint->start);
}

static bool
constant_gap (const lw_nest *nest, const lw_poly *a, const lw_poly *b,
              int64_t *offset)
{
  lw_poly gap
      = lw_poly_reduce (lw_poly_add_scaled (a, -1, b), nest->address_width);
  *offset = lw_poly_constant_term (&gap);
  return lw_poly_is_constant (&gap) && *offset > -MAX_OFFSET
         && *offset < MAX_OFFSET;
}

bool
lw_fixed_offset (const lw_analysis *analysis, int a, int b, int64_t *offset)
{
  return constant_gap (analysis->nest, lw_address_of (analysis, a),
                       lw_address_of (analysis, b), offset);
}

bool
lw_footprint_offset (const lw_analysis *analysis, int a, int b,
                     int64_t *offset)
{
  return constant_gap (analysis->nest, &analysis->footprint[a].start,
                       &analysis->footprint[b].start, offset);
}

static bool
join (const lw_analysis *analysis, lw_group *group, int access)
{
  int64_t low;
  if (!lw_footprint_offset (analysis, access, group->anchor, &low))
    return false;
  int64_t high = low + analysis->footprint[access].size;
  if (low > group->high + MAX_GAP || high < group->low - MAX_GAP)
    return false;
  group->low = low < group->low ? low : group->low;
  group->high = high > group->high ? high : group->high;
  return true;
}

void
lw_form_groups (const lw_analysis *analysis, const int *class_of,
                lw_groups *groups)
{
  groups->groups = 0;
  for (int a = 0; a < analysis->nest->accesses; a++)
    {
      groups->group_of[a] = LW_NONE;
      if (class_of[a] == LW_NONE || !lw_has_footprint (analysis, a))
        continue;
      int g = 0;
      while (g < groups->groups
             && (class_of[groups->group[g].anchor] != class_of[a]
                 || !join (analysis, &groups->group[g], a)))
        g++;
      if (g == groups->groups)
        groups->group[groups->groups++]
            = (lw_group){ a, 0, analysis->footprint[a].size };
      groups->group_of[a] = g;
    }
}

lw_poly
lw_group_start (const lw_analysis *analysis, const lw_group *group)
{
  return lw_poly_offset (analysis->footprint[group->anchor].start, group->low);
}

bool
lw_demand_disjoint (const lw_analysis *analysis, lw_guard *guard,
                    const lw_group *a, const lw_group *b, int scope)
{
  const lw_group *group[] = { a, b };
  lw_poly start[]
      = { lw_group_start (analysis, a), lw_group_start (analysis, b) };

  /* An outer loop that moves both alike does not bring them closer.  */
  bool rows_differ = false;
  for (int loop = 0; loop < scope; loop++)
    {
      lw_poly ours = lw_stride (&start[0], loop);
      lw_poly theirs = lw_stride (&start[1], loop);
      if (!lw_poly_equal (&ours, &theirs))
        rows_differ = true;
      else
        for (int i = 0; i < 2; i++)
          start[i]
              = lw_poly_without (&start[i], LW_TRIP + loop, LW_TRIP + loop);
    }

  lw_poly least[2], size[2];
  for (int i = 0; i < 2; i++)
    {
      if (!lw_extent (analysis, guard, &start[i], &least[i], &size[i]))
        return false;
      size[i] = lw_poly_offset (size[i], group[i]->high - group[i]->low);
      if (!lw_demand_modest (guard, size[i], LW_FOR_ARITHMETIC))
        return false;
    }

  /* Rows of one array interleave, so a test over all of them would fail.  */
  bool proofs_only = guard->proofs_only;
  guard->proofs_only |= rows_differ
                        && lw_base_of (analysis, &start[0])
                               == lw_base_of (analysis, &start[1]);
  const lw_access *access = analysis->nest->access;
  bool apart
      = lw_demand_apart (guard, lw_poly_subtract (least[0], least[1]),
                         lw_poly_scale (size[0], -1), size[1],
                         access[a->anchor].node, access[b->anchor].node);
  guard->proofs_only = proofs_only;
  return apart;
}
