/* GCC drops an unknown pragma before parsing, but one that is registered has
   its macros expanded and must stand where a statement may.  This file keeps
   that difference from breaking code that GCC alone accepts.  */

#define LOOPWISE_FRONT_END
#include "plugin/annotate/lines.h"

namespace loopwise
{

namespace
{

void (*next_callback) (cpp_reader *, const cpp_token *, int);

/* About the line before.  */
location_t open_pragma = UNKNOWN_LOCATION;
bool loop_is_due = false;

std::map<location_t, cpp_ttype> followers;

using line = std::vector<cpp_token *>;

const char *
text_of (const cpp_token *name)
{
  return reinterpret_cast<const char *> (NODE_NAME (name->val.node.node));
}

cpp_token *
peek (cpp_reader *reader, size_t ahead)
{
  return const_cast<cpp_token *> (cpp_peek_token (reader, ahead));
}

/* Which pragma the preprocessor has just found, or LW_SPELLINGS if it is a
   target's or another plugin's.  Its name is the token read last.  */
lw_spelling
identify (cpp_reader *reader)
{
  _cpp_backup_tokens (reader, 1);
  peek (reader, 0)->flags |= NO_EXPAND;
  const cpp_token *name = cpp_get_token (reader);
  int i = 0;
  while (i < LW_SPELLINGS
         && (name->type != CPP_NAME
             || strcmp (text_of (name), last_word (lw_spelling (i))) != 0))
    i++;
  return lw_spelling (i);
}

/* The rest of the pragma, its end included, which the parser has yet to get.
 */
line
rest_of_line (cpp_reader *reader)
{
  line tokens;
  do
    tokens.push_back (peek (reader, tokens.size ()));
  while (tokens.back ()->type != CPP_PRAGMA_EOL
         && tokens.back ()->type != CPP_EOF);
  return tokens;
}

/* Keeps a macro such as min (a, b) off the clause "min (8)".  Returns whether
   there is any clause.  */
bool
shield_keywords (lw_spelling spelling, const line &tokens)
{
  bool any = false;
  int depth = 0;
  for (cpp_token *token : tokens)
    {
      depth += (token->type == CPP_OPEN_PAREN)
               - (token->type == CPP_CLOSE_PAREN);
      if (depth || token->type != CPP_NAME)
        continue;
      lw_token word = { LW_TOKEN_WORD, text_of (token) };
      if (lw_spelling_keyword (spelling, &word))
        {
          token->flags |= NO_EXPAND;
          any = true;
        }
    }
  return any;
}

/* Whether the front end would give an error for TOKEN in any context.  */
bool
is_stray (const cpp_token *token)
{
  if (token->type != CPP_NUMBER)
    return token->type == CPP_OTHER || token->type == CPP_ATSIGN
           || token->type == CPP_HASH || token->type == CPP_PASTE;
  return !lw_plain_number (
      reinterpret_cast<const char *> (token->val.str.text),
      token->val.str.len);
}

void
hide (const cpp_token *pragma, line tokens)
{
  tokens.push_back (const_cast<cpp_token *> (pragma));
  for (cpp_token *token : tokens)
    {
      token->type = CPP_PADDING;
      token->val.source = nullptr;
    }
}

/* Whether the parser can be given the pragma at AT.  */
bool
is_usable (lw_spelling spelling, location_t at, const line &tokens)
{
  bool has_clause = shield_keywords (spelling, tokens);
  if (flag_preprocess_only)
    return true;
  if (spelling == LW_PRAGMA_CLANG_LOOP && !has_clause)
    return false;
  if (loop_is_due)
    {
      complain (spelling, at,
                "it must come before the pragmas of GCC and OpenMP");
      return false;
    }
  auto stray = std::find_if (tokens.begin (), tokens.end (), is_stray);
  if (spelling == LW_PRAGMA_LOOPWISE || stray == tokens.end ())
    return true;
  complain (spelling, (*stray)->src_loc, "cannot read %qs",
            cpp_token_as_text (parse_in, *stray));
  return false;
}

/* Whether GCC's own pragma ID may insist that a loop comes next.  */
bool
may_want_a_loop (unsigned id)
{
  static const std::set<unsigned> others
      = { PRAGMA_GCC_PCH_PREPROCESS, PRAGMA_OACC_CACHE,   PRAGMA_OACC_UPDATE,
          PRAGMA_OACC_WAIT,          PRAGMA_OMP_BARRIER,  PRAGMA_OMP_CRITICAL,
          PRAGMA_OMP_FLUSH,          PRAGMA_OMP_ORDERED,  PRAGMA_OMP_SECTION,
          PRAGMA_OMP_SINGLE,         PRAGMA_OMP_TASK,     PRAGMA_OMP_TASKGROUP,
          PRAGMA_OMP_TASKWAIT,       PRAGMA_OMP_TASKYIELD };
  return id < PRAGMA_FIRST_EXTERNAL && !others.count (id);
}

void
on_line (cpp_reader *reader, const cpp_token *token, int in_macro_arguments)
{
  if (open_pragma != UNKNOWN_LOCATION)
    followers[open_pragma] = token->type;
  open_pragma = UNKNOWN_LOCATION;

  bool is_pragma = token->type == CPP_PRAGMA && !in_macro_arguments;
  if (is_pragma && token->val.pragma >= PRAGMA_FIRST_EXTERNAL)
    {
      lw_spelling spelling = identify (reader);
      if (spelling != LW_SPELLINGS)
        {
          line tokens = rest_of_line (reader);
          if (!is_usable (spelling, token->src_loc, tokens))
            return hide (token, tokens);
          open_pragma = get_pure_location (token->src_loc);
        }
    }
  loop_is_due = is_pragma && may_want_a_loop (token->val.pragma);
  if (next_callback)
    next_callback (reader, token, in_macro_arguments);
}

}

void
watch_lines ()
{
  cpp_callbacks *callbacks = cpp_get_callbacks (parse_in);
  next_callback = callbacks->line_change;
  callbacks->line_change = on_line;
}

cpp_ttype
token_after (location_t pragma)
{
  auto found = followers.find (get_pure_location (pragma));
  return found == followers.end () ? CPP_EOF : found->second;
}

const char *
last_word (lw_spelling spelling)
{
  const char *name = lw_spelling_name (spelling), *space = strchr (name, ' ');
  return space ? space + 1 : name;
}

}
