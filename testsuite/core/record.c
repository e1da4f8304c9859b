/* Tallies against the values that they sum up, and the reader of a run's
   record on sound and damaged lines.  */

#include <stdio.h>
#include <string.h>

#include "lib/record/record.h"
#include "testsuite/test.h"

#define HEADING "loopwise-observed\t1\n"
#define NO_SMALL "\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0\t0"
#define LOOP "loop\ta.c\t3\t7\tf\t1\t2\t9"
#define ONCE_32 "\t1\t32\t32\t32\t32" NO_SMALL
#define LARGEST 24 /* Of the values that are tallied.  */

static lw_record_error
read_text (lw_record *record, const char *line)
{
  return lw_read_line (record, line, strlen (line));
}

static lw_record
with_heading (void)
{
  lw_record record = { 0 };
  CHECK (read_text (&record, HEADING) == LW_RECORD_OK);
  return record;
}

/* A once and B twice in one tally, added to one of C.  */
static void
check_tally (uint64_t a, uint64_t b, uint64_t c)
{
  lw_tally all = { 0 }, more = { 0 };
  lw_add_value (&more, a, 1);
  lw_add_value (&more, b, 2);
  lw_add_value (&all, LARGEST + 1, 0);
  lw_add_value (&all, c, 1);
  lw_add_tally (&all, &more);
  CHECK (all.samples == 4 && all.sum == a + 2 * b + c);
  CHECK (lw_is_plausible (&all));

  uint64_t least = LARGEST, greatest = 0, divisor = 0;
  for (uint64_t v = 0; v <= LARGEST; v++)
    {
      uint64_t times = (v == a) + 2 * (v == b) + (v == c);
      CHECK (v >= LW_SMALL_VALUES || all.small[v] == times);
      least = times && v < least ? v : least;
      greatest = times ? v : greatest;
      if (v && all.sum && a % v == 0 && b % v == 0 && c % v == 0)
        divisor = v;
    }
  CHECK (all.least == least && all.greatest == greatest);
  CHECK (all.divisor == divisor);
}

static void
check_saturation (void)
{
  lw_tally t = { 0 };
  lw_add_value (&t, UINT64_MAX / 2, 3);
  CHECK (t.sum == UINT64_MAX && t.samples == 3);
  lw_add_value (&t, 1, UINT64_MAX);
  lw_add_value (&t, 1, 1);
  CHECK (t.samples == UINT64_MAX && t.small[1] == UINT64_MAX);
  CHECK (lw_is_plausible (&t));
}

static void
check_fields (void)
{
  lw_record r = with_heading ();
  CHECK (!read_text (&r, LOOP ONCE_32 "\n"));
  CHECK (!read_text (&r, "# a comment\n") && !read_text (&r, "\r\n"));
  CHECK (!read_text (&r, HEADING));
  CHECK (!read_text (&r, LOOP "\t2\t96\t48\t48\t48" NO_SMALL "\r\n"));
  CHECK (
      !read_text (&r, "stride\ta\\t\\n\\r\\\\\xff\t3\t7\tn\t5" ONCE_32 "\n"));
  for (int i = 0; i < 2; i++)
    CHECK (!read_text (&r, "guard\ta.c\t3\t9\t1\t2\tp\tq\t5\t6\t7\n"));
  CHECK (r.count == 3);

  const lw_observation *o = r.observation;
  CHECK (o->kind == LW_OBSERVED_LOOP && o->line == 3 && o->column == 7);
  CHECK (strcmp (o->file, "a.c") == 0 && strcmp (o->name, "f") == 0);
  CHECK (o->number == 1 && o->loops == 2 && o->size == 9);
  CHECK (strcmp (o->text, LOOP) == 0);
  CHECK (o->tally.samples == 3 && o->tally.sum == 128);
  CHECK (o->tally.least == 32 && o->tally.greatest == 48);
  CHECK (o->tally.divisor == 16);
  o++;
  CHECK (o->kind == LW_OBSERVED_STRIDE && o->number == 5);
  CHECK (strcmp (o->file, "a\t\n\r\\\xff") == 0 && strcmp (o->name, "n") == 0);
  o++;
  CHECK (o->kind == LW_OBSERVED_GUARD && o->number == 1 && o->tests == 2);
  CHECK (o->passed == 10 && o->failed[0] == 12 && o->failed[1] == 14);
  CHECK (strcmp (o->test[0], "p") == 0 && strcmp (o->test[1], "q") == 0);
  CHECK (lw_belongs_to (o, r.observation) && !lw_belongs_to (o, o - 1));
  lw_free_record (&r);
}

static void
check_refusals (void)
{
  static const struct
  {
    const char *line;
    lw_record_error error;
  } cases[] = {
    { "loopwise-observed\t2\tmore\n", LW_RECORD_NEWER },
    { "loopwise-observed\t0\n", LW_RECORD_NUMBER },
    { "loopwise-observed\n", LW_RECORD_FIELDS },
    { "loopwise-observed\t1\t1\n", LW_RECORD_FIELDS },
    { "hoop\ta.c\n", LW_RECORD_UNKNOWN_KIND },
    { "loop\n", LW_RECORD_FIELDS },
    { LOOP ONCE_32 "\t0\n", LW_RECORD_FIELDS },
    { LOOP ONCE_32, LW_RECORD_CUT_SHORT },
    { LOOP "\t-1\t32\t32\t32\t32" NO_SMALL "\n", LW_RECORD_NUMBER },
    { LOOP "\t\t32\t32\t32\t32" NO_SMALL "\n", LW_RECORD_NUMBER },
    { LOOP "\t1\t18446744073709551616\t32\t32\t32" NO_SMALL "\n",
      LW_RECORD_NUMBER },
    { "stride\ta.c\t4294967296\t7\tn\t0" ONCE_32 "\n", LW_RECORD_NUMBER },
    { "stride\ta\\.c\t3\t7\tn\t0" ONCE_32 "\n", LW_RECORD_ESCAPE },
    { "stride\ta.c\t3\t7\tn\\\t0" ONCE_32 "\n", LW_RECORD_ESCAPE },
    { LOOP "\t1\t32\t16\t16" NO_SMALL "\t2\n", LW_RECORD_IMPLAUSIBLE },
    { "guard\ta.c\t3\t7\t8\t0\t1\n", LW_RECORD_NUMBER },
    { "guard\ta.c\t3\t7\t0\t65\t1\n", LW_RECORD_NUMBER },
    { "guard\ta.c\t3\t7\t0\t1\tp\t1\n", LW_RECORD_FIELDS },
    { "guard\ta.c\t3\t7\t0\t1\tp\t1\tx\n", LW_RECORD_NUMBER },
  };
  lw_record r = { 0 };
  CHECK (read_text (&r, LOOP ONCE_32 "\n") == LW_RECORD_NO_HEADING);
  r = with_heading ();
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    {
      CHECK (read_text (&r, cases[i].line) == cases[i].error);
      CHECK (r.count == 0 && r.version == LW_RECORD_VERSION);
      CHECK (*lw_record_error_text (cases[i].error));
    }
  static const char with_null[] = "guard\ta\0c\t3\t7\t0\t0\t1\n";
  CHECK (lw_read_line (&r, with_null, sizeof with_null - 1)
         == LW_RECORD_ESCAPE);

  static char line[LW_LONGEST_LINE + 2];
  memset (line, '#', sizeof line - 1);
  line[LW_LONGEST_LINE] = '\n';
  CHECK (read_text (&r, line) == LW_RECORD_LONG_LINE);
  CHECK (read_text (&r, line + 1) == LW_RECORD_OK);
  memset (line, '\t', LW_LONGEST_LINE);
  CHECK (read_text (&r, line + 1) == LW_RECORD_FIELDS);
  lw_free_record (&r);
}

/* Lines keep their order, and find their twins, as the table grows.  */
static void
check_growth (void)
{
  const unsigned lines = 1000;
  lw_record r = with_heading ();
  for (unsigned i = 0; i < 2 * lines; i++)
    {
      char line[64];
      sprintf (line, "guard\ta.c\t%u\t1\t0\t0\t%u\n", i % lines, i);
      CHECK (!read_text (&r, line));
    }
  CHECK (r.count == lines);
  for (unsigned i = 0; i < lines; i++)
    CHECK (r.observation[i].line == i
           && r.observation[i].passed == 2 * i + lines);
  lw_free_record (&r);
}

/* Of 100 entries, 80 take the first mode, 5 the second, and 15 neither.  */
static void
check_guard_rate (void)
{
  lw_record r = with_heading ();
  CHECK (!read_text (&r, LOOP ONCE_32 "\n"));
  CHECK (!read_text (&r, "guard\ta.c\t3\t7\t0\t1\tm == 0\t80\t20\n"));
  CHECK (!read_text (&r, "guard\ta.c\t3\t9\t1\t2\t" LW_LENGTH_TEST
                         "\tm == 1\t5\t4\t11\n"));
  CHECK (!read_text (&r, "guard\ta.c\t4\t7\t0\t1\tp\t1000\t1000\n"));
  lw_guard_rate rate = lw_guard_rate_of (&r, r.observation);
  CHECK (rate.tries == 100 && rate.passed == 85 && rate.too_short == 4);
  CHECK ((rate.rare_modes & 3) == 2);
  lw_free_record (&r);
}

int
main (void)
{
  for (uint64_t a = 0; a <= LARGEST; a++)
    for (uint64_t b = 0; b <= LARGEST; b++)
      for (uint64_t c = 0; c <= LARGEST; c++)
        check_tally (a, b, c);
  check_saturation ();
  check_fields ();
  check_refusals ();
  check_growth ();
  check_guard_rate ();
  return 0;
}
