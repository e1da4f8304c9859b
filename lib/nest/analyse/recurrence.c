/* Finds recurrences by guessing and checking.

   A walk over the nest takes each value that a loop carries, in a register or
   in a cell, to be its first value plus a guessed stride times the trip, and
   works out what reaches the latch.  That corrects the guess.  A walk in which
   every guess comes back unchanged is a proof by induction.  */

#include "lib/nest/analyse/analysis.h"

enum
{
  /* A loop's strides settle after those of the loop inside it.  */
  MAX_GUESSES = 3 * LW_MAX_LOOPS
};

typedef struct walk
{
  lw_analysis *analysis;
  bool first;     /* See lw_find_recurrences.  */
  int guesses;    /* Walks that changed a guess.  */
  bool changed;   /* This one did.  */
  bool on_course; /* The first iteration is foreseeable up to here.  */
  int accesses;   /* Those met so far.  */
  int begin[LW_MAX_LOOPS];
} walk;

static lw_value
unknown (void)
{
  /* An initialiser would clear all the terms, which takes long.  */
  lw_value v;
  v.poly.terms = -1;
  v.exact = v.assumed = false;
  return v;
}

static lw_value
symbol_value (const lw_analysis *analysis, int n)
{
  lw_interval range = analysis->guard.bounds.symbol[LW_NODE_SYMBOL + n].range;
  return (lw_value){
    .poly = range.low == range.high && !analysis->nest->node[n].type.is_pointer
                ? lw_poly_constant (range.low)
                : lw_poly_symbol (LW_NODE_SYMBOL + n),
    .exact = true
  };
}

/* P as a value of TYPE, to which it is equal modulo the width.  */
static lw_value
wrapped (const lw_analysis *analysis, lw_poly p, lw_scalar type)
{
  const lw_bounds *bounds = &analysis->guard.bounds;
  if (!lw_is_invariant (&p) || type.is_pointer)
    return (lw_value){ .poly = lw_poly_reduce (p, type.width) };
  p = lw_nearest_form (bounds, p, type);
  return (lw_value){ .poly = p, .exact = lw_proved_to_fit (bounds, &p, type) };
}

static lw_value
arithmetic (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  const lw_value *a = &analysis->value[node->operand[0]];
  const lw_value *b = &analysis->value[node->operand[1]];
  lw_poly p;
  if (node->operation != LW_PRODUCT)
    p = lw_poly_add_scaled (&a->poly, node->operation == LW_SUM ? 1 : -1,
                            &b->poly);
  else if (lw_varies_from (&a->poly, 0) && lw_varies_from (&b->poly, 0))
    return unknown ();
  else
    p = lw_poly_multiply (a->poly, b->poly);

  lw_value result = node->no_wrap && a->exact && b->exact
                        ? (lw_value){ .poly = p, .exact = true }
                        : wrapped (analysis, p, node->type);
  if (node->loop != LW_NONE)
    return lw_poly_known (&p) ? result : unknown ();

  /* An offset that may have wrapped before the nest is simpler to test as the
     one number that it has become.  */
  bool opaque = !result.exact && !node->in_niter
                && !lw_poly_is_constant (&a->poly)
                && !lw_poly_is_constant (&b->poly)
                && node->type.width < analysis->nest->address_width;
  return opaque || !lw_poly_known (&p) ? symbol_value (analysis, n) : result;
}

static bool
holds_all_of (lw_scalar type, lw_scalar other)
{
  return type.is_signed ? type.width >= other.width + !other.is_signed
                        : !other.is_signed && type.width >= other.width;
}

static lw_value
conversion (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_scalar from = analysis->nest->node[node->operand[0]].type;
  lw_value v = analysis->value[node->operand[0]];
  v.assumed = false;
  if (!lw_poly_known (&v.poly))
    return v;
  if (node->type.width > from.width && !v.exact)
    {
      if (lw_is_invariant (&v.poly))
        v = symbol_value (analysis, n);
      else if (analysis->left_narrow[n])
        return unknown ();
      else
        {
          lw_poly base = lw_poly_without (&v.poly, LW_TRIP, LW_QUOTIENT - 1);
          lw_poly near = lw_nearest_form (&analysis->guard.bounds, base, from);
          v.poly = lw_poly_add (lw_poly_subtract (v.poly, base), near);
          v.exact = v.assumed = true;
        }
    }
  if (v.exact && holds_all_of (node->type, from))
    return v;
  lw_value result = wrapped (analysis, v.poly, node->type);
  result.assumed = v.assumed;
  return result;
}

/* The function N, if it advances as its operands do: its own first value plus
   that advance.  */
static lw_value
linear_function (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (node->function == LW_OPAQUE || !node->always)
    return unknown ();
  const lw_value *a = &analysis->value[node->operand[0]];
  const lw_poly *b = lw_poly_of (analysis, node->operand[1]);
  lw_poly advance = lw_advance (&a->poly);
  if (node->function == LW_DIFFERENCE)
    advance = lw_poly_subtract (advance, lw_advance (b));
  else if (node->function == LW_EXACT_QUOTIENT && a->exact
           && lw_poly_is_constant (b))
    advance = lw_poly_divide (advance, lw_poly_constant_term (b));
  else
    return unknown ();

  /* A pointer's stride is known only modulo its width.  One trip moves it by
     less than half of that, which settles a constant.  */
  bool exact = analysis->nest->pointers_never_wrap;
  for (int i = 0; i < advance.terms; i++)
    exact &= !lw_other_symbols (advance.term[i].monomial);
  return (lw_value){ .poly = lw_poly_add (lw_poly_symbol (LW_NODE_SYMBOL + n),
                                          advance),
                     .exact = exact };
}

/* A if the invariant ANSWER is 1, and B if it is 0.  */
static lw_value
chosen (const lw_analysis *analysis, lw_poly answer, const lw_value *a,
        const lw_value *b)
{
  lw_poly gap = lw_poly_subtract (a->poly, b->poly);
  if (!lw_is_invariant (&gap) || lw_base_of (analysis, &gap))
    return unknown ();
  return (lw_value){ .poly
                     = lw_poly_add (b->poly, lw_poly_multiply (gap, answer)),
                     .exact = a->exact && b->exact };
}

/* The selection N, which a border decides.  */
static lw_value
selection (const lw_analysis *analysis, int n)
{
  const int *operand = analysis->nest->node[n].operand;
  const lw_poly *answer = lw_poly_of (analysis, operand[0]);
  if (!lw_poly_is_constant (answer))
    return chosen (analysis, *answer, &analysis->value[operand[1]],
                   &analysis->value[operand[2]]);
  lw_value v = analysis->value[operand[answer->terms ? 1 : 2]];
  v.assumed = false;
  return v;
}

static lw_value
function (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (analysis->may_be_border[n])
    return lw_border_value (analysis, n);
  if (node->function == LW_SELECT && lw_is_border (analysis, node->operand[0]))
    return selection (analysis, n);
  if (node->may_trap && !analysis->foreseeable[n])
    return unknown ();
  for (int i = 0; i < node->operands; i++)
    if (!lw_is_invariant (lw_poly_of (analysis, node->operand[i])))
      return linear_function (analysis, n);
  return symbol_value (analysis, n);
}

/* What is known of a value that is either A or B.  */
static lw_value
either (lw_value a, const lw_value *b, lw_scalar type)
{
  if (!lw_poly_equal (&a.poly, &b->poly)
      && !(type.width && lw_poly_congruent (&a.poly, &b->poly, type.width)))
    return unknown ();
  a.exact = a.exact && b->exact && lw_poly_equal (&a.poly, &b->poly);
  a.assumed = false;
  return a;
}

/* The merge N of two values that differ by a constant, as the second plus that
   constant times the invariant answer of its chooser.  */
static lw_value
choice (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  if (!node->chooser || !node->type.width || analysis->choices_unknown)
    return unknown ();
  const int *compared = analysis->nest->node[node->chooser].operand;
  const lw_value *a = &analysis->value[node->operand[0]];
  const lw_value *b = &analysis->value[node->operand[1]];
  lw_poly gap = lw_poly_subtract (a->poly, b->poly);
  if (!lw_is_border (analysis, node->chooser)
      && (!lw_poly_is_constant (&gap)
          || !lw_is_invariant (lw_poly_of (analysis, compared[0]))
          || !lw_is_invariant (lw_poly_of (analysis, compared[1]))))
    return unknown ();
  return chosen (analysis, lw_poly_symbol (LW_NODE_SYMBOL + node->chooser), a,
                 b);
}

static lw_value
merge (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  lw_value v = analysis->value[node->operand[0]];
  for (int i = 0; i < node->operands; i++)
    v = either (v, &analysis->value[node->operand[i]], node->type);
  return lw_poly_known (&v.poly) ? v : choice (analysis, n);
}

bool
lw_is_choice (const lw_analysis *analysis, int n)
{
  int chooser = analysis->nest->node[n].chooser;
  return chooser
         && lw_poly_mentions (lw_poly_of (analysis, n),
                              LW_NODE_SYMBOL + chooser,
                              LW_NODE_SYMBOL + chooser);
}

/* V once LOOP has ended; LAST if it is from the last iteration
   that the count foretells.  */
static lw_value
after_loop (const lw_analysis *analysis, lw_value v, int loop, bool last)
{
  v.assumed = false;
  if (!lw_varies_from (&v.poly, loop))
    return v;
  if (!last)
    return unknown ();
  lw_poly trip = lw_poly_offset (analysis->count[loop].trips, -1);
  v.poly = lw_poly_substitute (&v.poly, LW_TRIP + loop, &trip);
  return v;
}

static lw_value
start_induction (lw_induction *induction, const lw_value *first, int loop)
{
  lw_poly advance
      = lw_poly_multiply (induction->stride, lw_poly_symbol (LW_TRIP + loop));
  induction->start
      = (lw_value){ .poly = induction->failed
                                ? lw_poly_unknown ()
                                : lw_poly_add (first->poly, advance),
                    .exact = first->exact && !induction->inexact };
  return induction->start;
}

static void
check_induction (walk *w, lw_induction *induction, const lw_value *latch,
                 lw_scalar type)
{
  if (!lw_poly_known (&induction->start.poly))
    return;
  lw_poly step = lw_poly_subtract (latch->poly, induction->start.poly);
  if (!induction->start.exact || !latch->exact)
    step = lw_poly_reduce (step, type.width);
  lw_poly guess = lw_poly_without (&step, LW_TRIP, LW_QUOTIENT - 1);

  if (!lw_poly_known (&guess) || lw_base_of (w->analysis, &guess)
      || (type.width == 0 && guess.terms != 0))
    induction->doubted = true;
  else if (lw_poly_equal (&guess, &induction->stride))
    induction->doubted = lw_varies_from (&step, 0);
  else if (w->guesses == MAX_GUESSES)
    induction->doubted = true;
  else
    {
      induction->stride = guess;
      w->changed = true;
    }
  if (lw_poly_known (&step) && induction->start.exact && !latch->exact)
    induction->inexact = w->changed = true;
}

/* A header that has an input at first and a reloaded cell afterwards is nearly
   always the same location, read before the nest and again inside it.  */
static bool
match_reload (walk *w, const lw_node *header)
{
  lw_analysis *analysis = w->analysis;
  const lw_node *node = analysis->nest->node;
  int input = lw_poly_as_symbol (lw_poly_of (analysis, header->operand[0]))
              - LW_NODE_SYMBOL;
  int load = lw_poly_as_symbol (lw_poly_of (analysis, header->operand[1]))
             - LW_NODE_SYMBOL;
  if (!w->first || w->guesses == MAX_GUESSES || input < 0 || load < 0
      || !header->type.width || node[input].loop != LW_NONE
      || (node[input].operation != LW_INPUT
          && node[input].operation != LW_LOAD)
      || node[load].operation != LW_LOAD || node[load].loop == LW_NONE
      || analysis->holds[node[load].access] != LW_NONE
      || !holds_all_of (node[input].type, node[load].type)
      || !holds_all_of (node[load].type, node[input].type)
      || node[input].type.is_pointer != node[load].type.is_pointer
      || (node[load].type.width >= analysis->nest->address_width
          && !(node[input].has_vague_origin && node[load].has_vague_origin)))
    return false;
  analysis->holds[node[load].access] = input;
  return w->changed = true;
}

static bool
same_location (const lw_analysis *analysis, int a, int b)
{
  const lw_nest *nest = analysis->nest;
  return nest->access[a].kind == nest->access[b].kind
         && lw_poly_congruent (lw_address_of (analysis, a),
                               lw_address_of (analysis, b),
                               nest->address_width);
}

/* What the location of ACCESS holds when the nest is entered, if a guard can
   read it without a fault of its own.  */
static lw_value
entry_content (const walk *w, int access)
{
  lw_analysis *analysis = w->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_node *node = lw_access_node (nest, access);
  for (int a = 0; a < w->accesses; a++)
    if (lw_access_node (nest, a)->loop == LW_NONE
        && same_location (analysis, a, access))
      {
        analysis->holds[access] = LW_NONE;
        return symbol_value (analysis, nest->access[a].node);
      }

  bool readable
      = nest->access[access].never_faults
        || (node->certain_from == 0 && w->on_course
            && analysis->foreseeable[node->operand[LW_PARTS_OPERAND]]);
  if (node->operation != LW_LOAD || !readable)
    {
      analysis->holds[access] = LW_NONE;
      return unknown ();
    }
  return symbol_value (analysis, analysis->holds[access] != LW_NONE
                                     ? analysis->holds[access]
                                     : nest->access[access].node);
}

static lw_cell *
find_cell (const walk *w, int access)
{
  lw_analysis *analysis = w->analysis;
  const lw_node *node = lw_access_node (analysis->nest, access);
  analysis->cell_of[access] = LW_NONE;
  if (node->loop == LW_NONE || !analysis->nest->access[access].kind
      || analysis->left_in_memory[access]
      || !lw_is_invariant (lw_address_of (analysis, access)))
    return 0;

  int c = 0;
  while (c < analysis->cells
         && !same_location (analysis, analysis->cell[c].first, access))
    c++;
  if (c == analysis->cells)
    {
      lw_value content = entry_content (w, access);
      if (!lw_poly_known (&content.poly) && node->certain_from != 0)
        return 0;
      for (int loop = 0; loop <= node->loop; loop++)
        if (lw_contains (analysis->nest, loop, node->loop))
          content = start_induction (&analysis->carried[loop][access],
                                     &content, loop);
      analysis->cell[analysis->cells++]
          = (lw_cell){ access, 0, LW_NONE, content };
    }
  analysis->cell_of[access] = c;
  return &analysis->cell[c];
}

/* The node of the first load outside the nest that has the location of such a
   load, ACCESS.  Both hold what is there on entry.  */
static int
first_outer_load (const lw_analysis *analysis, int access)
{
  const lw_nest *nest = analysis->nest;
  int a = nest->access[access].kind && nest->in_stretches ? 0 : access;
  while (a < access
         && !(lw_access_node (nest, a)->loop == LW_NONE
              && same_location (analysis, a, access)))
    a++;
  return nest->access[a].node;
}

static lw_value
access_memory (walk *w, int n)
{
  lw_analysis *analysis = w->analysis;
  const lw_node *node = &analysis->nest->node[n];
  lw_cell *cell = find_cell (w, node->access);
  w->accesses = node->access + 1;
  if (node->loop == LW_NONE)
    return symbol_value (analysis, first_outer_load (analysis, node->access));
  if (!cell)
    return unknown ();
  if (node->operation == LW_LOAD)
    return cell->content;

  lw_value stored = analysis->value[node->operand[LW_STORED_OPERAND]];
  cell->content
      = either (stored, node->always ? &stored : &cell->content, node->type);
  return unknown ();
}

static void
begin_loop (walk *w, int n)
{
  lw_analysis *analysis = w->analysis;
  int loop = analysis->nest->node[n].loop;
  w->begin[loop] = n;
  for (lw_cell *cell = analysis->cell; cell < analysis->cell + analysis->cells;
       cell++)
    cell->content = start_induction (&analysis->carried[loop][cell->first],
                                     &cell->content, loop);
}

static void
end_loop (walk *w, int end)
{
  lw_analysis *analysis = w->analysis;
  const lw_nest *nest = analysis->nest;
  int loop = nest->node[end].loop;
  for (int n = w->begin[loop]; n < end; n++)
    if (nest->node[n].operation == LW_HEADER && nest->node[n].loop == loop
        && !lw_is_steady (analysis, n) && !match_reload (w, &nest->node[n]))
      check_induction (w, &analysis->header[n],
                       &analysis->value[nest->node[n].operand[1]],
                       nest->node[n].type);
  lw_derive_count (analysis, loop);

  for (lw_cell *cell = analysis->cell; cell < analysis->cell + analysis->cells;
       cell++)
    {
      check_induction (w, &analysis->carried[loop][cell->first],
                       &cell->content,
                       lw_access_node (nest, cell->first)->type);
      bool written = false;
      for (int a = 0; a < w->accesses; a++)
        written |= analysis->cell_of[a] == cell - analysis->cell
                   && lw_is_store (nest, a)
                   && nest->access[a].node > w->begin[loop];
      cell->content = written && !nest->loop[loop].exits_at_latch
                          ? unknown ()
                          : after_loop (analysis, cell->content, loop,
                                        nest->loop[loop].exits_at_latch);
    }
  w->on_course = false;
}

static lw_value
evaluate (walk *w, int n)
{
  lw_analysis *analysis = w->analysis;
  const lw_node *node = &analysis->nest->node[n];
  const lw_value *value = analysis->value;
  switch (node->operation)
    {
    case LW_LITERAL:
      return wrapped (analysis, lw_poly_constant (node->constant), node->type);
    case LW_INPUT:
      return symbol_value (analysis, n);
    case LW_SUM:
    case LW_MINUS:
    case LW_PRODUCT:
      return arithmetic (analysis, n);
    case LW_CONVERT:
      return conversion (analysis, n);
    case LW_FUNCTION:
      return function (analysis, n);
    case LW_HEADER:
      return start_induction (&analysis->header[n], &value[node->operand[0]],
                              node->loop);
    case LW_MERGE:
      return merge (analysis, n);
    case LW_LEAVE:
      return after_loop (analysis, value[node->operand[0]], node->left,
                         lw_has_one_exit (analysis->nest, node->left));
    case LW_LOAD:
    case LW_STORE:
      return access_memory (w, n);
    case LW_GIVEN:
      if (w->first && w->guesses == 0)
        lw_learn_relation (
            &analysis->guard.bounds,
            &(lw_relation){
                node->comparison, analysis->nest->node[node->operand[0]].type,
                value[node->operand[0]].poly, value[node->operand[1]].poly });
      break;
    case LW_BEGIN:
      begin_loop (w, n);
      break;
    case LW_END:
      end_loop (w, n);
      break;
    default:
      break;
    }
  return unknown ();
}

static bool
is_foreseeable (const walk *w, int n)
{
  const lw_analysis *analysis = w->analysis;
  const lw_nest *nest = analysis->nest;
  const lw_node *node = &nest->node[n];
  if (node->loop == LW_NONE)
    return node->operation != LW_LEAVE;
  if (node->operation == LW_MERGE || node->operation == LW_LEAVE
      || node->operation == LW_INTRINSIC)
    return false;
  if ((node->may_trap || node->operation == LW_LOAD)
      && (node->certain_from != 0 || !w->on_course))
    return false;
  if (node->operation == LW_LOAD
      && lw_is_behind_store (analysis, node->access))
    return false;
  for (int i = 0; i < (node->operation == LW_HEADER ? 1 : node->operands); i++)
    if (!analysis->foreseeable[node->operand[i]])
      return false;
  return true;
}

/* Whether the polynomial of N rests on something that the guard tests later
   than an entry test which may use it.  */
static bool
is_presumed (const lw_analysis *analysis, int n)
{
  const lw_node *node = &analysis->nest->node[n];
  const lw_cell *cell
      = node->operation == LW_LOAD ? lw_cell_of (analysis, n) : 0;
  if (analysis->value[n].assumed)
    {
      lw_poly first = lw_at_start (lw_poly_of (analysis, n));
      return !lw_proved_to_fit (&analysis->guard.bounds, &first,
                                analysis->nest->node[node->operand[0]].type);
    }
  return cell && analysis->holds[cell->first] != LW_NONE;
}

static void
walk_nest (walk *w)
{
  lw_analysis *analysis = w->analysis;
  w->changed = false;
  w->on_course = true;
  w->accesses = analysis->cells = 0;
  for (int n = 0; n < analysis->nest->nodes; n++)
    {
      if (w->first)
        analysis->foreseeable[n] = is_foreseeable (w, n);
      analysis->value[n] = evaluate (w, n);
      if (analysis->left_in_place[n])
        analysis->value[n] = unknown ();
      if (w->first && is_presumed (analysis, n))
        analysis->foreseeable[n] = false;
      if (analysis->nest->node[n].operation == LW_ENTRY_TEST
          && !analysis->foreseeable[n])
        w->on_course = false;
    }
}

static void
for_each_induction (walk *w, void (*visit) (walk *, lw_induction *))
{
  const lw_nest *nest = w->analysis->nest;
  for (int n = 0; n < nest->nodes; n++)
    if (nest->node[n].operation == LW_HEADER)
      visit (w, &w->analysis->header[n]);
  for (int a = 0; a < nest->accesses; a++)
    for (int loop = 0; loop < nest->loops; loop++)
      visit (w, &w->analysis->carried[loop][a]);
}

static void
reset (walk *w, lw_induction *induction)
{
  if (w->first)
    induction->stride.terms = 0;
  induction->inexact = induction->doubted = induction->failed = false;
}

static void
dismiss_doubt (walk *w, lw_induction *induction)
{
  (void) w;
  induction->doubted = false;
}

static void
confirm_doubt (walk *w, lw_induction *induction)
{
  if (induction->doubted)
    induction->failed = w->changed = true;
  induction->doubted = false;
}

void
lw_find_recurrences (lw_analysis *analysis, bool first)
{
  walk w = { .analysis = analysis, .first = first };
  for_each_induction (&w, reset);
  for (int a = 0; first && a < analysis->nest->accesses; a++)
    analysis->holds[a] = LW_NONE;
  do
    {
      walk_nest (&w);

      /* While guesses still move, a doubt may be due to another's guess.  */
      for_each_induction (&w, w.changed ? dismiss_doubt : confirm_doubt);
      w.guesses += w.guesses < MAX_GUESSES;
    }
  while (w.changed);
}
