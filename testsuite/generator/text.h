/* Strings that last until the next nest, and the seeded choices.

   One text spells both versions of a nest: what stands between two backquotes
   belongs to the checked version alone.  */

#ifndef GENERATOR_TEXT_H
#define GENERATOR_TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define LIKE_PRINTF(n) __attribute__ ((format (printf, n, (n) + 1)))
#define LENGTH(array) ((int) (sizeof (array) / sizeof *(array)))

const char *text (const char *format, ...) LIKE_PRINTF (1);
void append (const char **to, const char *format, ...) LIKE_PRINTF (2);
void forget_texts (void);

/* Writes CODE, indented by its braces, with or without its CHECKED parts.  */
void print_code (FILE *out, const char *code, bool checked);

/* C leaves the order of arguments open, so a seed means the same everywhere
   only while no call has two arguments that make a choice.  */
void seed_choices (uint64_t seed);
int below (int limit);
bool chance (int percent);

#define PICK(type, ...)                                                       \
  (((type[]){ __VA_ARGS__ })[below (LENGTH (((type[]){ __VA_ARGS__ })))])
#define NUMBER(...) PICK (int, __VA_ARGS__)
#define WORD(...) PICK (const char *, __VA_ARGS__)

#endif
