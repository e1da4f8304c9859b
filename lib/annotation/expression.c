/* Recursive descent.  Types and values share one grammar, since only the
   builder can tell whether the name in "(name) - 1" is a type.  */

#include "lib/annotation/expression.h"

typedef struct parser
{
  lw_cursor *c;
  const lw_builder *builder;
  unsigned depth;
  bool unevaluated;
  bool in_angles;   /* A '>' ends a list of template arguments.  */
  bool half_closed; /* The first half of the next token, ">>", is used up.  */
} parser;

typedef void *rule (parser *);
static rule conditional, unary;

static void *
build (parser *p, lw_phrase phrase)
{
  if (p->c->fault)
    return NULL;
  phrase.unevaluated = p->unevaluated;
  void *built = p->builder->build (p->builder->context, &phrase);
  if (!built)
    lw_fail (p->c, LW_REJECTED);
  return built;
}

static void *
make (parser *p, lw_form form, size_t token, void *a, void *b)
{
  return build (p,
                (lw_phrase){ .form = form, .token = token, .a = a, .b = b });
}

static bool
means (parser *p, void *built, lw_meaning meaning)
{
  return built && p->builder->meaning (p->builder->context, built) == meaning;
}

/* BUILT, which starts at token START, if it is a type exactly when WANT_TYPE.
 */
static void *
require (parser *p, void *built, size_t start, bool want_type)
{
  if (p->c->fault)
    return NULL;
  if (means (p, built, LW_MEANS_TYPE) == want_type)
    return built;
  p->c->at = start;
  lw_fail (p->c, want_type ? LW_EXPECTED_TYPE : LW_EXPECTED_EXPRESSION);
  return NULL;
}

/* Every cycle in the grammar passes through here.  */
static void *
nested (parser *p, rule *inner, bool in_angles)
{
  if (p->depth == LW_MAX_NESTING)
    lw_fail (p->c, LW_TOO_DEEP);
  if (p->c->fault)
    return NULL;
  bool outer = p->in_angles;
  p->in_angles = in_angles;
  p->depth++;
  void *built = inner (p);
  p->depth--;
  p->in_angles = outer;
  return built;
}

static void *
value (parser *p, rule *inner, bool in_angles)
{
  size_t start = p->c->at;
  return require (p, nested (p, inner, in_angles), start, false);
}

static void *
closed_by (parser *p, void *built, const char *closer)
{
  return lw_expect (p->c, closer) ? built : NULL;
}

static void
close_angle (parser *p)
{
  if (!lw_looking_at (p->c, ">>"))
    lw_expect (p->c, ">");
  else if (p->half_closed)
    {
      p->half_closed = false;
      p->c->at++;
    }
  else if (p->in_angles)
    p->half_closed = true;
  else
    lw_expect (p->c, ">");
}

/* Steps over a word and returns its index.  */
static size_t
word (parser *p)
{
  if (lw_peek (p->c, 0)->kind == LW_TOKEN_WORD)
    return p->c->at++;
  lw_fail (p->c, LW_EXPECTED_NAME);
  return 0;
}

static void *
list (parser *p, bool in_angles)
{
  void *items = NULL;
  if (lw_looking_at (p->c, in_angles ? ">" : ")")
      || (in_angles && lw_looking_at (p->c, ">>")))
    return items;
  do
    {
      size_t start = p->c->at;
      void *item = in_angles ? nested (p, conditional, true)
                             : value (p, conditional, false);
      items = make (p, LW_FORM_LIST, start, items, item);
    }
  while (lw_accept (p->c, ","));
  return items;
}

static bool
scope_follows (parser *p)
{
  return p->builder->cplusplus && lw_looking_at (p->c, "::");
}

static void *
qualified_name (parser *p)
{
  void *name = NULL;
  if (scope_follows (p))
    name = make (p, LW_FORM_GLOBAL_SCOPE, p->c->at++, NULL, NULL);
  do
    {
      lw_phrase part = { .form = LW_FORM_NAME, .a = name };
      part.is_template = name && lw_accept (p->c, "template");
      part.token = word (p);
      part.is_scope = scope_follows (p);
      name = build (p, part);
      if (means (p, name, LW_MEANS_TEMPLATE) && lw_accept (p->c, "<"))
        {
          part.form = LW_FORM_INSTANCE;
          part.a = name;
          part.b = list (p, true);
          close_angle (p);
          part.is_scope = scope_follows (p);
          name = build (p, part);
        }
    }
  while (scope_follows (p) && lw_accept (p->c, "::"));
  return name;
}

static void
skip_qualifiers (parser *p)
{
  while (lw_accept (p->c, "const") || lw_accept (p->c, "volatile"))
    ;
}

/* Reads words such as "long unsigned", in any order.  Returns null without a
   fault if there are none.  */
static void *
basic_type (parser *p)
{
  static const char *const words[]
      = { "void",  "_Bool", "bool",     "float",  "double", "char",
          "short", "long",  "unsigned", "signed", "int",    NULL };
  enum
  {
    VOID,
    C_BOOL,
    BOOL,
    FLOAT,
    DOUBLE,
    CHAR,
    SHORT,
    LONG,
    UNSIGNED,
    SIGNED,
    INT,
    WORDS
  };
  size_t n[WORDS] = { 0 }, total = 0;
  lw_phrase phrase = { .form = LW_FORM_BASIC_TYPE, .token = p->c->at };
  for (int i; (i = lw_token_among (lw_peek (p->c, 0), words)) >= 0; total++)
    {
      n[i]++;
      p->c->at++;
      skip_qualifiers (p);
    }
  if (!total)
    return NULL;

  /* Counts the words that the type accounts for; any other is a mistake.  */
  size_t used = 1, sign = n[UNSIGNED] || n[SIGNED];
  if (n[VOID])
    phrase.basic_type = LW_VOID;
  else if (n[C_BOOL] || n[BOOL])
    phrase.basic_type = LW_BOOL;
  else if (n[FLOAT])
    phrase.basic_type = LW_FLOAT;
  else if (n[DOUBLE])
    {
      phrase.basic_type = n[LONG] ? LW_LONG_DOUBLE : LW_DOUBLE;
      used += n[LONG] > 0;
    }
  else if (n[CHAR])
    {
      phrase.basic_type = n[UNSIGNED] ? LW_UNSIGNED_CHAR
                          : n[SIGNED] ? LW_SIGNED_CHAR
                                      : LW_CHAR;
      used += sign;
    }
  else
    {
      lw_basic_type type = n[SHORT]      ? LW_SHORT
                           : n[LONG] > 1 ? LW_LONG_LONG
                           : n[LONG]     ? LW_LONG
                                         : LW_INT;
      phrase.basic_type = type + (n[UNSIGNED] > 0);
      used = sign + (n[INT] > 0) + (type != LW_INT) + (type == LW_LONG_LONG);
    }
  if (used != total)
    {
      p->c->at = phrase.token;
      lw_fail (p->c, LW_EXPECTED_TYPE);
    }
  return build (p, phrase);
}

/* Reads the operand of sizeof or the like with INNER.  */
static void *
unevaluated (parser *p, rule *inner)
{
  bool outer = p->unevaluated;
  p->unevaluated = true;
  void *built = nested (p, inner, p->in_angles);
  p->unevaluated = outer;
  return built;
}

static void *
parenthesised (parser *p)
{
  lw_expect (p->c, "(");
  return closed_by (p, nested (p, conditional, false), ")");
}

/* A name or a type, without the stars of a pointer type.  */
static void *
named (parser *p)
{
  static const char *const tags[] = { "struct", "union", "enum", NULL };
  static const char *const typeofs[]
      = { "decltype", "typeof", "__typeof__", "__typeof", NULL };
  skip_qualifiers (p);
  size_t start = p->c->at;
  void *type = basic_type (p);
  if (type)
    return type;
  if (lw_token_among (lw_peek (p->c, 0), tags) >= 0)
    {
      p->c->at++;
      return make (p, LW_FORM_TAGGED_TYPE, word (p), NULL, NULL);
    }
  if (lw_token_among (lw_peek (p->c, 0), typeofs) >= 0)
    {
      p->c->at++;
      return make (p, LW_FORM_TYPEOF, start, unevaluated (p, parenthesised),
                   NULL);
    }
  if (p->builder->cplusplus && lw_accept (p->c, "typename"))
    return make (p, LW_FORM_TYPENAME, start, qualified_name (p), NULL);
  return qualified_name (p);
}

/* What follows TYPE, which starts at token START: stars, or a value to cast.
 */
static void *
after_type (parser *p, void *type, size_t start)
{
  if (p->builder->cplusplus && lw_accept (p->c, "("))
    return make (p, LW_FORM_CAST, start, type,
                 closed_by (p, value (p, conditional, false), ")"));
  if (p->builder->cplusplus && lw_accept (p->c, "{"))
    return make (p, LW_FORM_CAST, start, type,
                 closed_by (p, value (p, conditional, false), "}"));
  for (skip_qualifiers (p); lw_accept (p->c, "*"); skip_qualifiers (p))
    type = make (p, LW_FORM_POINTER_TYPE, start, type, NULL);
  return type;
}

static void *
primary (parser *p)
{
  size_t start = p->c->at;
  lw_token_kind kind = lw_peek (p->c, 0)->kind;
  if (kind == LW_TOKEN_LITERAL)
    return make (p, LW_FORM_LITERAL, p->c->at++, NULL, NULL);
  if (p->builder->cplusplus && lw_accept (p->c, "static_cast"))
    {
      lw_expect (p->c, "<");
      void *type = require (p, nested (p, conditional, true), start + 2, true);
      close_angle (p);
      lw_expect (p->c, "(");
      return make (p, LW_FORM_CAST, start, type,
                   closed_by (p, value (p, conditional, false), ")"));
    }
  if (kind != LW_TOKEN_WORD && !scope_follows (p))
    {
      lw_fail (p->c, LW_EXPECTED_EXPRESSION);
      return NULL;
    }
  void *name = named (p);
  return means (p, name, LW_MEANS_TYPE) ? after_type (p, name, start) : name;
}

/* Applies the postfix operators that come next to OPERAND, if it is a value.
 */
static void *
postfix (parser *p, void *operand)
{
  while (operand && !means (p, operand, LW_MEANS_TYPE))
    {
      size_t at = p->c->at;
      if (lw_accept (p->c, "["))
        operand = make (p, LW_FORM_INDEX, at, operand,
                        closed_by (p, value (p, conditional, false), "]"));
      else if (lw_accept (p->c, "("))
        operand = make (p, LW_FORM_CALL, at, operand,
                        closed_by (p, list (p, false), ")"));
      else if (lw_accept (p->c, "."))
        operand = make (p, LW_FORM_MEMBER, word (p), operand, NULL);
      else if (lw_accept (p->c, "->"))
        operand = make (p, LW_FORM_ARROW, word (p), operand, NULL);
      else
        break;
    }
  return operand;
}

static void *
sizeof_operand (parser *p)
{
  if (lw_looking_at (p->c, "("))
    return postfix (p, parenthesised (p));
  size_t start = p->c->at;
  return require (p, unary (p), start, false);
}

static void *
unary (parser *p)
{
  static const char *const prefixes[] = { "+", "-", "~", "!", "*", NULL };
  static const char *const alignofs[]
      = { "alignof", "_Alignof", "__alignof__", "__alignof", NULL };
  size_t start = p->c->at;
  if (lw_token_among (lw_peek (p->c, 0), prefixes) >= 0)
    {
      p->c->at++;
      return make (p, LW_FORM_UNARY, start, value (p, unary, p->in_angles),
                   NULL);
    }
  if (lw_token_among (lw_peek (p->c, 0), alignofs) >= 0)
    {
      p->c->at++;
      return make (p, LW_FORM_ALIGNOF, start, unevaluated (p, sizeof_operand),
                   NULL);
    }
  if (lw_accept (p->c, "sizeof"))
    {
      bool pack = p->builder->cplusplus && lw_accept (p->c, "...");
      return make (p, pack ? LW_FORM_PACK_SIZE : LW_FORM_SIZEOF, start,
                   unevaluated (p, pack ? parenthesised : sizeof_operand),
                   NULL);
    }
  if (!lw_looking_at (p->c, "("))
    return postfix (p, primary (p));
  void *inner = parenthesised (p);
  if (means (p, inner, LW_MEANS_TYPE))
    return make (p, LW_FORM_CAST, start, inner,
                 value (p, unary, p->in_angles));
  return postfix (p, inner);
}

/* How tightly the next token binds as a binary operator, or 0.  */
static int
precedence (const parser *p)
{
  static const char *const levels[][5] = { { "||" },
                                           { "&&" },
                                           { "|" },
                                           { "^" },
                                           { "&" },
                                           { "==", "!=" },
                                           { "<", ">", "<=", ">=" },
                                           { "<<", ">>" },
                                           { "+", "-" },
                                           { "*", "/", "%" } };
  if (p->in_angles
      && (lw_looking_at (p->c, ">") || lw_looking_at (p->c, ">>")))
    return 0;
  for (size_t i = 0; i < sizeof levels / sizeof *levels; i++)
    if (lw_token_among (lw_peek (p->c, 0), levels[i]) >= 0)
      return (int) i + 1;
  return 0;
}

/* Reads the operators that bind more tightly than FLOOR.  */
static void *
binary (parser *p, int floor)
{
  size_t start = p->c->at;
  void *left = unary (p);
  for (int level; (level = precedence (p)) > floor;)
    {
      if (!require (p, left, start, false))
        return NULL;
      size_t at = p->c->at++;
      left = make (p, LW_FORM_BINARY, at, left,
                   require (p, binary (p, level), at + 1, false));
    }
  return left;
}

static void *
conditional (parser *p)
{
  size_t start = p->c->at;
  lw_phrase phrase = { .form = LW_FORM_CONDITIONAL, .a = binary (p, 0) };
  if (!lw_looking_at (p->c, "?") || !require (p, phrase.a, start, false))
    return p->c->fault ? NULL : phrase.a;
  phrase.token = p->c->at++;
  phrase.b = closed_by (p, value (p, conditional, false), ":");
  phrase.c = value (p, conditional, p->in_angles);
  return build (p, phrase);
}

void *
lw_parse_expression (lw_cursor *c, const lw_builder *builder)
{
  parser p = { .c = c, .builder = builder };
  size_t start = c->at;
  return require (&p, conditional (&p), start, false);
}
