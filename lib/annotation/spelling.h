/* The grammar of each loop pragma, ours and other compilers'.  */

#ifndef LW_SPELLING_H
#define LW_SPELLING_H

#include "lib/annotation/expression.h"
#include "lib/annotation/request.h"

typedef enum lw_spelling
{
  LW_PRAGMA_LOOPWISE,
  LW_PRAGMA_MUST_ITERATE,
  LW_PRAGMA_PROB_ITERATE,
  LW_PRAGMA_UNROLL,
  LW_PRAGMA_COALESCE_LOOP,
  LW_PRAGMA_CLANG_LOOP,
  LW_PRAGMA_LOOP_COUNT,
  LW_PRAGMA_LOOPBOUND,
  LW_SPELLINGS
} lw_spelling;

/* The word, or the two words, after "#pragma".  */
const char *lw_spelling_name (lw_spelling spelling);

/* Whether TOKEN is a keyword of SPELLING, which no macro should replace.  */
bool lw_spelling_keyword (lw_spelling spelling, const lw_token *token);

/* Whose numbers are promises rather than hints.  */
typedef struct lw_trust
{
  bool intel, xtensa, adi, tacle;
} lw_trust;

typedef struct lw_argument
{
  lw_role role;
  void *value;        /* From the builder; null for a bare word.  */
  size_t first, last; /* Its tokens.  */
} lw_argument;

/* Reads the rest of a pragma, after its name.  Fills ARGUMENTS, which has room
   for one for each token, the end included, and returns how many it holds.
   They mean nothing if C has failed.  */
size_t lw_parse_pragma (lw_cursor *c, lw_spelling spelling, lw_trust trust,
                        const lw_builder *builder, lw_argument *arguments);

#endif
