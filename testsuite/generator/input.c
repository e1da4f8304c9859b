/* Chooses the scalar arguments of a nest.  Tame ones should take the fast side
   of every guard; the others sit on both sides of where a value wraps, a count
   turns negative or a pitch stops matching.  */

#include "nest.h"

int64_t
near_wrap (const type *t, int reach)
{
  int bits = t->bits;
  if (chance (bits == 64 ? 80 : 25))
    bits = NUMBER (8, 16, 32, 32);
  bits -= chance (t->is_signed ? 75 : 15);
  uint64_t edge = bits == 64 ? 0 : (uint64_t) 1 << bits;
  return (int64_t) (edge + 1 - below (reach + 3));
}

void
set_scalar (scalar *s, int64_t value)
{
  /* The most negative value has no literal.  */
  if (s->home != CONSTANT)
    s->value = value + (value == INT64_MIN);
}

/* A count that keeps the promises of L.  */
static int
choose_count (const nest *n, const level *l, input_kind kind)
{
  bool is_tame = kind != ON_EDGES;
  static const int largest[MAX_DEPTH] = { 70, 24, 10, 6 };
  bool is_inner = l == &n->levels[n->depth - 1];
  int limit = is_inner ? largest[n->depth - 1] : 8 - n->depth;
  int count = 1 + below (limit);
  if (kind == LONG_ROWS && !is_inner)
    count = 1 + below (2);
  else if (kind == LONG_ROWS)
    count = l->type->bits == 8
                ? 120
                : 180 + below (n->depth < 3 && chance (60) ? 400 : 70);
  else if (!is_tame && chance (36 / n->depth))
    count = NUMBER (0, 0, 1, 1, 2, -1, -3);
  else if (!is_tame && n->depth < 3 && is_inner && chance (14))
    count = NUMBER (64, 127, 128, 129, 255, 256, 257);

  int unit = l->multiple ? l->multiple : 1;
  if (l->block && (is_tame || chance (60)))
    unit = l->block;
  if (count <= 0 && !l->min)
    return count;
  if (l->max && count > l->max)
    count = chance (50) ? l->max : below (l->max + 1);
  count -= count % unit;
  while (count < l->min)
    count += unit;
  return count;
}

static void
choose_level (const nest *n, const level *l, input_kind kind)
{
  bool is_tame = kind != ON_EDGES;
  set_scalar (l->step, is_tame ? NUMBER (1, 1, 2, 3, 4)
                               : NUMBER (1, 1, 2, 3, 5, 16, -1, 0));
  int step = (int) l->step->value;
  int span = choose_count (n, l, kind) * step;
  int extent = span;

  /* The last step may overshoot the bound.  */
  if (step > 1 && span > 0 && l->form != UP_UNTIL && l->form != DOWN_UNTIL
      && l->form != UP_POINTER && chance (is_tame ? 25 : 60))
    extent += l->form == UP_IN_BLOCKS ? below (step) : -below (step);

  if (is_tame || chance (50))
    set_scalar (l->low, NUMBER (0, 0, 1, 3));
  else if (chance (35))
    set_scalar (l->low, -1 - below (20));
  else
    set_scalar (l->low, near_wrap (l->type, chance (50) ? 0 : 8)
                            - (uint64_t) (chance (70) ? extent : extent / 2));

  set_scalar (l->high,
              (uint64_t) l->low->value + extent - (l->form == UP_THROUGH));
  if (!is_tame && l->high->home != VECTOR && chance (4))
    set_scalar (l->high, near_wrap (l->high->type, 1));
  if (l->high->home == CONSTANT)
    span = (int) (l->high->value - l->low->value) + (l->form == UP_THROUGH);

  if (!l->pitch)
    return;
  if (chance (is_tame ? 80 : 40))
    set_scalar (l->pitch, span);
  else if (chance (75))
    set_scalar (l->pitch,
                NUMBER (span + 1, span - 1, span + 8, 0, -span, extent));
  else
    set_scalar (l->pitch, near_wrap (l->pitch->type, 20) >> below (2));
}

/* Either the operands of the dormant statements are fit for use, or nothing
   leads to them.  */
static void
choose_dormant (const nest *n, bool is_tame)
{
  bool is_armed = !n->is_never_armed && chance (40);
  set_scalar (n->armed, is_armed);
  set_scalar (n->trigger, is_armed ? 3 : 99);
  set_scalar (n->assumed,
              is_armed ? 100 + 4 * below (39) : NUMBER (0, 1, 7, 50));

  set_scalar (n->unit, is_tame || n->depth == 1 || chance (70));
  if (n->unit->is_used && !n->unit->value)
    {
      const level *l = &n->levels[below (n->depth - 1)];
      set_scalar (l->high, (uint64_t) l->low->value - (l->form == UP_THROUGH));
    }
}

void
choose_input (nest *n, input_kind kind)
{
  bool is_tame = kind != ON_EDGES;
  for (int d = 0; d < n->depth; d++)
    choose_level (n, &n->levels[d],
                  !is_tame && chance (10 * n->depth) ? TAME : kind);
  choose_dormant (n, is_tame);
  set_scalar (n->width, below (kind == LONG_ROWS && n->depth < 3 ? 40 : 12));

  const level *inner = &n->levels[n->depth - 1];
  int reach = (int) (((uint64_t) inner->high->value - inner->low->value) & 63);
  reach <<= below (3);
  set_scalar (n->offset, is_tame || chance (35)
                             ? below (6)
                             : near_wrap (n->offset->type, reach));
  set_scalar (n->used, is_tame || chance (60)
                           ? below (6)
                           : near_wrap (n->used->type, reach));
  set_scalar (n->stride, is_tame ? 1 : NUMBER (1, 1, 2, 3, 0, -1, -2));
  set_scalar (n->key, chance (75) ? below (8) : NUMBER (-1, 20, 100, 255));
  set_scalar (n->total, below (100));
  if (n->kernel)
    choose_kernel_input (n, kind);

  /* A check then holds with room to spare, only just, or not quite.  */
  uint64_t edge = NUMBER (0, 0, 0, 1) ? inner->low->value : inner->high->value;
  set_scalar (n->limit,
              kind == LONG_ROWS            ? 30000
              : chance (is_tame ? 60 : 15) ? NUMBER (127, 400, 400, 0)
              : chance (10)
                  ? near_wrap (n->limit->type, reach)
                  : (int64_t) (edge + below (5) - 2
                               + (chance (30) ? n->offset->value : 0)));
  if (n->idiom)
    choose_idiom_input (n, kind);
}
