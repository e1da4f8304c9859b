/* The tokens of one pragma, and what can be wrong with them.  */

#ifndef LW_TOKEN_H
#define LW_TOKEN_H

#include <stdbool.h>
#include <stddef.h>

typedef enum lw_token_kind
{
  LW_TOKEN_END,
  LW_TOKEN_WORD,    /* An identifier or a keyword.  */
  LW_TOKEN_LITERAL, /* A number or a character constant.  */
  LW_TOKEN_SYMBOL   /* Anything else.  */
} lw_token_kind;

typedef struct lw_token
{
  lw_token_kind kind;
  const char *text; /* Never null; may be empty for a literal.  */
} lw_token;

typedef enum lw_syntax_fault
{
  LW_WELL_FORMED,
  LW_EXPECTED_TOKEN, /* See EXPECTED.  */
  LW_EXPECTED_WORD,  /* See CHOICES.  */
  LW_EXPECTED_EXPRESSION,
  LW_EXPECTED_NAME,
  LW_EXPECTED_TYPE,
  LW_EXPECTED_END,
  LW_TOO_MANY_ARGUMENTS,
  LW_TOO_DEEP,
  LW_REJECTED /* By the builder, which knows why.  */
} lw_syntax_fault;

/* A place in an array of tokens that ends with LW_TOKEN_END.  The first fault
   stops it for good: from then on it matches nothing.  */
typedef struct lw_cursor
{
  const lw_token *tokens;
  size_t at;
  lw_syntax_fault fault;
  const char *expected;
  const char *const *choices; /* Ends with null.  */
} lw_cursor;

/* The token AHEAD places on, or the end if that comes first.  */
const lw_token *lw_peek (const lw_cursor *c, size_t ahead);

/* Whether TOKEN is the word or symbol TEXT.  */
bool lw_token_is (const lw_token *token, const char *text);

/* The index of TOKEN's text in CHOICES, which ends with null, or -1.  */
int lw_token_among (const lw_token *token, const char *const *choices);

bool lw_looking_at (const lw_cursor *c, const char *text);

/* These step over TEXT if it comes next; the second fails C if not.  */
bool lw_accept (lw_cursor *c, const char *text);
bool lw_expect (lw_cursor *c, const char *text);

/* Steps over one of CHOICES and returns its index, or fails C with -1.  */
int lw_expect_word (lw_cursor *c, const char *const *choices);

void lw_fail (lw_cursor *c, lw_syntax_fault fault);

/* Whether the LENGTH characters at TEXT are an integer that every dialect of
   C and C++ reads without an error.  */
bool lw_plain_number (const char *text, size_t length);

#endif
