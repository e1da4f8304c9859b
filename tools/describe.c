#include <inttypes.h>

#include "tools/describe.h"
#include "tools/suggest.h"
#include "tools/support.h"

enum
{
  MOST_COMMON_VALUES = 3,
  MOST_CALLS = 3
};

const char *
describe_number (uint64_t n)
{
  return n < 1000
             ? format ("%" PRIu64, n)
             : format ("%s,%03" PRIu64, describe_number (n / 1000), n % 1000);
}

const char *
describe_share (double part)
{
  if (part > 0 && part < 0.001)
    return "<0.1%";
  return part > 0.999 && part < 1 ? ">99.9%" : format ("%.1f%%", 100 * part);
}

/* N and NOUN, which takes an s.  */
static const char *
counted (uint64_t n, const char *noun)
{
  return format ("%s %s%s", describe_number (n), noun, n == 1 ? "" : "s");
}

totals
totals_of (const report *r)
{
  totals t = { 0 };
  double changed = 0, vectorised = 0;
  for (size_t i = 0; i < r->loops; i++)
    {
      const loop *l = r->loop[i];
      const lw_guard_rate *guard = &l->guard_rate;
      if (is_changed_by (l, BY_LOOPWISE))
        t.changed++, changed += (double) l->trips;
      if (has_vectors (l))
        t.vectorised++, vectorised += (double) l->trips;
      t.reached += l->counts.samples > 0 || l->trips > 0;
      t.guarded += guard->tries > 0;
      t.mostly_failing += guard->passed < guard->tries - guard->passed;
      t.suggestions += l->suggestion.removes != NULL;
    }
  t.changed_share = changed > 0 ? changed / r->trips : 0;
  t.vectorised_share = vectorised > 0 ? vectorised / r->trips : 0;
  return t;
}

static const char *
describe_ranking (const report *r, const totals *t)
{
  const char *loops = counted (r->loops, "loop");
  if (r->ranking == BY_PLACE)
    return format ("%s, in the order of the source. To rank them, build with\n"
                   "-fplugin-arg-loopwise-observe and run the program.\n",
                   loops);
  const char *trips
      = counted (r->trips < 0x1p64 ? (uint64_t) r->trips : UINT64_MAX, "trip");
  return format ("%s; %s ran, with %s%s.\n", loops,
                 describe_number (t->reached), trips,
                 r->ranking == BY_PROFILE ? " by GCC's profile" : "");
}

static const char *
describe_changes (const report *r, const totals *t)
{
  if (!r->inputs->optimisation_records)
    return "To see what was done to them, build with "
           "-fsave-optimization-record.\n";
  const char *changed = describe_number (t->changed);
  const char *vectorised = describe_number (t->vectorised);
  if (r->ranking == BY_PLACE)
    return format ("loopwise changed %s. GCC vectorised %s.\n", changed,
                   vectorised);
  return format ("loopwise changed %s, with %s of the trips. GCC vectorised "
                 "%s, with %s.\n",
                 changed, describe_share (t->changed_share), vectorised,
                 describe_share (t->vectorised_share));
}

const char *
describe_report (const report *r)
{
  totals t = totals_of (r);
  return format (
      "Read %s and %s.\n%s%s%s%s",
      counted (r->inputs->observed_files, "observation file"),
      counted (r->inputs->optimisation_records, "optimisation record"),
      describe_ranking (r, &t), describe_changes (r, &t),
      t.guarded ? format ("%s ran; %s mostly failed.\n",
                          counted (t.guarded, "guard"),
                          describe_number (t.mostly_failing))
                : "",
      t.suggestions ? format ("A promise would remove code from %s.\n",
                              counted (t.suggestions, "loop"))
                    : "");
}

const char *
describe_place (const loop *l)
{
  return format ("%s:%" PRIu32 ":%" PRIu32, printable (l->file->shown),
                 l->line, l->column);
}

/* The first MOST of the COUNT in NAME, and how many are left.  */
static const char *
describe_names (const char *const *name, size_t count, size_t most)
{
  const char *text = "";
  for (size_t i = 0; i < count && i < most; i++)
    text = format ("%s%s%s", text, i ? ", " : "", printable (name[i]));
  return count > most ? format ("%s and %zu more", text, count - most) : text;
}

const char *
describe_function (const loop *l)
{
  return describe_names (l->function, l->functions, 1);
}

/* The commonest small values of T with their shares, after a semicolon; or
   nothing.  */
static const char *
describe_common (const lw_tally *t)
{
  const char *text = "";
  lw_tally left = *t;
  for (int n = 0; t->least != t->greatest && n < MOST_COMMON_VALUES; n++)
    {
      int best = 0;
      for (int v = 1; v < LW_SMALL_VALUES; v++)
        best = left.small[v] > left.small[best] ? v : best;
      if (!left.small[best])
        break;
      text = format (
          "%s%s %d in %s", text, n ? "," : ";", best,
          describe_share ((double) left.small[best] / (double) t->samples));
      left.small[best] = 0;
    }
  return text;
}

const char *
describe_range (const loop *l)
{
  const lw_tally *t = &l->counts;
  if (t->least == t->greatest)
    return format ("always %" PRIu64, t->least);
  return format ("%" PRIu64 " to %" PRIu64 "%s", t->least, t->greatest,
                 t->divisor > 1 ? format (", divisor %" PRIu64, t->divisor)
                                : "");
}

/* A tally orders negative strides after the others, so the ends of a range
   with both signs are unknown.  */
static const char *
describe_stride (const stride *s)
{
  int64_t least = (int64_t) s->values.least;
  int64_t greatest = (int64_t) s->values.greatest;
  const char *range
      = least == greatest ? format ("is always %" PRId64, least)
        : least > greatest
            ? "has both signs"
            : format ("is %" PRId64 " to %" PRId64, least, greatest);
  return format ("'%s' %s%s", printable (s->name), range,
                 describe_common (&s->values));
}

static const char *
describe_guard (const loop *l)
{
  const lw_guard_rate *rate = &l->guard_rate;
  return format ("passed %s of %s%s",
                 describe_share ((double) rate->passed / (double) rate->tries),
                 counted (rate->tries, "time"),
                 l->worst_test ? format ("; failed most at: %s (%s)",
                                         printable (l->worst_test),
                                         counted (l->worst_failures, "time"))
                               : "");
}

const detail *
describe_loop (const loop *l, size_t *count)
{
  detail *all = NULL;
  size_t n = 0;
  const lw_guard_rate *guard = &l->guard_rate;
  if (l->calls)
    *APPEND (all, n)
        = (detail){ "called", describe_names (l->call, l->calls, MOST_CALLS),
                    DETAIL_FACT };
  if (l->counts.samples)
    *APPEND (all, n) = (detail){ "counts",
                                 format ("%s%s", describe_range (l),
                                         describe_common (&l->counts)),
                                 DETAIL_FACT };
  for (size_t i = 0; i < l->strides; i++)
    *APPEND (all, n)
        = (detail){ "stride", describe_stride (&l->stride[i]), DETAIL_FACT };
  for (size_t i = 0; i < l->remarks; i++)
    {
      const remark *r = l->remark[i];
      *APPEND (all, n)
          = (detail){ r->author == BY_LOOPWISE ? "loopwise" : "GCC",
                      printable (r->text),
                      r->done ? DETAIL_DONE : DETAIL_MISSED };
    }
  if (guard->tries)
    *APPEND (all, n) = (detail){ "guard", describe_guard (l),
                                 guard->passed < guard->tries - guard->passed
                                     ? DETAIL_MISSED
                                     : DETAIL_FACT };
  if (l->suggestion.removes)
    {
      *APPEND (all, n)
          = (detail){ "promise?", pragma_for (l), DETAIL_PROMISE };
      *APPEND (all, n) = (detail){
        "", format ("only observed; would remove %s", l->suggestion.removes),
        DETAIL_FACT
      };
    }
  *count = n;
  return all;
}
