/* Which loops of a function to plan together.

   Each innermost loop is tried with ever more of the loops around it, the
   hottest first, as they share one budget.  Then each loop that holds several
   is tried as one nest, in place of the nests inside it.  */

#ifndef LW_SEARCH_H
#define LW_SEARCH_H

#include "lib/nest/choose/choice.h"

enum
{
  LW_MAX_MODES = 8
};

/* Which paths of a nest are planned.  */
typedef enum lw_form
{
  LW_WHOLE,
  LW_UNCHECKED,    /* Without the ways that failed checks take.  */
  LW_IN_STRETCHES, /* Nor those that are taken at borders.  */
  LW_IN_MODE       /* + mode: nor those that other modes take.  */
} lw_form;

/* What is needed to compare the plans for two nests.  */
typedef struct lw_score
{
  bool described;  /* The rest is filled in.  */
  bool understood; /* A larger nest is worth a try.  */
  bool pays, marked_in_place;
  bool tests;   /* The plan has a fallback or a gate.  */
  bool forced;  /* It flattens, as the user asked.  */
  bool fit;     /* Each leaf could have vectors, whether or not that pays.  */
  bool vectors; /* The plan pays, and gives some leaf vectors.  */
  bool checks;  /* Its guard takes over some checks.  */
  int merit;    /* What it does for a trip, rows aside.  */
  int joined, growth;
} lw_score;

lw_score lw_score_of (const lw_choice *choice, const lw_policy *policy);

/* A nest that has been planned: TOP and all inside it.  */
typedef struct lw_trial
{
  int top; /* LW_NONE for no nest.  */
  lw_form form;
  unsigned modes; /* For LW_IN_MODE: a bit for each that gets a fast nest.  */
  lw_score score;
} lw_trial;

/* A loop of the function.  */
typedef struct lw_site
{
  int parent; /* LW_NONE, or an earlier site.  */
  int last;   /* The last site inside it; itself if it is innermost.  */

  /* The results, for an innermost loop: the best nest of which it is the only
     leaf; the next larger one, if that was tried; and the nest that it ends up
     in.  That is carried out if it pays.  */
  lw_trial alone, rejected, chosen;
} lw_site;

typedef struct lw_search
{
  int sites, innermost_loops;
  lw_site *site;    /* In preorder.  */
  const int *order; /* The innermost loops, the hottest first.  */
  bool use_cost_model;
  int growth; /* Instructions that may still be added.  */

  /* Plans a FORM of a nest, which may add GROWTH instructions.  It is asked
     for LW_WHOLE first.  */
  lw_score (*plan) (void *compiler, int top, int form, int growth);
  void *compiler;
} lw_search;

void lw_search_function (lw_search *search);

#endif
