#include "lib/annotation/spelling.h"

typedef struct parser
{
  lw_cursor *c;
  lw_trust trust;
  const lw_builder *builder;
  lw_argument *arguments;
  size_t count;
} parser;

static const char *const own_words[]
    = { "trip_count", "flatten", "disable", NULL };
static const char *const own_clauses[]
    = { "min", "max", "multiple", "avg", NULL };
static const char *const clang_options[]
    = { "min_iteration_count", "max_iteration_count", NULL };
static const char *const loop_count_clauses[]
    = { "min", "max", "factor", "avg", NULL };
static const char *const loopbound_clauses[] = { "min", "max", NULL };

/* What the clauses of each list above stand for, when trusted and when not. */
static const lw_role promises[]
    = { LW_ROLE_MIN, LW_ROLE_MAX, LW_ROLE_MULTIPLE, LW_ROLE_AVG };
static const lw_role hints[]
    = { LW_ROLE_LIKELY_MIN, LW_ROLE_LIKELY_MAX, LW_ROLE_NONE, LW_ROLE_AVG };

static const lw_role dsp_promises[]
    = { LW_ROLE_MIN, LW_ROLE_MAX_UNLESS_ALL_ONES, LW_ROLE_MULTIPLE };

static bool
at_end (const parser *p)
{
  return lw_peek (p->c, 0)->kind == LW_TOKEN_END || lw_looking_at (p->c, ";");
}

static void
bare_word (parser *p, lw_role role, size_t token)
{
  p->arguments[p->count++] = (lw_argument){ role, NULL, token, token };
}

static void
argument (parser *p, lw_role role)
{
  size_t first = p->c->at;
  void *value = lw_parse_expression (p->c, p->builder);
  if (value)
    p->arguments[p->count++]
        = (lw_argument){ role, value, first, p->c->at - 1 };
}

static void
argument_in_parentheses (parser *p, lw_role role)
{
  lw_expect (p->c, "(");
  argument (p, role);
  lw_expect (p->c, ")");
}

static void
argument_or_nothing (parser *p, lw_role role)
{
  if (!lw_looking_at (p->c, ",") && !lw_looking_at (p->c, ")"))
    argument (p, role);
}

/* "(a, b, c)" with up to LIMIT arguments, any of them empty.  */
static void
positional (parser *p, const lw_role *roles, size_t limit)
{
  size_t i = 0;
  lw_expect (p->c, "(");
  do
    if (i < limit)
      argument_or_nothing (p, roles[i++]);
    else
      lw_fail (p->c, LW_TOO_MANY_ARGUMENTS);
  while (lw_accept (p->c, ","));
  lw_expect (p->c, ")");
}

static void
trip_count (parser *p)
{
  static const lw_role as_in_attribute[]
      = { LW_ROLE_MIN, LW_ROLE_MAX_UNLESS_ZERO, LW_ROLE_MULTIPLE };
  if (lw_looking_at (p->c, "("))
    {
      positional (p, as_in_attribute, 3);
      return;
    }
  do
    {
      int clause = lw_expect_word (p->c, own_clauses);
      if (clause >= 0)
        argument_in_parentheses (p, promises[clause]);
    }
  while (lw_accept (p->c, ",") || !at_end (p));
}

static void
loopwise (parser *p)
{
  size_t start = p->c->at;
  int word = lw_expect_word (p->c, own_words);
  if (word == 0)
    trip_count (p);
  else if (word > 0)
    bare_word (p, word == 1 ? LW_ROLE_FLATTEN : LW_ROLE_DISABLE, start);
}

static void
must_iterate (parser *p)
{
  positional (p, dsp_promises, 3);
}

static void
prob_iterate (parser *p)
{
  positional (p, hints, 2);
}

static void
unroll (parser *p)
{
  argument (p, LW_ROLE_UNROLL);
}

static void
coalesce_loop (parser *p)
{
  bare_word (p, LW_ROLE_FLATTEN, p->c->at);
}

/* Other options are Clang's business, whatever their form.  */
static void
clang_loop (parser *p)
{
  for (size_t depth = 0; lw_peek (p->c, 0)->kind != LW_TOKEN_END;)
    {
      const lw_token *token = lw_peek (p->c, 0);
      int option = depth ? -1 : lw_token_among (token, clang_options);
      p->c->at++;
      if (option >= 0)
        argument_in_parentheses (p, promises[option]);
      else if (lw_token_is (token, "("))
        depth++;
      else if (lw_token_is (token, ")") && depth)
        depth--;
    }
}

static void
likely_counts (parser *p)
{
  do
    argument_or_nothing (p, LW_ROLE_LIKELY_COUNT);
  while (lw_accept (p->c, ","));
}

/* Intel writes "min(a)" or "min=a", Xtensa only the latter, and only Xtensa
   has "factor".  */
static void
loop_count_clause (parser *p)
{
  int clause = lw_expect_word (p->c, loop_count_clauses);
  if (clause < 0)
    return;
  bool equals = lw_accept (p->c, "=");
  bool trusted = (equals && p->trust.xtensa)
                 || (promises[clause] != LW_ROLE_MULTIPLE && p->trust.intel);
  lw_role role = (trusted ? promises : hints)[clause];
  if (equals)
    argument (p, role);
  else
    argument_in_parentheses (p, role);
}

static void
loop_count (parser *p)
{
  if (p->trust.adi && lw_looking_at (p->c, "("))
    positional (p, dsp_promises, 3);
  else if (lw_accept (p->c, "("))
    {
      likely_counts (p);
      lw_expect (p->c, ")");
    }
  else if (lw_accept (p->c, "="))
    likely_counts (p);
  else
    do
      loop_count_clause (p);
    while (lw_accept (p->c, ",") || !at_end (p));
}

static void
loopbound (parser *p)
{
  do
    {
      int clause = lw_expect_word (p->c, loopbound_clauses);
      if (clause >= 0)
        argument (p, (p->trust.tacle ? promises : hints)[clause]);
    }
  while (!at_end (p));
}

static const struct
{
  const char *name;
  void (*parse) (parser *);
  const char *const *keywords;
} spellings[LW_SPELLINGS] = {
  [LW_PRAGMA_LOOPWISE] = { "loopwise", loopwise, own_clauses },
  [LW_PRAGMA_MUST_ITERATE] = { "MUST_ITERATE", must_iterate, NULL },
  [LW_PRAGMA_PROB_ITERATE] = { "PROB_ITERATE", prob_iterate, NULL },
  [LW_PRAGMA_UNROLL] = { "UNROLL", unroll, NULL },
  [LW_PRAGMA_COALESCE_LOOP] = { "COALESCE_LOOP", coalesce_loop, NULL },
  [LW_PRAGMA_CLANG_LOOP] = { "clang loop", clang_loop, clang_options },
  [LW_PRAGMA_LOOP_COUNT] = { "loop_count", loop_count, loop_count_clauses },
  [LW_PRAGMA_LOOPBOUND] = { "loopbound", loopbound, loopbound_clauses },
};

const char *
lw_spelling_name (lw_spelling spelling)
{
  return spellings[spelling].name;
}

bool
lw_spelling_keyword (lw_spelling spelling, const lw_token *token)
{
  const char *const *keywords = spellings[spelling].keywords;
  return (keywords && lw_token_among (token, keywords) >= 0)
         || (spelling == LW_PRAGMA_LOOPWISE
             && lw_token_among (token, own_words) >= 0);
}

size_t
lw_parse_pragma (lw_cursor *c, lw_spelling spelling, lw_trust trust,
                 const lw_builder *builder, lw_argument *arguments)
{
  parser p = { c, trust, builder, arguments, 0 };
  spellings[spelling].parse (&p);
  while (lw_accept (c, ";"))
    ;
  if (lw_peek (c, 0)->kind != LW_TOKEN_END)
    lw_fail (c, LW_EXPECTED_END);
  return p.count;
}
