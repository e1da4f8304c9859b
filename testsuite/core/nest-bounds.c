/* Limits and proofs against enumeration, as more and more is learned.  */

#include <stdio.h>
#include <stdlib.h>

#include "testsuite/core/nest-scene.h"

enum
{
  SCENES = 6000,
  LESSONS = 4,  /* In each scene.  */
  QUESTIONS = 5 /* Of each kind, before each lesson.  */
};

/* How often a narrow scene had one answer at all its points, and how often
   that was found.  */
typedef struct score
{
  const char *kind;
  long certain, found;
} score;

static score signs = { "signs", 0, 0 }, fits = { "fits", 0, 0 },
             relations = { "relations", 0, 0 };

static void
record (score *kind, const scene *s, bool certain, bool found)
{
  kind->certain += !s->wide && certain;
  kind->found += !s->wide && found;
}

static void
ask_about_poly (const scene *s, const lw_bounds *bounds, lw_poly p)
{
  lw_scalar type = some_type (s, 6);
  lw_interval range = lw_bounds_of (bounds, &p);
  lw_poly near = lw_nearest_form (bounds, p, type);
  bool nonnegative = true, fit = true;
  for (int i = 0; i < s->points; i++)
    {
      int64_t bits = wrap (residue (&p, s->point[i]), type);
      require (!lw_poly_known (&near)
                   || wrap (residue (&near, s->point[i]), type) == bits,
               "a nearest form wraps to another value");
      number x, wrapped;
      if (!exact_value (s, &p, s->point[i], &x)
          || !as_number (bits, type, &wrapped))
        continue;
      require (within (x, range), "a value is outside its limits");
      nonnegative &= x >= 0;
      fit &= x == wrapped;
    }

  bool proved = lw_proved_nonnegative (bounds, p);
  require (nonnegative || !proved, "a negative value is proved not to be");
  record (&signs, s, nonnegative, proved);
  proved = lw_proved_to_fit (bounds, &p, type);
  require (fit || !proved, "a value that wraps is proved to fit");
  record (&fits, s, fit, proved);
}

static void
ask_about_claim (const scene *s, const lw_bounds *bounds, lw_relation relation)
{
  int held = 0;
  for (int i = 0; i < s->points; i++)
    held += relation_holds (&relation, s->point[i]);
  lw_answer truth = lw_decide_relation (bounds, &relation);
  require (truth != LW_IS_TRUE || held == s->points, "a relation is not true");
  require (truth != LW_IS_FALSE || held == 0, "a relation is not false");
  record (&relations, s, held == 0 || held == s->points, truth != LW_IS_OPEN);
}

static void
teach_nonnegative (scene *s, lw_bounds *bounds, lw_poly p)
{
  lw_learn_nonnegative (bounds, p);
  for (int i = s->points - 1; i >= 0; i--)
    {
      number x;
      if (!exact_value (s, &p, s->point[i], &x) || x < 0)
        drop_point (s, i);
    }
}

static void
try_scene (scene *s, lw_bounds *bounds)
{
  lw_relation last = some_relation (s);
  for (int lesson = 0; lesson < LESSONS && s->points; lesson++)
    {
      for (int i = 0; i < QUESTIONS; i++)
        {
          lw_poly gap = lw_poly_subtract (last.right, last.left);
          ask_about_poly (s, bounds, some_poly_like (s, gap));
          ask_about_claim (s, bounds, some_relation_like (s, &last));
        }
      last = some_relation (s);
      if (between (0, 2))
        {
          lw_learn_relation (bounds, &last);
          keep_points_where (s, &last);
        }
      else
        {
          last.left = lw_poly_constant (0);
          teach_nonnegative (s, bounds, last.right);
        }
    }
}

static bool
finds_enough (const score *kind, int percent)
{
  printf ("%s: proved %ld of the %ld that are certain\n", kind->kind,
          kind->found, kind->certain);
  return kind->found * 100 > kind->certain * percent;
}

/* Usage: nest-bounds [SCENES]  */
int
main (int argc, char **argv)
{
  static lw_bounds bounds;
  static scene s;
  int scenes = argc > 1 ? atoi (argv[1]) : SCENES;
  for (scene_number = 0; scene_number < scenes; scene_number++)
    {
      make_scene (&s, &bounds, scene_number % 2);
      try_scene (&s, &bounds);
    }
  return !finds_enough (&signs, 70) || !finds_enough (&fits, 70)
         || !finds_enough (&relations, 30);
}
