#include "lib/annotation/token.h"

#include <string.h>

const lw_token *
lw_peek (const lw_cursor *c, size_t ahead)
{
  static const lw_token end = { LW_TOKEN_END, "" };
  if (c->fault)
    return &end;
  const lw_token *token = c->tokens + c->at;
  for (; ahead && token->kind != LW_TOKEN_END; ahead--)
    token++;
  return token;
}

bool
lw_token_is (const lw_token *token, const char *text)
{
  return (token->kind == LW_TOKEN_WORD || token->kind == LW_TOKEN_SYMBOL)
         && strcmp (token->text, text) == 0;
}

int
lw_token_among (const lw_token *token, const char *const *choices)
{
  for (int i = 0; choices[i]; i++)
    if (lw_token_is (token, choices[i]))
      return i;
  return -1;
}

bool
lw_looking_at (const lw_cursor *c, const char *text)
{
  return lw_token_is (lw_peek (c, 0), text);
}

bool
lw_accept (lw_cursor *c, const char *text)
{
  if (!lw_looking_at (c, text))
    return false;
  c->at++;
  return true;
}

bool
lw_expect (lw_cursor *c, const char *text)
{
  if (lw_accept (c, text))
    return true;
  if (!c->fault)
    c->expected = text;
  lw_fail (c, LW_EXPECTED_TOKEN);
  return false;
}

int
lw_expect_word (lw_cursor *c, const char *const *choices)
{
  int found = lw_token_among (lw_peek (c, 0), choices);
  if (found >= 0)
    c->at++;
  else if (!c->fault)
    {
      c->choices = choices;
      lw_fail (c, LW_EXPECTED_WORD);
    }
  return found;
}

void
lw_fail (lw_cursor *c, lw_syntax_fault fault)
{
  if (!c->fault)
    c->fault = fault;
}

static bool
is_suffix (const char *text, size_t length)
{
  if (length && (text[0] == 'u' || text[0] == 'U'))
    text++, length--;
  else if (length && (text[length - 1] == 'u' || text[length - 1] == 'U'))
    length--;
  return length == 0
         || (length <= 2 && (text[0] == 'l' || text[0] == 'L')
             && text[length - 1] == text[0]);
}

bool
lw_plain_number (const char *text, size_t length)
{
  /* The preprocessor lets a separator in only where the dialect has them.  */
  const char *digits = "0123456789'";
  size_t start = 0;
  if (length > 1 && text[0] == '0')
    {
      bool hex = text[1] == 'x' || text[1] == 'X';
      bool binary = text[1] == 'b' || text[1] == 'B';
      digits = hex ? "0123456789abcdefABCDEF'" : binary ? "01'" : "01234567'";
      start = hex || binary ? 2 : 0;
    }
  size_t end = start;
  while (end < length && text[end] && strchr (digits, text[end]))
    end++;
  return end > start && text[start] != '\'' && text[end - 1] != '\''
         && is_suffix (text + end, length - end);
}
