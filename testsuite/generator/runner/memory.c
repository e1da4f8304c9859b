#include "memory.h"

#include <string.h>

enum
{
  MAX_TRIPS = 3000,
  WRITABLE = PROT_READ | PROT_WRITE,
  INTEGER_CLASS = 1,
  POINTER_CLASS = 5,
  FLOAT_CLASS = 8,
  RECORD_TYPE = 1, /* These are below every scalar_type.  */
  BIT_FIELD_TYPE
};

#define RADIUS ((uintptr_t) (sizeof (void *) == 8 ? 1ull << 36 : 1 << 26))
#define MAX_INDEX ((int64_t) (RADIUS / 12))

/* Who has reached a byte, during one scope of restrict or ivdep.  */
typedef struct claim
{
  unsigned scope;
  unsigned short owner;
  bool is_shared, is_written;
} claim;

typedef struct shadow
{
  unsigned run, type;
  claim by_pointer, by_iteration;
} shadow;

typedef struct page
{
  char *address; /* Null if the slot is free.  */
  int protection, needed;
  bool is_dirty;
  char expected[PAGE];
  shadow shadows[PAGE];
} page;

extent extents[PLACES];
unsigned trips, loop_entries;
sigjmp_buf rejection;

/* The first is the array "shared", which is always writable.  */
static page pages[MAX_PAGES];
static int current_pattern = -1;
static bool is_recording, is_recorded;
static unsigned run, scopes;
static unsigned restricted, restrict_scope, independent_scope, iteration;

#define FOR_EACH_PAGE(p)                                                      \
  for (page * (p) = pages; (p) < pages + MAX_PAGES; (p)++)                    \
    if (!(p)->address)                                                        \
      continue;                                                               \
    else

void
require (int condition)
{
  if (!condition)
    siglongjmp (rejection, 1);
}

void
tick (void)
{
  require (++trips < MAX_TRIPS);
}

void
enter_loop (void)
{
  loop_entries++;
}

void
break_hint (void)
{
  loop_entries++;
}

void
begin_restrict (unsigned streams)
{
  restricted = streams;
  restrict_scope = ++scopes;
}

void
begin_independent (int is_on)
{
  independent_scope = is_on ? ++scopes : 0;
  iteration = 0;
}

void
next_iteration (void)
{
  iteration++;
}

ptrdiff_t
near_index (uint64_t index, int is_unsigned)
{
  int64_t value = (int64_t) index;
  require (value <= MAX_INDEX && value >= (is_unsigned ? 0 : -MAX_INDEX));
  return value;
}

size_t
index_below (uint64_t limit, uint64_t index)
{
  require (index < limit);
  return index;
}

static void
protect (page *p, int protection)
{
  if (p != pages && p->protection != protection)
    mprotect (p->address, PAGE, protection);
  p->protection = protection;
}

static void
drop (page *p)
{
  if (p != pages)
    {
      munmap (p->address, PAGE);
      p->address = NULL;
    }
}

static page *
page_at (char *address)
{
  FOR_EACH_PAGE (p)
    if (p->address == address)
      return p;

  require ((uintptr_t) address - (ORIGIN - RADIUS) < 2 * RADIUS);
  page *p = pages + 1;
  while (p < pages + MAX_PAGES && p->address)
    p++;
  require (p < pages + MAX_PAGES);
  p->address = mmap (address, PAGE, WRITABLE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
  if (p->address != address)
    {
      drop (p);
      require (false);
    }
  p->protection = WRITABLE;
  p->needed = PROT_NONE;
  p->is_dirty = false;
  fill_page (address, current_pattern);
  return p;
}

static void
stake (claim *c, unsigned scope, unsigned owner, bool is_write)
{
  if (c->scope != scope)
    *c = (claim){ scope, owner, false, false };
  c->is_shared |= c->owner != owner;
  c->is_written |= is_write;
  require (!c->is_shared || !c->is_written);
}

static unsigned
scalar_type (int kind, size_t size)
{
  return 16 * kind + size;
}

/* TYPE is 0 for a character, which may alias anything.  */
static void
check_byte (shadow *s, int owner, unsigned type, bool is_write)
{
  if (type)
    {
      require (s->run != run || s->type == type);
      s->run = run;
      s->type = type;
    }
  if (restricted)
    stake (&s->by_pointer, restrict_scope,
           restricted >> owner & 1 ? owner : PLACES, is_write);
  if (independent_scope)
    stake (&s->by_iteration, independent_scope, iteration, is_write);
}

/* Which NaN comes out of two depends on the order of the operands.  Reads the
   bits, since the number may be misaligned.  */
static bool
is_nan (const char *address, size_t size)
{
  uint32_t single;
  uint64_t twice;
  if (size == sizeof single)
    {
      memcpy (&single, address, sizeof single);
      return single << 1 > 0xff000000u;
    }
  memcpy (&twice, address, sizeof twice);
  return twice << 1 > 0xffe0000000000000u;
}

/* Each byte of a TYPE counts as a type of its own, so that two objects of one
   type coincide or keep apart.  */
static void
touch_bytes (int owner, uintptr_t at, size_t size, unsigned type,
             bool is_write)
{
  int protection = is_write ? WRITABLE : PROT_READ;
  page *p = NULL;
  for (size_t i = 0; i < size; i++)
    {
      uintptr_t offset = (at + i) % PAGE;
      if (!p || offset == 0)
        {
          p = page_at ((char *) (at + i - offset));
          require (p != pages || size == 1
                   || type == scalar_type (INTEGER_CLASS, sizeof *shared));
          protect (p, p->protection | protection);
          p->is_dirty |= is_write;
          if (is_recording)
            p->needed |= protection;
        }
      check_byte (&p->shadows[offset], owner, type ? type << 8 | i : 0,
                  is_write);
    }

  if (is_recording)
    {
      extent *e = &extents[owner];
      e->low = e->high && e->low < at ? e->low : at;
      e->high = e->high > at + size ? e->high : at + size;
    }
}

void *
touch (int owner, const volatile void *address, size_t size, size_t alignment,
       int kind, int is_write)
{
  uintptr_t at = (uintptr_t) address;
  require (at % alignment == 0);
  /* A field has a type even if it is a character.  */
  touch_bytes (owner, at, size,
               size == 1 && owner != CONTEXT ? 0 : scalar_type (kind, size),
               is_write);
  require (!is_recording || kind != FLOAT_CLASS
           || !is_nan ((char *) at, size));
  return (void *) at;
}

void *
touch_record (int owner, const void *address, size_t size, size_t alignment,
              int floats, size_t float_size, int is_write)
{
  uintptr_t at = (uintptr_t) address;
  require (at % alignment == 0 && at - (uintptr_t) shared >= PAGE);
  touch_bytes (owner, at, size,
               owner == CONTEXT ? BIT_FIELD_TYPE : RECORD_TYPE, is_write);
  for (int i = 1; i <= floats; i++)
    require (!is_nan ((char *) at + size - i * float_size, float_size));
  return (void *) at;
}

void *
touch_vector (void *vector, size_t element_size, int is_write)
{
  uintptr_t *pointers = vector;
  for (int i = 0; i < 2; i++)
    touch (CONTEXT, pointers + i, sizeof *pointers, sizeof *pointers,
           POINTER_CLASS, is_write);
  require (is_write
           || (pointers[1] - pointers[0] < RADIUS
               && pointers[0] % (element_size & -element_size) == 0
               && (pointers[1] - pointers[0]) % element_size == 0));
  return vector;
}

void
reset_memory (int pattern)
{
  int count = 0;
  pages->address = (char *) shared;
  FOR_EACH_PAGE (p)
    count++;

  /* The pages of a run that was recorded to its end are still needed.  */
  bool starts_afresh
      = pattern != current_pattern || (!is_recorded && count == MAX_PAGES);
  current_pattern = pattern;
  is_recording = is_recorded = false;
  restricted = independent_scope = 0;
  run++;
  FOR_EACH_PAGE (p)
    if (starts_afresh && p != pages)
      drop (p);
    else if (p->is_dirty || p == pages)
      {
        protect (p, WRITABLE);
        fill_page (p->address, pattern);
        p->is_dirty = false;
      }
}

void
start_recording (void)
{
  is_recording = true;
  trips = loop_entries = 0;
  memset (extents, 0, sizeof extents);
  FOR_EACH_PAGE (p)
    p->needed = p == pages ? WRITABLE : PROT_NONE;
}

void
stop_recording (void)
{
  is_recorded = true;
  FOR_EACH_PAGE (p)
    if (p->needed == WRITABLE)
      memcpy (p->expected, p->address, PAGE);
}

void
protect_memory (void)
{
  FOR_EACH_PAGE (p)
    if (p->needed == PROT_NONE && !p->is_dirty)
      drop (p);
    else
      {
        protect (p, p->needed);
        p->is_dirty |= p->needed == WRITABLE;
      }
}

const char *
first_difference (void)
{
  FOR_EACH_PAGE (p)
    if (p->needed == WRITABLE && memcmp (p->address, p->expected, PAGE) != 0)
      for (int i = 0; i < PAGE; i++)
        if (p->address[i] != p->expected[i])
          return p->address + i;
  return NULL;
}

void
list_pages (struct mapping list[MAX_PAGES])
{
  FOR_EACH_PAGE (p)
    if (p != pages && (p->needed != PROT_NONE || p->is_dirty))
      *list++ = (struct mapping){ (uintptr_t) p->address, p->needed };
  *list = (struct mapping){ 0, 0 };
}

void
need_pages (const struct mapping list[MAX_PAGES])
{
  FOR_EACH_PAGE (p)
    {
      p->needed = PROT_NONE;
      bool is_listed = false;
      for (const struct mapping *m = list; m->address; m++)
        is_listed |= m->address == (uintptr_t) p->address;
      if (!is_listed && !p->is_dirty)
        drop (p);
    }
  for (; list->address; list++)
    page_at ((char *) list->address)->needed = list->protection;
  pages->needed = WRITABLE;
  is_recorded = true;
}
