/* The grammars of the pragmas, against a table of texts.  Every expression is
   written back fully bracketed, so the table shows how it was grouped.  */

#include "lib/annotation/spelling.h"
#include "testsuite/core/annotation-tokens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROOM 2048

typedef struct node
{
  lw_meaning meaning;
  char text[ROOM];
} node;

typedef struct state
{
  const lw_token *tokens;
  node nodes[ROOM];
  size_t used;
} state;

static const char *
text_of (const void *built)
{
  return built ? ((const node *) built)->text : "";
}

/* Names that start with T are types, with X templates; "bad" is undeclared. */
static lw_meaning
meaning_of (const lw_phrase *p, const char *token)
{
  if (p->form == LW_FORM_NAME && token[0] == 'X')
    return LW_MEANS_TEMPLATE;
  if (p->form == LW_FORM_NAME)
    return token[0] == 'T' ? LW_MEANS_TYPE : LW_MEANS_VALUE;
  if (p->form == LW_FORM_INSTANCE)
    return token[1] == 'T' ? LW_MEANS_TYPE : LW_MEANS_VALUE;
  return p->form >= LW_FORM_BASIC_TYPE && p->form <= LW_FORM_TYPEOF
             ? LW_MEANS_TYPE
             : LW_MEANS_VALUE;
}

static void *
build (void *context, const lw_phrase *p)
{
  /* A, B and C are the operands, T the token, and N the basic type.  */
  static const char *const patterns[]
      = { [LW_FORM_LITERAL] = "T",        [LW_FORM_NAME] = "A.T",
          [LW_FORM_GLOBAL_SCOPE] = "top", [LW_FORM_INSTANCE] = "A<B>",
          [LW_FORM_BASIC_TYPE] = "N",     [LW_FORM_TAGGED_TYPE] = "tag T",
          [LW_FORM_TYPENAME] = "type A",  [LW_FORM_POINTER_TYPE] = "A*",
          [LW_FORM_TYPEOF] = "typeof(A)", [LW_FORM_UNARY] = "(TA)",
          [LW_FORM_BINARY] = "(ATB)",     [LW_FORM_CONDITIONAL] = "(A?B:C)",
          [LW_FORM_CAST] = "{A B}",       [LW_FORM_SIZEOF] = "size(A)",
          [LW_FORM_ALIGNOF] = "align(A)", [LW_FORM_PACK_SIZE] = "pack(A)",
          [LW_FORM_INDEX] = "A[B]",       [LW_FORM_MEMBER] = "A'T",
          [LW_FORM_ARROW] = "A^T",        [LW_FORM_CALL] = "A(B)",
          [LW_FORM_LIST] = "AB;" };
  static const char *const basic[]
      = { "void",   "bool",  "char",   "schar",  "uchar", "short",
          "ushort", "int",   "uint",   "long",   "ulong", "llong",
          "ullong", "float", "double", "ldouble" };
  state *s = context;
  const char *token = s->tokens[p->token].text;
  if (!strcmp (token, "bad"))
    return NULL;
  node *n = &s->nodes[s->used++];
  n->meaning = meaning_of (p, token);
  n->text[0] = 0;
  bool plain_name = p->form == LW_FORM_NAME && !p->a;
  for (const char *c = plain_name ? "T" : patterns[p->form]; *c; c++)
    {
      char self[] = { *c, 0 };
      const char *part = *c == 'A'   ? text_of (p->a)
                         : *c == 'B' ? text_of (p->b)
                         : *c == 'C' ? text_of (p->c)
                         : *c == 'T' ? token
                         : *c == 'N' ? basic[p->basic_type]
                                     : self;
      size_t used = strlen (n->text), length = strlen (part);
      if (used + length < ROOM)
        memmove (n->text + used, part, length + 1);
    }
  return n;
}

static lw_meaning
meaning (void *context, void *built)
{
  (void) context;
  return ((node *) built)->meaning;
}

/* "role=expression ..." or "fault@token".  */
static void
read_pragma (lw_spelling spelling, lw_trust trust, const char *text,
             char *result)
{
  static const char *const roles[]
      = { "none", "min",  "max",    "max0",   "max32",   "multiple", "avg",
          "low",  "high", "likely", "unroll", "flatten", "disable" };
  static const char *const faults[]
      = { "",     "token", "word", "expression", "name",
          "type", "end",   "many", "deep",       "rejected" };
  static state s;
  static lw_token tokens[ROOM];
  static lw_argument arguments[ROOM];
  static char store[2 * ROOM];
  split_tokens (text, strlen (text), tokens, store);
  s.tokens = tokens;
  s.used = 0;
  lw_builder builder = { build, meaning, &s, true };
  lw_cursor c = { .tokens = tokens };
  size_t count = lw_parse_pragma (&c, spelling, trust, &builder, arguments);
  *result = 0;
  if (c.fault)
    sprintf (result, "%s@%zu", faults[c.fault], c.at);
  for (size_t i = 0; i < count && !c.fault; i++)
    result += sprintf (result, "%s%s=%s", i ? " " : "",
                       roles[arguments[i].role], text_of (arguments[i].value));
}

static int failures;

static void
check (lw_spelling spelling, lw_trust trust, const char *text,
       const char *expected)
{
  char result[2 * ROOM];
  read_pragma (spelling, trust, text, result);
  const char *got = result;
  if (spelling == LW_PRAGMA_UNROLL && strchr (result, '='))
    got = strchr (result, '=') + 1;
  if (strcmp (got, expected) != 0)
    {
      printf ("%s %s: expected %s, got %s\n", lw_spelling_name (spelling),
              text, expected, got);
      failures++;
    }
}

static const lw_trust nobody;

static void
check_expressions (void)
{
  static const char *const table[][2] = {
    { "1 + 2 * 3 - 4", "((1+(2*3))-4)" },
    { "a || b && c | d ^ e & f == g < h << i",
      "(a||(b&&(c|(d^(e&(f==(g<(h<<i))))))))" },
    { "a ? b : c ? d : e", "(a?b:(c?d:e))" },
    { "- - ! a [1]", "(-(-(!a[1])))" },
    { "(a) - 1", "(a-1)" },
    { "(T) - 1", "{T (-1)}" },
    { "(unsigned const char) a + 1", "({uchar a}+1)" },
    { "(long unsigned long int) 1", "{ullong 1}" },
    { "(signed) (short unsigned) (long double) 1",
      "{int {ushort {ldouble 1}}}" },
    { "T (1) + int {2} + static_cast<T> (3)", "(({T 1}+{int 2})+{T 3})" },
    { "sizeof a / sizeof (a) [0] * 2", "((size(a)/size(a[0]))*2)" },
    { "sizeof (T) * 2", "(size(T)*2)" },
    { "sizeof (struct s * const *)", "size(tag s**)" },
    { "sizeof... (T) + alignof (decltype (*p))",
      "(pack(T)+align(typeof((*p))))" },
    { "sizeof p->a.b", "size(p^a'b)" },
    { "::n::XT<T, 1 + 2>::v", "top.n.XT<T;(1+2);>.v" },
    { "X<XT<XT<>>> > 1", "(X<XT<XT<>;>;>>1)" },
    { "X<(1 >> 2)> (a, f ())", "X<(1>>2);>(a;f();)" },
    { "(typename T::template X<1>::n) 1", "{type T.X<1;>.n 1}" },
    { "", "expression@0" },
    { "1 +", "expression@2" },
    { "T", "expression@0" },
    { "1 + int", "expression@2" },
    { "(T)", "expression@3" },
    { "f (T)", "expression@2" },
    { "(1", "token@2" },
    { "a ? b", "token@3" },
    { "X<1>>", "token@3" },
    { "a . 1", "name@2" },
    { "(short long) 1", "type@1" },
    { "(signed unsigned) 1", "type@1" },
    { "(long long long) 1", "type@1" },
    { "static_cast<1> (2)", "type@2" },
    { "1 2", "end@1" },
    { "1 + bad", "rejected@3" },
  };
  for (size_t i = 0; i < sizeof table / sizeof *table; i++)
    check (LW_PRAGMA_UNROLL, nobody, table[i][0], table[i][1]);
}

static void
check_nesting (void)
{
  char text[ROOM] = "";
  memset (text, '(', LW_MAX_NESTING + 1);
  text[LW_MAX_NESTING + 1] = '1';
  memset (text + LW_MAX_NESTING + 2, ')', LW_MAX_NESTING);
  check (LW_PRAGMA_UNROLL, nobody, text + 1, "1");
  check (LW_PRAGMA_UNROLL, nobody, text, "deep@257");
  memset (text, '~', LW_MAX_NESTING + 1);
  check (LW_PRAGMA_UNROLL, nobody, text, "deep@257");
}

static void
check_spellings (void)
{
  const lw_trust intel = { .intel = true }, xtensa = { .xtensa = true },
                 adi = { .adi = true }, tacle = { .tacle = true };
  const struct
  {
    lw_spelling spelling;
    lw_trust trust;
    const char *text, *expected;
  } table[] = {
    { LW_PRAGMA_LOOPWISE, nobody,
      "trip_count avg(1) multiple(2), max(3) min(4);",
      "avg=1 multiple=2 max=3 min=4" },
    { LW_PRAGMA_LOOPWISE, nobody, "trip_count (1, 0, 2)",
      "min=1 max0=0 multiple=2" },
    { LW_PRAGMA_LOOPWISE, nobody, "flatten", "flatten=" },
    { LW_PRAGMA_LOOPWISE, nobody, "disable;", "disable=" },
    { LW_PRAGMA_LOOPWISE, nobody, "trip_count", "word@1" },
    { LW_PRAGMA_LOOPWISE, nobody, "trip_count min(1),", "word@6" },
    { LW_PRAGMA_LOOPWISE, nobody, "flatten disable", "end@1" },
    { LW_PRAGMA_MUST_ITERATE, nobody, "(1, 2, 3);;",
      "min=1 max32=2 multiple=3" },
    { LW_PRAGMA_MUST_ITERATE, nobody, "(,,3)", "multiple=3" },
    { LW_PRAGMA_MUST_ITERATE, nobody, "()", "" },
    { LW_PRAGMA_MUST_ITERATE, nobody, "(,,,)", "many@4" },
    { LW_PRAGMA_PROB_ITERATE, nobody, "(1, 2)", "low=1 high=2" },
    { LW_PRAGMA_COALESCE_LOOP, nobody, "", "flatten=" },
    { LW_PRAGMA_CLANG_LOOP, nobody,
      "x(min_iteration_count) max_iteration_count(2) ) y", "max=2" },
    { LW_PRAGMA_LOOP_COUNT, nobody, "min(1), max=2 avg(3) factor=4",
      "low=1 high=2 avg=3 none=4" },
    { LW_PRAGMA_LOOP_COUNT, intel, "min(1), max=2 avg(3) factor=4",
      "min=1 max=2 avg=3 none=4" },
    { LW_PRAGMA_LOOP_COUNT, xtensa, "min(1), max=2 avg(3) factor=4",
      "low=1 max=2 avg=3 multiple=4" },
    { LW_PRAGMA_LOOP_COUNT, adi, "min(1), max=2", "low=1 high=2" },
    { LW_PRAGMA_LOOP_COUNT, intel, "(4, 64, 4)",
      "likely=4 likely=64 likely=4" },
    { LW_PRAGMA_LOOP_COUNT, adi, "(4, 64, 4)", "min=4 max32=64 multiple=4" },
    { LW_PRAGMA_LOOP_COUNT, adi, "= 4, 64", "likely=4 likely=64" },
    { LW_PRAGMA_LOOPBOUND, intel, "min 1 max 2", "low=1 high=2" },
    { LW_PRAGMA_LOOPBOUND, tacle, "min 1 max 2", "min=1 max=2" },
  };
  for (size_t i = 0; i < sizeof table / sizeof *table; i++)
    check (table[i].spelling, table[i].trust, table[i].text,
           table[i].expected);
}

static void
check_numbers (const char *list, bool plain)
{
  for (size_t length; *list; list += length + (list[length] != 0))
    if (lw_plain_number (list, length = strcspn (list, " ")) != plain)
      {
        printf ("%.*s: misjudged\n", (int) length, list);
        failures++;
      }
}

int
main (void)
{
  check_expressions ();
  check_nesting ();
  check_spellings ();
  check_numbers ("0 8 017 0xFf 0b10 1'000 8u 0U 8LL 8ull 8lu", true);
  check_numbers ("08 0x 0b2 0x'1 1'u 1.5 1e3 8k 8uu 8lL 8lul 8lll", false);
  return failures != 0;
}
