#include "lib/refusal.h"

const char *
lw_refusal_sentence (lw_refusal why)
{
  static const char *const sentences[] = {
    "",
#define LW_REFUSAL(name, sentence) sentence,
#include "lib/refusals.def"
#undef LW_REFUSAL
  };
  return sentences[why];
}
