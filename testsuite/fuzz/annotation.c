/* A libFuzzer target for the pragmas' grammars.  The first byte picks the
   spelling and the language, the second whom to trust; the rest is text.  */

#include "lib/annotation/spelling.h"
#include "testsuite/core/annotation-tokens.h"

#include <assert.h>
#include <stdlib.h>

typedef struct input
{
  const lw_token *tokens;
  size_t count;
} input;

/* What a phrase means is all that the parser can learn of it.  */
static lw_meaning meanings[]
    = { LW_MEANS_VALUE, LW_MEANS_TYPE, LW_MEANS_TEMPLATE };

static lw_meaning
meaning (void *context, void *built)
{
  (void) context;
  return *(lw_meaning *) built;
}

static bool
is_value (void *built)
{
  return built && meaning (NULL, built) != LW_MEANS_TYPE;
}

/* The plugin's builders rely on each thing that is asserted here.  */
static void *
build (void *context, const lw_phrase *p)
{
  const input *in = context;
  assert (p->token + 1 < in->count);
  const lw_token *token = &in->tokens[p->token];
  switch (p->form)
    {
    case LW_FORM_NAME:
    case LW_FORM_INSTANCE:
      assert (token->kind == LW_TOKEN_WORD);
      if (token->text[0] == 'Z')
        return NULL;
      return &meanings[token->text[0] == 'T'   ? LW_MEANS_TYPE
                       : token->text[0] == 'X' ? LW_MEANS_TEMPLATE
                                               : LW_MEANS_VALUE];
    case LW_FORM_POINTER_TYPE:
    case LW_FORM_TYPENAME:
    case LW_FORM_TYPEOF:
      assert (p->a);
      return &meanings[LW_MEANS_TYPE];
    case LW_FORM_BASIC_TYPE:
    case LW_FORM_TAGGED_TYPE:
      assert (token->kind == LW_TOKEN_WORD && p->basic_type <= LW_LONG_DOUBLE);
      return &meanings[LW_MEANS_TYPE];
    case LW_FORM_CONDITIONAL:
      assert (is_value (p->a) && is_value (p->b) && is_value (p->c));
      break;
    case LW_FORM_BINARY:
    case LW_FORM_INDEX:
      assert (is_value (p->a) && is_value (p->b));
      break;
    case LW_FORM_MEMBER:
    case LW_FORM_ARROW:
      assert (is_value (p->a) && token->kind == LW_TOKEN_WORD);
      break;
    case LW_FORM_UNARY:
    case LW_FORM_CALL:
      assert (is_value (p->a));
      break;
    case LW_FORM_CAST:
      assert (p->a && !is_value (p->a) && is_value (p->b));
      break;
    case LW_FORM_SIZEOF:
    case LW_FORM_ALIGNOF:
    case LW_FORM_PACK_SIZE:
      assert (p->a);
      break;
    case LW_FORM_LIST:
      assert (p->b);
      break;
    case LW_FORM_LITERAL:
    case LW_FORM_GLOBAL_SCOPE:
      break;
    }
  return &meanings[LW_MEANS_VALUE];
}

static void
check_arguments (const input *in, const lw_argument *arguments, size_t count)
{
  lw_request request = lw_request_empty ();
  for (const lw_argument *a = arguments; a < arguments + count; a++)
    {
      assert (a->first <= a->last && a->last < in->count);
      lw_request_add (&request, a->role,
                      strtoull (in->tokens[a->first].text, NULL, 0));
      assert (lw_promise_satisfiable (lw_request_promise (&request)));
    }
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  if (size < 3)
    return 0;
  const char *text = (const char *) data + 2;
  size -= 2;
  lw_plain_number (text, size);

  lw_token *tokens = malloc ((size + 1) * sizeof *tokens);
  char *store = malloc (2 * size);
  assert (tokens && store);
  input in = { tokens, split_tokens (text, size, tokens, store) };
  lw_argument *arguments = malloc (in.count * sizeof *arguments);
  assert (arguments);

  lw_builder builder = { build, meaning, &in, data[0] & 1 };
  lw_trust trust = { data[1] & 1, data[1] & 2, data[1] & 4, data[1] & 8 };
  lw_cursor c = { .tokens = tokens };
  size_t count = lw_parse_pragma (&c, data[0] / 2 % LW_SPELLINGS, trust,
                                  &builder, arguments);
  assert (c.at < in.count);
  assert (c.fault || c.at + 1 == in.count);
  assert (c.fault != LW_EXPECTED_TOKEN || c.expected);
  assert (c.fault != LW_EXPECTED_WORD || c.choices);
  check_arguments (&in, arguments, count);

  free (arguments);
  free (store);
  free (tokens);
  return 0;
}
