/* Joins observations and remarks by file and line.  GCC gives one loop several
   columns as it rewrites it, so those only tell the loops of a line apart.
   It may also place a loop at any of its exits, which the source leads back
   to the loop's head.  */

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "tools/digest.h"
#include "tools/loops.h"
#include "tools/support.h"

typedef struct table
{
  report *report;
  void *lines; /* A tree of the first loop of each line.  */
} table;

static int
compare_numbers (uint64_t a, uint64_t b)
{
  return (a > b) - (a < b);
}

static int
compare_files (const loop *a, const loop *b)
{
  return a->file == b->file ? 0 : strcmp (a->file->path, b->file->path);
}

/* The line of L's keyword, which is the same from each of its exits.  */
static size_t
home_line (const loop *l)
{
  return l->keyword ? l->file->tokens.token[l->keyword].line : l->line;
}

static int
compare_lines (const void *a, const void *b)
{
  int order = compare_files (a, b);
  return order ? order : compare_numbers (home_line (a), home_line (b));
}

int
compare_places (const void *first, const void *second)
{
  const loop *a = *(loop *const *) first, *b = *(loop *const *) second;
  int order = compare_files (a, b);
  order = order ? order : compare_numbers (a->line, b->line);
  return order ? order : compare_numbers (a->column, b->column);
}

int
compare_keywords (const void *a, const void *b)
{
  return compare_lines (*(loop *const *) a, *(loop *const *) b);
}

static int
compare_ranks (const void *first, const void *second)
{
  const loop *a = *(loop *const *) first, *b = *(loop *const *) second;
  int order = compare_numbers (b->trips, a->trips);
  return order ? order : compare_places (first, second);
}

/* A loop that has nothing but its place.  */
static loop
loop_at (source *file, uint32_t line, uint32_t column)
{
  return (loop){ .file = file,
                 .line = line,
                 .column = column,
                 .keyword = loop_keyword (file, line, column) };
}

/* Any number of columns is less than a line.  */
static uint64_t
distance (const loop *a, const loop *b)
{
  uint64_t from = (uint64_t) a->line << 32 | a->column;
  uint64_t to = (uint64_t) b->line << 32 | b->column;
  return from > to ? from - to : to - from;
}

/* The nearest loop on the line of PLACE, unless the source shows that to be
   another; or null.  */
static loop *
nearest (const table *t, const loop *place)
{
  loop **first = tfind (place, &t->lines, compare_lines), *best = NULL;
  for (loop *l = first ? *first : NULL; l; l = l->next_on_line)
    if (place->keyword && l->keyword && l->keyword != place->keyword)
      continue;
    else if (!best || distance (l, place) < distance (best, place))
      best = l;
  return best;
}

static loop *
add_loop (table *t, const loop *place)
{
  loop *l = allocated (malloc (sizeof *l));
  *l = *place;
  if (l->keyword)
    l->written = read_loop (l->file, l->keyword);
  *APPEND (t->report->loop, t->report->loops) = l;

  loop *other = *(loop **) allocated (tsearch (l, &t->lines, compare_lines));
  for (; other != l; other = other->next_on_line)
    {
      if (l->keyword && other->keyword == l->keyword)
        l->shares_keyword = other->shares_keyword = true;
      if (!other->next_on_line)
        other->next_on_line = l;
    }
  return l;
}

/* Adds NAME to *LIST, which has *COUNT, unless it is empty or is there.  */
static void
add_name (const char ***list, size_t *count, const char *name)
{
  for (size_t i = 0; name && i < *count; i++)
    if (strcmp ((*list)[i], name) == 0)
      return;
  if (name && *name)
    *APPEND (*list, *count) = name;
}

static void
add_stride (loop *l, const lw_observation *o)
{
  size_t i = 0;
  while (i < l->strides && strcmp (l->stride[i].name, o->name) != 0)
    i++;
  if (i == l->strides)
    APPEND (l->stride, l->strides)->name = o->name;
  lw_add_tally (&l->stride[i].values, &o->tally);
}

static void
add_observation (table *t, const lw_observation *o, const char *origin)
{
  loop place = loop_at (observed_source (o->file, origin), o->line, o->column);
  loop *l = nearest (t, &place);
  if (!l || (o->kind == LW_OBSERVED_LOOP && distance (l, &place)))
    l = add_loop (t, &place);
  switch (o->kind)
    {
    case LW_OBSERVED_LOOP:
      lw_add_tally (&l->counts, &o->tally);
      l->size = o->size > l->size ? o->size : l->size;
      add_name (&l->function, &l->functions, o->name);
      break;
    case LW_OBSERVED_STRIDE:
      add_stride (l, o);
      break;
    case LW_OBSERVED_GUARD:
      *APPEND (l->guards.observation, l->guards.count) = *o;
      l->guards.observation[l->guards.count - 1].file = l->file->path;
      l->guards.observation[l->guards.count - 1].line = l->line;
      break;
    }
}

/* Whether R shows that there is a loop at PLACE.  A remark on a promised
   value or a folded statement does not.  Nor need a refusal of GCC's,
   which may stand anywhere in the body.  */
static bool
proves_loop (const remark *r, const loop *place)
{
  if (place->keyword)
    return true;
  if (r->author != BY_LOOPWISE)
    return r->done || !place->file->text;
  return !starts_with (r->text, "folded")
         && !starts_with (r->text, "not folded")
         && !starts_with (r->text, "assumed '");
}

/* Adds the remarks that do, or do not, PROVE that there is a loop.  */
static void
add_remarks (table *t, const remark_list *list, bool prove)
{
  for (size_t i = 0; i < list->count; i++)
    {
      const remark *r = &list->remark[i];
      if (!r->place.line)
        continue;
      loop place = loop_at (compiled_source (r->place.file, r->origin),
                            r->place.line, r->place.column);
      if (proves_loop (r, &place) != prove)
        continue;
      loop *l = nearest (t, &place);
      if (!l && !prove)
        continue;
      l = l ? l : add_loop (t, &place);
      *APPEND (l->copy, l->copies) = r;
      if (!l->counts.samples)
        add_name (&l->function, &l->functions, r->function);
      if (r->call.line)
        {
          l->file->is_system_header = true;
          add_name (&l->call, &l->calls,
                    format ("%s:%" PRIu32,
                            compiled_source (r->call.file, r->origin)->shown,
                            r->call.line));
        }
    }
}

/* Gives R's loops their trips, and sorts them.  */
static void
rank (report *r)
{
  bool observed = r->inputs->record.count > 0;
  for (size_t i = 0; i < r->loops; i++)
    {
      loop *l = r->loop[i];
      l->trips = observed ? l->counts.sum : profiled_trips (l);
      r->trips += (double) l->trips;
    }
  r->ranking = observed       ? BY_OBSERVATION
               : r->trips > 0 ? BY_PROFILE
                              : BY_PLACE;
  if (r->loops)
    qsort (r->loop, r->loops, sizeof (loop *), compare_ranks);
}

/* A remark may lead to a file that is not where an observation says, so this
   comes before any loop is looked up in its source.  */
static void
find_sources (const inputs *in)
{
  const remark *remarks = in->remarks.remark;
  for (size_t i = 0; i < in->record.count; i++)
    observed_source (in->record.observation[i].file, in->origin[i]);
  for (size_t i = 0; i < in->remarks.count; i++)
    if (remarks[i].place.line)
      compiled_source (remarks[i].place.file, remarks[i].origin);
}

report
make_report (const inputs *in)
{
  report r = { .inputs = in };
  table t = { .report = &r };
  const lw_observation *all = in->record.observation;
  find_sources (in);
  for (size_t i = 0; i < in->record.count; i++)
    if (all[i].kind == LW_OBSERVED_LOOP)
      add_observation (&t, &all[i], in->origin[i]);
  for (size_t i = 0; i < in->record.count; i++)
    if (all[i].kind != LW_OBSERVED_LOOP)
      add_observation (&t, &all[i], in->origin[i]);
  add_remarks (&t, &in->remarks, true);
  add_remarks (&t, &in->remarks, false);

  for (size_t i = 0; i < r.loops; i++)
    {
      loop *l = r.loop[i];
      if (!l->functions && l->copies)
        add_name (&l->function, &l->functions, l->copy[0]->symbol);
      digest_guards (l);
      digest_remarks (l);
    }
  rank (&r);
  return r;
}

double
share_of (const report *r, const loop *l)
{
  return l->trips ? (double) l->trips / r->trips : 0;
}

bool
is_changed_by (const loop *l, remark_author author)
{
  for (size_t i = 0; i < l->copies; i++)
    if (l->copy[i]->author == author && l->copy[i]->done)
      return true;
  return false;
}

/* loopwise makes these two remarks only once it has seen the vectors.  GCC's
   own is at no loop.  */
bool
has_vectors (const loop *l)
{
  for (size_t i = 0; i < l->copies; i++)
    if (l->copy[i]->done
        && (l->copy[i]->author == BY_VECTORISER
            || strstr (l->copy[i]->text, "for vectors within a trip")
            || strstr (l->copy[i]->text, " rows at once")))
      return true;
  return false;
}

const remark *
remark_starting (const loop *l, const char *start)
{
  for (size_t i = 0; i < l->copies; i++)
    if (l->copy[i]->author == BY_LOOPWISE
        && starts_with (l->copy[i]->text, start))
      return l->copy[i];
  return NULL;
}
