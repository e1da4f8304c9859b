#include <ctype.h>
#include <string.h>

#include "tools/support.h"
#include "tools/syntax.h"

static const char other_pragma[] = "another pragma governs the loop";

static bool
is_loop_head (const token *t)
{
  return (token_is (t, "for") || token_is (t, "while"))
         && token_is (t + 1, "(") && t[1].partner;
}

/* The number of the last token that starts at or ahead of AT.  */
static size_t
token_at (const token_list *list, const char *at)
{
  size_t low = 0, high = list->count - 1;
  while (high - low > 1)
    {
      size_t middle = low + (high - low) / 2;
      *(list->token[middle].text <= at ? &low : &high) = middle;
    }
  return low;
}

/* The last token of the statement that starts at I.  An `else' is missed.  */
static size_t
statement_end (const token *t, size_t i)
{
  for (; t[i].kind != TOKEN_EDGE && !token_is (&t[i], ";"); i++)
    if (token_is (&t[i], "{") && t[i].partner)
      return t[i].partner;
    else if (t[i].partner > i)
      i = t[i].partner;
  return t[i].kind == TOKEN_EDGE ? i - 1 : i;
}

/* Whether the tokens from FIRST to LAST have one that can leave a loop.  */
static bool
has_jump (const token *t, size_t first, size_t last)
{
  for (size_t i = first; i <= last; i++)
    if (token_is (&t[i], "break") || token_is (&t[i], "return")
        || token_is (&t[i], "goto") || token_is (&t[i], "throw"))
      return true;
  return false;
}

/* The keyword of the innermost loop around the `if' at TEST, if that can leave
   it; or 0.  */
static size_t
loop_left_by (const token *t, size_t test)
{
  if (!has_jump (t, test, statement_end (t, test)))
    return 0;
  for (size_t i = test - 1; t[i].parent; i--)
    if (is_loop_head (&t[i]) && statement_end (t, i) > test)
      return i;
    else if (token_is (&t[i], "do") && t[i + 1].partner > test)
      {
        size_t end = t[i + 1].partner + 1;
        return is_loop_head (&t[end]) && !token_is (&t[end + 2], "0") ? end
                                                                      : 0;
      }
  return 0;
}

size_t
loop_keyword (const source *file, size_t line, size_t column)
{
  if (line < 1 || line > file->lines || column < 1)
    return 0;
  size_t length;
  const char *start = source_line (file, line, &length);
  column += line == 1 ? byte_order_mark (start) : 0;
  if (column > length)
    return 0;

  const token *t = file->tokens.token;
  size_t i = token_at (&file->tokens, start + column - 1);
  if (start + column > t[i].text + t[i].length)
    return 0;
  if (is_loop_head (&t[i]))
    return i;
  i += token_is (&t[i], "if");
  for (; i && !token_is (&t[i], "{"); i = t[i].parent)
    if (is_loop_head (&t[i - 1]))
      return i - 1;
    else if (token_is (&t[i - 1], "if"))
      return loop_left_by (t, i - 1);
  return 0;
}

/* The `do' that the `while' at KEYWORD ends, or 0.  */
static size_t
matching_do (const token *t, size_t keyword)
{
  if (!token_is (&t[keyword], "while")
      || !token_is (&t[t[keyword + 1].partner + 1], ";"))
    return 0;
  size_t open = 1;
  for (size_t i = keyword - 1; i > t[keyword].parent; i--)
    if (t[i].partner && t[i].partner < i)
      i = t[i].partner;
    else if (token_is (&t[i], "do") && --open == 0)
      return i;
    else if (token_is (&t[i], "while")
             && token_is (&t[t[i + 1].partner + 1], ";"))
      open++;
  return 0;
}

/* Whether the head at KEYWORD has a test that may fail.  */
static bool
has_condition (const token *t, size_t keyword)
{
  size_t first = keyword + 2, close = t[keyword + 1].partner;
  for (size_t i = first; i < close; i++)
    if (token_is (&t[i], ";"))
      return !token_is (&t[i + 1], ";");
  return first + 1 != close
         || !(token_is (&t[first], "1") || token_is (&t[first], "true"));
}

/* By convention, a name with no small letter is a constant.  */
static bool
names_variable (const token *t)
{
  for (size_t i = 0; t->kind == TOKEN_WORD && i < t->length; i++)
    if (islower ((unsigned char) t->text[i]))
      return true;
  return false;
}

/* Whether the parentheses at OPEN set a counter, and use no other variable
   after that.  */
static bool
has_constant_bounds (const token *t, size_t open)
{
  size_t i = open;
  while (i < t[open].partner && !token_is (&t[i], "=")
         && !token_is (&t[i], ";"))
    i++;
  if (!token_is (&t[open - 1], "for") || !token_is (&t[i], "="))
    return false;
  const token *counter = &t[i - 1];
  for (int clause = 0; i < t[open].partner && clause < 2; i++)
    if (token_is (&t[i], ";"))
      clause++;
    else if (token_is (&t[i], "sizeof"))
      i = t[i + 1].partner > i ? t[i + 1].partner : i + 1;
    else if (names_variable (&t[i])
             && (t[i].length != counter->length
                 || memcmp (t[i].text, counter->text, counter->length) != 0))
      return false;
  return true;
}

static bool
is_annotation (const token *t)
{
  static const char *const signs[]
      = { "trip_count",       "loopwise disable", "LOOPWISE_TRIP_COUNT",
          "LOOPWISE_MIN",     "LOOPWISE_MAX",     "LOOPWISE_MULTIPLE",
          "LOOPWISE_DISABLE", "MUST_ITERATE",     "_iteration_count" };
  for (size_t i = 0; i < LENGTH (signs); i++)
    if (token_contains (t, signs[i]))
      return true;
  return false;
}

static bool
ends_statement (const token *t)
{
  return token_is (t, ";") || token_is (t, "{") || token_is (t, "}");
}

/* Whether the loop from FIRST, with its head at KEYWORD, has a promise ahead
   of it or an attribute in its head.  */
static bool
is_annotated (const token *t, size_t first, size_t keyword)
{
  for (size_t i = first - 1;
       i && !ends_statement (&t[i]) && !is_loop_head (&t[i]); i--)
    if (is_annotation (&t[i]))
      return true;
  for (size_t i = keyword; i < t[keyword + 1].partner; i++)
    if (token_is (&t[i], "loopwise")
        || token_is (&t[i], "loopwise_trip_count"))
      return true;
  return false;
}

static bool
is_directive (const token *t, const char *name)
{
  return t->kind == TOKEN_DIRECTIVE
         && starts_with (t->text + 1 + strspn (t->text + 1, " \t"), name);
}

/* Whether T has only blanks ahead of it on its line, which continues none.  */
static bool
starts_line (const source *file, const token *t)
{
  size_t length;
  const char *start = source_line (file, t->line, &length);
  if (start + strspn (start, " \t") != t->text)
    return false;
  while (start > file->text && strchr (" \t\r\n", start[-1]))
    start--;
  return start == file->text || start[-1] != '\\';
}

/* Whether a directive such as `omp for collapse (2)' takes the loop at FIRST
   together with those around it, so that nothing may come between them.  */
static bool
is_collapsed (const token *t, size_t first)
{
  for (size_t i = first - 1; i && !token_is (&t[i], ";"); i--)
    if (token_is (&t[i], ")") && t[i].partner)
      i = t[i].partner;
    else if (is_directive (&t[i], "pragma")
             && (token_contains (&t[i], "collapse")
                 || token_contains (&t[i], "ordered")
                 || token_contains (&t[i], "tile")))
      return true;
  return false;
}

/* Whether the colon at I ends a label that is no body of a statement.  */
static bool
ends_label (const token *t, size_t i)
{
  if (!token_is (&t[i], ":"))
    return false;
  while (i > 1 && !ends_statement (&t[i - 1]))
    i--;
  return token_is (&t[i], "case") || token_is (&t[i + 1], ":");
}

/* Why no pragma line can follow BEFORE, which is one of T; or null.  */
static const char *
obstacle_after (const token *t, const token *before)
{
  if (is_directive (before, "pragma"))
    return other_pragma;
  if (is_directive (before, "include"))
    return "an #include hides what comes ahead of the loop";
  if (before->kind == TOKEN_DIRECTIVE || ends_statement (before)
      || ends_label (t, (size_t) (before - t)))
    return NULL;
  return "the loop is a body without braces, or follows a macro";
}

/* Why no pragma line can go ahead of the token FIRST; or null.  */
static const char *
obstacle_ahead (const source *file, size_t first)
{
  const token *t = file->tokens.token;
  if (!starts_line (file, &t[first]))
    return "the loop does not start its line";
  for (size_t i = t[first].parent; i; i = t[i].parent)
    if (token_is (&t[i], "("))
      return "the loop may be in the argument of a macro";

  if (is_collapsed (t, first))
    return other_pragma;

  /* Any branch of a conditional that ends here may be the one compiled.  */
  for (size_t i = first, open = 0; i > 0; i--)
    {
      const token *before = &t[i - 1];
      if (i < first && t[i].kind != TOKEN_DIRECTIVE && !open)
        break;
      if (is_directive (&t[i], "endif")
          || (is_directive (&t[i], "el") && !open))
        open++;
      else if (is_directive (&t[i], "if") && open)
        open--;
      bool leads_here = i == first || t[i].kind == TOKEN_DIRECTIVE;
      if (leads_here && obstacle_after (t, before))
        return obstacle_after (t, before);
    }
  return NULL;
}

written_loop
read_loop (const source *file, size_t keyword)
{
  const token *t = file->tokens.token;
  size_t close = t[keyword + 1].partner, opening_do = matching_do (t, keyword);
  size_t first = opening_do ? opening_do : keyword;
  size_t last = opening_do ? keyword - 1 : statement_end (t, close + 1);
  written_loop loop
      = { .first_line = t[first].line,
          .last_line = t[opening_do ? close : last].line,
          .tests_first = !opening_do && has_condition (t, keyword),
          .has_jump_out = has_jump (t, first, last),
          .has_constant_bounds = has_constant_bounds (t, keyword + 1),
          .is_annotated = is_annotated (t, first, keyword),
          .obstacle = t[first].line != t[keyword].line
                          ? "the condition of the 'do' loop is on another line"
                          : obstacle_ahead (file, first) };
  for (size_t i = (opening_do ? first : close) + 1; i <= last; i++)
    loop.has_inner_loop |= is_loop_head (&t[i]);
  return loop;
}
