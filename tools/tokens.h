/* C and C++ as they are written, before the preprocessor: enough to find the
   shape of a loop.  */

#ifndef LW_TOOLS_TOKENS_H
#define LW_TOOLS_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum token_kind
{
  TOKEN_EDGE, /* Ahead of the first token, and after the last.  */
  TOKEN_WORD,
  TOKEN_LITERAL,
  TOKEN_SIGN,     /* One character.  */
  TOKEN_DIRECTIVE /* All of one, from its #.  */
} token_kind;

typedef struct token
{
  token_kind kind;
  const char *text;
  size_t length, line;

  /* Numbers in the list, with 0 for none: of the other bracket of a pair, and
     of the opening bracket around this token.  */
  size_t partner, parent;
} token;

typedef struct token_list
{
  token *token;
  size_t count; /* With both edges.  */
} token_list;

/* The tokens of the SIZE bytes at TEXT, which a null follows.  */
token_list split_tokens (const char *text, size_t size);

bool token_is (const token *t, const char *spelling);
bool token_contains (const token *t, const char *part);

/* The length of the byte order mark that starts TEXT, or 0.  */
size_t byte_order_mark (const char *text);

#endif
