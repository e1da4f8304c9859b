#include <ctype.h>
#include <string.h>

#include "tools/support.h"
#include "tools/tokens.h"

enum
{
  LONGEST_RAW_DELIMITER = 16
};

bool
token_is (const token *t, const char *spelling)
{
  return t->length == strlen (spelling)
         && memcmp (t->text, spelling, t->length) == 0;
}

bool
token_contains (const token *t, const char *part)
{
  return memmem (t->text, t->length, part, strlen (part));
}

size_t
byte_order_mark (const char *text)
{
  return starts_with (text, "\xef\xbb\xbf") ? 3 : 0;
}

static bool
is_word_character (char c)
{
  return isalnum ((unsigned char) c) || c == '_' || c == '$' || (c & 0x80);
}

/* Each function after_X takes the start of an X, and returns where it ends,
   which is at most END.  */

/* Returns AT itself if no backslash joins two lines there.  */
static const char *
after_splice (const char *at)
{
  const char *rest = *at == '\\' ? at + 1 + strspn (at + 1, " \t\r") : at;
  return rest != at && *rest == '\n' ? rest + 1 : at;
}

/* Returns AT itself if no comment starts there.  */
static const char *
after_comment (const char *at, const char *end)
{
  if (starts_with (at, "/*"))
    {
      const char *close = memmem (at + 2, (size_t) (end - at) - 2, "*/", 2);
      return close ? close + 2 : end;
    }
  if (starts_with (at, "//"))
    while (at < end && *at != '\n')
      at = after_splice (at) != at ? after_splice (at) : at + 1;
  return at;
}

/* A quote with no partner, as in text under #if 0, ends with its line.  */
static const char *
after_quoted (const char *at, const char *end)
{
  char quote = *at++;
  while (at < end && *at != quote && *at != '\n')
    if (after_splice (at) != at)
      at = after_splice (at);
    else
      at += *at == '\\' && at + 1 < end ? 2 : 1;
  return at < end && *at == quote ? at + 1 : at;
}

/* AT is its opening quote.  */
static const char *
after_raw_string (const char *at, const char *end)
{
  char close[LONGEST_RAW_DELIMITER + sizeof ")\""];
  size_t length = strcspn (at + 1, "(\n");
  if (length > LONGEST_RAW_DELIMITER || at[1 + length] != '(')
    return after_quoted (at, end);
  sprintf (close, ")%.*s\"", (int) length, at + 1);
  const char *found = memmem (at, (size_t) (end - at), close, length + 2);
  return found ? found + length + 2 : end;
}

/* Also sets *KIND.  The token is no directive.  */
static const char *
after_token (const char *at, const char *end, token_kind *kind)
{
  const char *start = at;
  bool number = isdigit ((unsigned char) *at);
  *kind = TOKEN_LITERAL;
  if (*at == '"' || *at == '\'')
    return after_quoted (at, end);
  while (is_word_character (*at)
         || (number && *at == '\'' && is_word_character (at[1])))
    at++;
  if (at > start && at - start <= 3 && at[-1] == 'R' && *at == '"')
    return after_raw_string (at, end);
  if (!number)
    *kind = at > start ? TOKEN_WORD : TOKEN_SIGN;
  return at > start ? at : at + 1;
}

/* Returns AT itself if a token starts there.  */
static const char *
after_blank (const char *at, const char *end)
{
  if (isspace ((unsigned char) *at))
    return at + 1;
  return after_splice (at) != at ? after_splice (at) : after_comment (at, end);
}

static const char *
after_directive (const char *at, const char *end)
{
  token_kind kind;
  while (at < end && *at != '\n')
    {
      const char *next = after_blank (at, end);
      at = next != at ? next : after_token (at, end, &kind);
    }
  return at;
}

/* Sets the partners and parents.  Conditional compilation can leave a bracket
   without a partner.  */
static void
match_brackets (token_list *list)
{
  size_t open = 0;
  for (size_t i = 1; i < list->count; i++)
    {
      token *t = &list->token[i], *parent = &list->token[open];
      t->parent = open;
      if (token_is (t, "(") || token_is (t, "{"))
        open = i;
      else if ((token_is (t, ")") && token_is (parent, "("))
               || (token_is (t, "}") && token_is (parent, "{")))
        {
          t->partner = open;
          parent->partner = i;
          open = parent->parent;
        }
    }
}

token_list
split_tokens (const char *text, size_t size)
{
  token_list list = { 0 };
  const char *end = text + size;
  size_t line = 1;
  APPEND (list.token, list.count)->text = text;
  for (const char *at = text + byte_order_mark (text); at < end;)
    {
      const char *next = after_blank (at, end);
      if (next == at)
        {
          token_kind kind = TOKEN_DIRECTIVE;
          next = *at == '#' ? after_directive (at, end)
                            : after_token (at, end, &kind);
          *APPEND (list.token, list.count)
              = (token){ kind, at, (size_t) (next - at), line, 0, 0 };
        }
      for (; at < next; at++)
        line += *at == '\n';
    }
  *APPEND (list.token, list.count) = (token){ TOKEN_EDGE, end, 0, line, 0, 0 };
  match_brackets (&list);
  return list;
}
