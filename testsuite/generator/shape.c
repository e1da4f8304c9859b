/* Chooses the levels and streams of a nest.  Most choices keep it close to
   what loopwise transforms, since the near misses are the dangerous ones.  */

#include "nest.h"

enum
{
  I8,
  U8,
  I16,
  U16,
  I32,
  U32,
  I64,
  U64,
  DIFFERENCE,
  SIZE,
  FLOAT,
  DOUBLE
};

enum
{
  ONLY_IDIOMS = 900000000 /* The seeds from here on have nothing else.  */
};

static const type types[] = {
  { "int8_t", 8, true, false },     { "uint8_t", 8, false, false },
  { "short", 16, true, false },     { "uint16_t", 16, false, false },
  { "int", 32, true, false },       { "unsigned", 32, false, false },
  { "int64_t", 64, true, false },   { "uint64_t", 64, false, false },
  { "ptrdiff_t", 64, true, false }, { "size_t", 64, false, false },
  { "float", 32, true, true },      { "double", 64, true, true },
};

bool
odd (const nest *n, int percent)
{
  return chance (percent * n->oddness);
}

/* True with the chance PERCENT in a nest about T, and seldom otherwise.  */
static bool
typical (const nest *n, theme t, int percent)
{
  if (n->theme == ANYTHING)
    return chance (percent / 2);
  /* These themes give no cause for a guard by themselves.  */
  if (t == MEMORY
      && (n->theme == SIBLINGS || n->theme == DORMANT || n->theme == LOOKUPS
          || n->theme == STEPS))
    return chance (percent * 2 / 3);
  if (t == WRAPPING && n->theme == STEPS)
    return chance (percent / 2);
  return chance (n->theme == t ? percent : percent / 12);
}

const type *
any_counter_type (void)
{
  return &types[below (FLOAT)];
}

const type *
unsigned_type (int bits)
{
  return &types[bits == 8 ? U8 : bits == 16 ? U16 : bits == 32 ? U32 : U64];
}

const type *
float_type (void)
{
  return &types[NUMBER (FLOAT, FLOAT, DOUBLE)];
}

static const type *
counter_type (const nest *n)
{
  if (typical (n, WRAPPING, 85))
    return &types[NUMBER (U32, U32, U32, U32, U8, U16, I8, I16)];
  return &types[NUMBER (I32, I32, I32, I32, U32, U32, SIZE, SIZE, DIFFERENCE,
                        I64, U64)];
}

static const type *
element_type (const nest *n)
{
  if (n->idiom && chance (25))
    return n->floats == ANY_FLOATS && chance (50) ? float_type () : &types[U8];

  /* Only a floating-point sum has an order to keep.  */
  if (n->kernel && n->floats != NO_FLOATS
      && chance (n->floats == ANY_FLOATS && n->kernel >= SUMS
                         && n->kernel <= PRODUCT
                     ? 80
                     : 25))
    return float_type ();
  if (typical (n, MEMORY, 55))
    return &types[U8];
  if (n->floats != NO_FLOATS
      && chance (n->floats == FLOATS_ROUNDED_ONCE ? 50 : 18))
    return float_type ();
  return &types[NUMBER (U8, U8, I8, I16, U16, I32, I32, U32, U32, I64, U64)];
}

static scalar *
new_scalar (nest *n, const char *name, const type *t)
{
  scalar *s = &n->scalars[n->scalar_count++];
  *s = (scalar){ .name = name, .type = t, .home = PARAMETER };
  if (typical (n, MEMORY, 50))
    {
      s->home = t->bits == 32 && chance (20) ? GLOBAL : FIELD;
      if (s->home == GLOBAL)
        s->type = &types[U32];
      s->is_volatile = s->home == FIELD && odd (n, 1);
      s->is_atomic = t->bits == 32 && odd (n, 1);
      if (s->home == FIELD && !s->is_atomic && t->bits == 32 && !t->is_float
          && chance (8))
        s->bit_field = NUMBER (8, 12, 16, 31);
    }
  return s;
}

static scalar *
new_parameter (nest *n, const char *name, const type *t)
{
  scalar *s = &n->scalars[n->scalar_count++];
  *s = (scalar){ .name = name, .type = t, .home = PARAMETER };
  return s;
}

static void
fix (scalar *s, int value)
{
  s->home = CONSTANT;
  s->value = value;
}

static form
choose_form (const nest *n, bool is_down)
{
  if (is_down)
    return NUMBER (DOWN_ABOVE, DOWN_ABOVE, DOWN_THROUGH, DOWN_UNTIL,
                   DOWN_IN_TEST, DOWN_IN_TEST);
  if (typical (n, FACTS, 20))
    return UP_IN_BLOCKS;
  if (chance (60))
    return UP_BELOW;
  return NUMBER (UP_THROUGH, UP_THROUGH, UP_THROUGH, UP_UNTIL, UP_UNTIL, UP_DO,
                 UP_DO, UP_GOTO);
}

static void
choose_promises (const nest *n, level *l)
{
  if (l->form == UP_GOTO || l->is_triangular || l->high->home == CONSTANT)
    return;
  if (typical (n, PROMISES, 25))
    l->unroll = NUMBER (2, 3, 4, 4, 5, 8);

  /* With a promise, GCC may keep a sum in a register of excess precision.  */
  if (n->floats == FLOATS_ROUNDED_ONCE
      || !typical (n, PROMISES, l->unroll ? 25 : 90))
    return;
  bool is_inner = l == &n->levels[n->depth - 1];
  int unit = is_inner ? NUMBER (1, 2, 3, 4, 4, 6, 8, 16) : NUMBER (1, 1, 2, 3);
  l->multiple = unit > 1 ? unit : 0;
  l->min = chance (60) ? 1 + below (2 * unit) : 0;
  if (chance (40) || (!l->min && !l->multiple))
    l->max = l->min + unit + below (3 * unit);
}

static void
choose_level (nest *n, int depth, const type *usual, bool is_down)
{
  level *l = &n->levels[depth];
  bool is_inner = depth == n->depth - 1;
  l->counter = text ("%c", 'i' + depth);
  l->type = chance (12) ? any_counter_type () : usual;
  l->form = choose_form (n, is_down != odd (n, 5));

  const type *bound = chance (12) ? any_counter_type () : l->type;
  l->low = new_scalar (n, text ("lo%d", depth), l->type);
  l->high = new_scalar (n, text ("n%d", depth), bound);
  l->step = new_scalar (n, text ("step%d", depth), l->type);
  l->is_sliding = depth > 0 && chance (is_inner ? 10 : 20);
  if (!l->is_sliding
      && !chance (n->theme == FACTS || n->theme == WRAPPING ? 35 : 12))
    fix (l->low, chance (85) ? 0 : NUMBER (1, 1, 2, 5, -1, -3));
  if (l->low->home == CONSTANT && !l->type->is_signed && l->low->value < 0)
    l->low->value = 1;
  if (l->low->home == CONSTANT && chance (8))
    fix (l->high, (int) l->low->value + NUMBER (1, 2, 3, 4, 8, 17, 20));
  if (l->form == UP_IN_BLOCKS)
    fix (l->step, NUMBER (2, 3, 4, 4, 8));
  else if (l->form == DOWN_IN_TEST
           || !chance (n->theme == STEPS ? (is_inner ? 90 : 40)
                                         : (is_inner ? 22 : 8)))
    fix (l->step, 1);
  else if (n->theme != STEPS && chance (55))
    fix (l->step, NUMBER (2, 2, 3, 4, 7, 8));
  if (n->kernel > SUMS && l->form != UP_IN_BLOCKS && chance (70))
    fix (l->step, 1);
  /* A 32-bit target divides by this one in libgcc.  */
  if (l->type->bits == 64 && l->high->home == FIELD && l->form <= UP_THROUGH
      && chance (15))
    fix (l->step, 1000);

  if (depth > 0 && chance (25))
    l->pitch = new_scalar (n, text ("pitch%d", depth), bound);
  l->is_triangular = depth > 0 && (odd (n, 3) || typical (n, SIBLINGS, 20));
  l->declares_counter
      = n->theme != FACTS && l->form != UP_IN_BLOCKS && chance (45);
  if (depth > 0 && !l->is_sliding)
    l->high->is_fragile = depth > 1 ? chance (l[-1].is_sliding ? 70 : 25)
                                    : typical (n, DORMANT, 50);
  choose_promises (n, l);
}

static walk
choose_walk (const nest *n, const stream *s)
{
  if (n->theme == LOOKUPS && s->number == n->stream_count - 2)
    return INDIRECT;
  if (s->home == VECTOR)
    return chance (70) ? INDEXED : CURSOR;
  if (s->home == GLOBAL)
    return chance (80) ? INDEXED : RUNNING_INDEX;
  if (s->number == 0 && (typical (n, MEMORY, 25) || typical (n, CHECKS, 30)))
    return chance (60) ? APPENDED : FIELD_CURSOR;
  if (s->number + 1 < n->stream_count && chance (7))
    return INDIRECT;
  if (chance (n->theme == WRAPPING ? 75 : 45))
    return INDEXED;
  if (n->depth == 1)
    return NUMBER (INDEXED, CURSOR, RUNNING_INDEX);
  return NUMBER (ROW_POINTER, BUMPED, CURSOR, CURSOR, RUNNING_INDEX, ARRAY);
}

static void
choose_stream (nest *n, stream *s, const type *usual, bool is_restrict)
{
  bool may_differ = !n->kernel || n->floats != FLOATS_ROUNDED_ONCE;
  s->type
      = chance (n->kernel ? 6 : 15) && may_differ ? element_type (n) : usual;
  s->is_record = n->record.name && chance (80);
  if (n->theme == LOOKUPS && s->number == n->stream_count - 1)
    {
      s->type = &types[NUMBER (U8, U8, U8, I8, U16, U32)];
      s->is_record = false;
    }
  if (s->is_record)
    s->type = n->record.type;
  s->home = typical (n, MEMORY, 50) ? FIELD : PARAMETER;
  if (n->is_cxx && chance (s->home == FIELD ? 70 : 12))
    s->home = VECTOR;
  else if (s->type == &types[U32] && !s->is_record && chance (12))
    s->home = GLOBAL;

  s->walk = choose_walk (n, s);
  if (s->walk == ARRAY && (n->is_cxx || s->home != PARAMETER))
    s->walk = ROW_POINTER;
  if (s->walk == FIELD_CURSOR)
    s->home = FIELD;

  s->levels = (1u << n->depth) - 1;
  if (s->walk == INDEXED && (typical (n, MEMORY, 35) || odd (n, 4)))
    s->levels = below (1 << n->depth);
  if (s->walk == RUNNING_INDEX)
    s->index_type = counter_type (n);
  else if (typical (n, WRAPPING, 25))
    s->index_type = &types[NUMBER (U8, U16, U32, U32, I8, I16, I32)];
  s->scale = chance (85) ? 1 : NUMBER (2, 2, 3, 4, -1, -1, -2);
  s->gap = odd (n, 3) ? NUMBER (1, 1, 2, -1) : 0;
  s->has_offset = typical (n, WRAPPING, 50);
  s->has_stride = chance (6);
  s->has_option = typical (n, MEMORY, 20) || typical (n, CHECKS, 20);
  s->is_transposed = odd (n, 2);
  s->is_mirrored = chance (4);
  s->is_widened = chance (8);
  s->is_restrict = s->home == PARAMETER && is_restrict && chance (75);
  s->is_volatile = s->home == PARAMETER && !s->is_record && odd (n, 1);
  n->has_restrict |= s->is_restrict;
}

/* Lets the first stream drive the innermost loop.  */
static void
bind_loop_to_stream (nest *n, level *l, stream *s)
{
  if (l->form != UP_BELOW || l->is_triangular)
    return;
  if (s->home == VECTOR && l->high->home != CONSTANT && chance (70))
    {
      l->form = NUMBER (UP_BELOW, UP_BELOW, UP_ITERATOR, UP_RANGE);
      l->high->home = VECTOR;
      l->high->type = &types[SIZE];
      *s = (stream){ .type = s->type,
                     .is_record = s->is_record,
                     .home = VECTOR,
                     .walk = l->form == UP_BELOW ? INDEXED : LOOP_POINTER,
                     .levels = 1u << (n->depth - 1),
                     .scale = 1 };
      fix (l->low, 0);
      fix (l->step, 1);
    }
  else if (s->home <= FIELD && s->walk <= CURSOR && chance (18))
    {
      l->form = UP_POINTER;
      s->walk = LOOP_POINTER;
    }
}

/* OpenMP wants a loop in its canonical form that carries nothing.  */
static bool
suits_simd (const nest *n, const level *l)
{
  for (int i = 0; i < n->stream_count; i++)
    if (n->streams[i].walk > BUMPED)
      return false;
  return l->form == UP_BELOW && l->type == l->high->type && !l->unroll
         && l->high->home <= PARAMETER && l->step->home == CONSTANT
         && l->step->value == 1 && l->type->bits >= 32 && !l->is_triangular
         && !l->high->is_fragile && !l->is_sliding;
}

static void
choose_streams (nest *n)
{
  const type *usual = element_type (n);
  if (!n->kernel && !n->idiom && chance (25))
    choose_record (n, usual);
  bool is_restrict = chance (n->theme == PROMISES ? 50 : 20);
  n->stream_count = NUMBER (1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4);
  if (n->theme == LOOKUPS)
    n->stream_count = NUMBER (2, 2, 3);
  if (n->depth < 3 && chance (3))
    n->stream_count = MAX_STREAMS - below (3);
  if (n->kernel || n->idiom)
    n->stream_count = 3;
  n->written_streams = 1 + (n->stream_count > 1 && chance (15));
  if (n->stream_count > 4)
    n->written_streams = 3;
  for (int i = 0; i < n->stream_count; i++)
    {
      n->streams[i].number = i;
      choose_stream (n, &n->streams[i], usual, is_restrict);
    }

  const stream *first = &n->streams[0], *second = &n->streams[1];
  n->has_helper = n->stream_count > 1 && !n->has_restrict && chance (12)
                  && first->walk == INDEXED && second->walk == INDEXED
                  && first->home <= FIELD && second->home <= FIELD
                  && !first->is_volatile && !second->is_volatile
                  && !n->record.name && !n->kernel && !n->idiom;
  if (n->kernel)
    fit_streams_to_kernel (n);
}

static void
choose_kernel (nest *n)
{
  n->kernel = NUMBER (LANES, LANES, LANES, SUMS, SUMS, FILTER, FILTER, FILTER,
                      PRODUCT, STATE, STATE, BOUNDED, CHANNELS, CHANNELS);
  n->lanes = NUMBER (2, 2, 2, 3, 4, 4, 4, 4, 5, 6, 8, 8);
  n->theme = NUMBER (ROWS, ROWS, ROWS, ROWS, ROWS, WRAPPING, WRAPPING, MEMORY,
                     PROMISES, ANYTHING);
  n->oddness = NUMBER (0, 0, 0, 1, 1, 3);
  n->depth = n->kernel == PRODUCT || chance (15) ? 2 : 1;
}

static void
choose_idiom (nest *n)
{
  n->idiom = NUMBER (BORDERS, BORDERS, BORDERS, RINGS, RINGS, RINGS, MODES,
                     MODES, PERIODS, PERIODS, TABLES, HARDENED);
  n->theme = NUMBER (ROWS, ROWS, ROWS, WRAPPING, MEMORY, MEMORY);
  if (n->idiom == HARDENED && chance (70))
    n->theme = MEMORY;
  n->oddness = NUMBER (0, 0, 0, 0, 1, 1, 3);
  n->depth = 1 + chance (n->idiom == TABLES ? 90 : 25);
  n->is_masked = chance (50);
  if (n->floats == FLOATS_ROUNDED_ONCE)
    n->floats = NO_FLOATS;
}

/* USUAL is the type of the counters.  */
static void
choose_idiom_scalars (nest *n, const type *usual)
{
  scalar **const indices[] = { &n->size,     &n->mask,     &n->room,
                               &n->position, &n->follower, &n->radius };
  static const char *const names[]
      = { "size", "mask", "room", "position", "follower", "radius" };
  const type *common = chance (70) ? usual : counter_type (n);
  for (int i = 0; i < LENGTH (names); i++)
    {
      scalar *s = *indices[i] = new_scalar (
          n, names[i], chance (10) ? any_counter_type () : common);
      if (s->home == PARAMETER && chance (n->idiom == HARDENED ? 70 : 20))
        s->home = FIELD;
    }
  if (n->idiom == RINGS && chance (15))
    {
      fix (n->size, NUMBER (32, 64, 64, 100, 256));
      fix (n->mask, (int) n->size->value - 1);
    }
  n->mode = new_scalar (n, "mode", &types[NUMBER (I32, I32, U32, U8, I64)]);
  n->row_gap = new_parameter (n, "row_gap", &types[I32]);
}

static void
choose_theme (nest *n)
{
  n->theme = NUMBER (ROWS, ROWS, ROWS, WRAPPING, WRAPPING, MEMORY, MEMORY,
                     MEMORY, FACTS, FACTS, PROMISES, PROMISES, CHECKS, CHECKS,
                     SIBLINGS, SIBLINGS, SIBLINGS, SIBLINGS, DORMANT, DORMANT,
                     DORMANT, LOOKUPS, LOOKUPS, STEPS, STEPS, ANYTHING);
  n->oddness = NUMBER (0, 0, 1, 1, 1, 3);
  if (n->theme == ROWS || n->theme == SIBLINGS)
    n->depth = NUMBER (2, 2, 2, 2, 2, 2, 3, 3, 3, 4);
  else if (n->theme == FACTS || n->theme == PROMISES || n->theme == CHECKS)
    n->depth = NUMBER (1, 1, 1, 1, 2);
  else
    n->depth = NUMBER (1, 1, 1, 1, 2, 2, 2, 2, 3);
}

void
choose_shape (nest *n)
{
  if (n->seed % 4 == 1 || n->seed >= ONLY_IDIOMS)
    choose_idiom (n);
  else if (n->seed % 4 == 3)
    choose_kernel (n);
  else
    choose_theme (n);
  n->rank = n->depth;
  if (n->theme == SIBLINGS
      || (n->kernel != PRODUCT
          && chance (n->kernel || n->idiom ? 3
                     : n->theme == STEPS   ? 30
                                           : 12)))
    n->spare_loops = NUMBER (1, 2, 2, 3);

  const type *usual = counter_type (n);
  bool is_down = chance (n->kernel ? 8 : 20);
  for (int depth = 0; depth < n->depth; depth++)
    {
      choose_level (n, depth, usual, is_down);
      choose_block (n, &n->levels[depth]);
    }
  n->counts_from_low = chance (50);

  n->offset = new_scalar (n, "offset", chance (70) ? usual : &types[U32]);
  n->stride = new_scalar (n, "stride", usual);
  n->key = new_scalar (n, "key", chance (70) ? usual : &types[I32]);
  n->limit
      = new_scalar (n, "limit", chance (70) ? usual : any_counter_type ());
  n->width = new_scalar (n, "width", usual);
  n->unit = new_parameter (n, "unit", &types[I32]);
  n->armed = new_parameter (n, "armed", &types[I32]);
  n->trigger = new_parameter (n, "trigger", &types[I32]);
  n->assumed = new_parameter (n, "assumed", &types[NUMBER (U8, U8, I32, U32)]);
  choose_streams (n);
  if (n->idiom)
    {
      choose_idiom_scalars (n, usual);
      fit_shape_to_idiom (n);
    }

  const type *element = n->streams[0].type;
  n->sum_type = element->is_float && n->floats == ANY_FLOATS
                    ? element
                    : &types[NUMBER (U32, U32, U64)];
  if (n->kernel && element->is_float)
    n->sum_type
        = n->floats == ANY_FLOATS && chance (10) ? &types[DOUBLE] : element;
  else if (n->kernel && chance (80))
    n->sum_type = &types[element->bits == 64 ? U64 : U32];
  n->total = new_scalar (n, "total", chance (70) ? element : n->sum_type);
  n->used = new_scalar (n, "used", counter_type (n));
  n->total->home = n->used->home = FIELD;
  n->total->is_atomic = n->used->is_atomic = false;
  n->companion_type = chance (70) ? usual : any_counter_type ();
  if (typical (n, FACTS, 40))
    n->companion_step = NUMBER (1, 1, 2, 3, -1);

  level *inner = &n->levels[n->depth - 1];
  if (!n->has_helper && !n->kernel && n->idiom != TABLES)
    bind_loop_to_stream (n, inner, &n->streams[0]);
  inner->is_simd = !n->companion_step && !n->kernel && !n->idiom
                   && suits_simd (n, inner) && chance (12);
  inner->is_ivdep = !inner->is_simd && inner->form != UP_GOTO && chance (5);
}
