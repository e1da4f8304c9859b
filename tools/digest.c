#include <string.h>

#include "tools/digest.h"
#include "tools/support.h"

/* How often TEST was the first to fail, in any of GUARDS.  */
static uint64_t
failures_of (const lw_record *guards, const char *test)
{
  uint64_t sum = 0;
  for (size_t i = 0; i < guards->count; i++)
    for (int t = 0; t < guards->observation[i].tests; t++)
      if (strcmp (guards->observation[i].test[t], test) == 0)
        sum = lw_saturating_sum (sum, guards->observation[i].failed[t]);
  return sum;
}

void
digest_guards (loop *l)
{
  if (!l->guards.count)
    return;
  l->guard_rate = lw_guard_rate_of (&l->guards, l->guards.observation);

  /* The test of one mode fails whenever that of a later one holds.  */
  if (l->guard_rate.passed == l->guard_rate.tries)
    return;
  for (size_t i = 0; i < l->guards.count; i++)
    {
      const lw_observation *guard = &l->guards.observation[i];
      for (int t = 0; t < guard->tests; t++)
        {
          uint64_t failures = guard->failed[t]
                                  ? failures_of (&l->guards, guard->test[t])
                                  : 0;
          if (failures > l->worst_failures)
            l->worst_test = guard->test[t], l->worst_failures = failures;
        }
    }
}

/* Whether the refusal R would only mislead about L, given the remarks that it
   shows so far.  */
static bool
is_noise (const loop *l, const remark *r)
{
  /* It is about a copy that does not run.  */
  if (r->author == BY_LOOPWISE)
    return strstr (r->text, "the loop is cold") && l->remarks > 0;

  /* It is about the fallback, the remainder, or a loop around the vectors.  */
  if (has_vectors (l) || l->written.has_inner_loop
      || strstr (r->text, "nested loops") || strstr (r->text, "inner loops"))
    return true;

  /* GCC gives the reason of its last try, which is with the least vectors.  */
  bool says_little = strstr (r->text, "no vectype") || !strchr (r->text, ':');
  return says_little && l->remarks > 0;
}

/* Whether A and B agree but for what they quote and the tests that they need.
   Each inlined copy of a loop spells those in the terms of its caller.  */
static bool
say_the_same (const char *a, const char *b)
{
  for (; *a == *b; a++, b++)
    if (!*a || (starts_with (a, ", when ") && starts_with (b, ", when ")))
      return true;
    else if (*a == '\'' && strchr (a + 1, '\'') && strchr (b + 1, '\''))
      a = strchr (a + 1, '\''), b = strchr (b + 1, '\'');
  return false;
}

/* The text of R, without the verb of a refusal: one obstacle stops several
   transformations.  */
static const char *
gist_of (const remark *r)
{
  const char *reason = r->done ? NULL : strchr (r->text, ':');
  return reason ? reason : r->text;
}

static bool
is_shown (const loop *l, const remark *r)
{
  for (size_t i = 0; i < l->remarks; i++)
    if (say_the_same (gist_of (l->remark[i]), gist_of (r)))
      return true;
  return false;
}

/* Shows the remarks on L that are, or are not, loopwise's OWN and DONE.  */
static void
show (loop *l, bool own, bool done)
{
  for (size_t i = 0; i < l->copies; i++)
    {
      const remark *r = l->copy[i];
      if ((r->author == BY_LOOPWISE) == own && r->done == done
          && !is_shown (l, r) && (done || !is_noise (l, r)))
        *APPEND (l->remark, l->remarks) = r;
    }
}

void
digest_remarks (loop *l)
{
  show (l, true, true);
  show (l, true, false);
  show (l, false, true);
  show (l, false, false);
}

/* A function has several remarks on its copy, and the greatest count is that
   from before the vectoriser.  Its remarks follow each other.  */
uint64_t
profiled_trips (const loop *l)
{
  uint64_t sum = 0, greatest = 0;
  for (size_t i = 0; i < l->copies; i++)
    {
      const remark *r = l->copy[i];
      if (i > 0
          && (r->origin != l->copy[i - 1]->origin
              || strcmp (r->symbol, l->copy[i - 1]->symbol) != 0))
        sum = lw_saturating_sum (sum, greatest), greatest = 0;
      greatest = r->count > greatest ? r->count : greatest;
    }
  return lw_saturating_sum (sum, greatest);
}
