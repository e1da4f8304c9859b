/* Stands in for the preprocessor in the tests of the pragmas' grammars.  */

#ifndef LOOPWISE_TEST_TOKENS_H
#define LOOPWISE_TEST_TOKENS_H

#include "lib/annotation/token.h"

#include <ctype.h>
#include <string.h>

static inline bool
in_word (char c)
{
  return isalnum ((unsigned char) c) || c == '_';
}

static inline size_t
token_length (const char *text, size_t left)
{
  static const char *const long_symbols[]
      = { "...", "::", "->", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||" };
  size_t length = 0;
  while (length < left && in_word (text[length]))
    length++;
  if (length)
    return length;
  for (size_t i = 0; i < sizeof long_symbols / sizeof *long_symbols; i++)
    {
      length = strlen (long_symbols[i]);
      if (length <= left && memcmp (text, long_symbols[i], length) == 0)
        return length;
    }
  return 1;
}

/* Splits the SIZE characters at TEXT into TOKENS, which has room for SIZE + 1,
   with their text in STORE, which has room for 2 * SIZE.  Returns how many
   there are, the end included.  */
static inline size_t
split_tokens (const char *text, size_t size, lw_token *tokens, char *store)
{
  size_t count = 0;
  for (size_t at = 0, length; at < size; at += length)
    {
      length = token_length (text + at, size - at);
      if (text[at] == ' ')
        continue;
      tokens[count++]
          = (lw_token){ isdigit ((unsigned char) text[at]) ? LW_TOKEN_LITERAL
                        : in_word (text[at])               ? LW_TOKEN_WORD
                                                           : LW_TOKEN_SYMBOL,
                        memcpy (store, text + at, length) };
      store[length] = 0;
      store += length + 1;
    }
  tokens[count] = (lw_token){ LW_TOKEN_END, "" };
  return count + 1;
}

#endif
