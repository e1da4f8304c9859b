#include "memory.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum
{
  MAX_PAGES = 32,
  MAX_TICKS = 2000,
  WRITABLE = PROT_READ | PROT_WRITE,
  POINTER_CLASS = 5,
  FLOAT_CLASS = 8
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
sigjmp_buf rejection;

/* The first is the array "shared", which is always writable.  */
static page pages[MAX_PAGES];
static int current_pattern = -1;
static bool is_recording, is_recorded;
static unsigned run, ticks, scopes;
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
  require (++ticks < MAX_TICKS);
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

/* Which NaN comes out of two depends on the order of the operands.  */
static bool
is_nan (const void *address, size_t size)
{
  return size == sizeof (float) ? __builtin_isnan (*(const float *) address)
                                : __builtin_isnan (*(const double *) address);
}

void *
touch (int owner, const volatile void *address, size_t size, int kind,
       int is_write)
{
  uintptr_t at = (uintptr_t) address, offset = at % PAGE;
  require ((at & (size - 1)) == 0);
  page *p = page_at ((char *) address - offset);
  int protection = is_write ? WRITABLE : PROT_READ;
  protect (p, p->protection | protection);
  p->is_dirty |= is_write;

  /* A field has a type even if it is a character.  */
  unsigned type = size == 1 && owner != CONTEXT ? 0 : 16 * kind + size;
  require (p != pages || size == 1 || type == 16 + sizeof *shared);
  for (size_t i = 0; i < size; i++)
    check_byte (&p->shadows[offset + i], owner, type, is_write);

  if (is_recording)
    {
      require (kind != FLOAT_CLASS || !is_nan (p->address + offset, size));
      p->needed |= protection;
      extent *e = &extents[owner];
      e->low = e->high && e->low < at ? e->low : at;
      e->high = e->high > at + size ? e->high : at + size;
    }
  return p->address + offset;
}

void *
touch_vector (void *vector, size_t element_size, int is_write)
{
  uintptr_t *pointers = vector;
  for (int i = 0; i < 2; i++)
    touch (CONTEXT, pointers + i, sizeof *pointers, POINTER_CLASS, is_write);
  require (is_write
           || (pointers[1] - pointers[0] < RADIUS
               && (pointers[0] | pointers[1]) % element_size == 0));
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
  restricted = independent_scope = ticks = 0;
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
print_pages (void)
{
  FOR_EACH_PAGE (p)
    if (p != pages)
      printf ("    { %#llx, %d },\n",
              (unsigned long long) (uintptr_t) p->address, p->needed);
}
