/* The report for scripts.  docs/report.md lists the fields.  */

#include <jansson.h>

#include "tools/describe.h"
#include "tools/output.h"
#include "tools/suggest.h"
#include "tools/support.h"

enum
{
  FORMAT_VERSION = 1
};

/* Jansson's integers are signed.  */
static json_t *
count (uint64_t n)
{
  return n <= INT64_MAX ? json_integer ((json_int_t) n)
                        : json_real ((double) n);
}

static json_t *
text (const char *bytes)
{
  return bytes ? json_string (printable (bytes)) : json_null ();
}

static void
append (json_t *array, json_t *element)
{
  allocated (json_array_append_new (array, element) == 0 ? array : NULL);
}

static json_t *
texts (const char *const *name, size_t names)
{
  json_t *array = json_array ();
  for (size_t i = 0; i < names; i++)
    append (array, text (name[i]));
  return array;
}

static json_t *
small_values (const lw_tally *t)
{
  json_t *array = json_array ();
  for (int v = 0; v < LW_SMALL_VALUES; v++)
    append (array, count (t->small[v]));
  return array;
}

static json_t *
counts_of (const loop *l)
{
  const lw_tally *t = &l->counts;
  if (!t->samples)
    return json_null ();
  return json_pack ("{so so so so so}", "entries", count (t->samples), "least",
                    count (t->least), "greatest", count (t->greatest),
                    "divisor", count (t->divisor), "small", small_values (t));
}

static json_t *
strides_of (const loop *l)
{
  json_t *array = json_array ();
  for (size_t i = 0; i < l->strides; i++)
    {
      const stride *s = &l->stride[i];
      json_int_t least = (json_int_t) s->values.least;
      json_int_t greatest = (json_int_t) s->values.greatest;
      bool one_sign = least <= greatest;
      append (array,
              json_pack ("{so so so so so}", "name", text (s->name), "samples",
                         count (s->values.samples), "least",
                         one_sign ? json_integer (least) : json_null (),
                         "greatest",
                         one_sign ? json_integer (greatest) : json_null (),
                         "small", small_values (&s->values)));
    }
  return array;
}

static json_t *
remarks_of (const loop *l)
{
  json_t *array = json_array ();
  for (size_t i = 0; i < l->remarks; i++)
    {
      const remark *r = l->remark[i];
      append (array, json_pack ("{ss sb so}", "by",
                                r->author == BY_LOOPWISE ? "loopwise" : "gcc",
                                "done", r->done, "text", text (r->text)));
    }
  return array;
}

static json_t *
guard_of (const loop *l)
{
  if (!l->guard_rate.tries)
    return json_null ();
  return json_pack ("{so so so so}", "tries", count (l->guard_rate.tries),
                    "passed", count (l->guard_rate.passed), "worst_test",
                    text (l->worst_test), "worst_failures",
                    count (l->worst_failures));
}

static json_t *
clause (uint64_t value)
{
  return value ? count (value) : json_null ();
}

static json_t *
suggestion_of (const loop *l)
{
  const promise *p = &l->suggestion;
  if (!p->removes)
    return json_null ();
  return json_pack ("{ss so so so ss so}", "pragma", pragma_for (l), "min",
                    clause (p->min), "max", clause (p->max), "multiple",
                    clause (p->multiple), "removes", p->removes, "obstacle",
                    text (pragma_obstacle (l)));
}

static json_t *
loop_of (const report *r, const loop *l)
{
  return json_pack (
      "{so so so so so so sf so so so sb so so}", "file",
      text (l->file->shown), "line", count (l->line), "column",
      count (l->column), "functions", texts (l->function, l->functions),
      "calls", texts (l->call, l->calls), "trips", count (l->trips), "share",
      share_of (r, l), "counts", counts_of (l), "strides", strides_of (l),
      "remarks", remarks_of (l), "vectorised", has_vectors (l), "guard",
      guard_of (l), "suggestion", suggestion_of (l));
}

static json_t *
summary_of (const report *r)
{
  static const char *const rankings[] = { [BY_OBSERVATION] = "observation",
                                          [BY_PROFILE] = "profile",
                                          [BY_PLACE] = "place" };
  totals t = totals_of (r);
  return json_pack (
      "{so so ss so so so so so so so}", "observation_files",
      count (r->inputs->observed_files), "optimisation_records",
      count (r->inputs->optimisation_records), "ranked_by",
      rankings[r->ranking], "loops", count (r->loops), "reached",
      count (t.reached), "changed", count (t.changed), "vectorised",
      count (t.vectorised), "guarded", count (t.guarded), "mostly_failing",
      count (t.mostly_failing), "suggestions", count (t.suggestions));
}

void
write_json (FILE *out, const report *r, size_t top)
{
  json_t *loops = json_array ();
  for (size_t i = 0; i < top; i++)
    append (loops, loop_of (r, r->loop[i]));
  json_t *all
      = allocated (json_pack ("{si so so}", "version", FORMAT_VERSION,
                              "summary", summary_of (r), "loops", loops));
  json_dumpf (all, out, JSON_INDENT (2));
  fputc ('\n', out);
  json_decref (all);
}
