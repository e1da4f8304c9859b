/* Memory and text.  The program ends with a message if memory runs out.  What
   a report is made of lives until the program ends, and is not freed.  */

#ifndef LW_TOOLS_SUPPORT_H
#define LW_TOOLS_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define LENGTH(array) (sizeof (array) / sizeof *(array))

/* Adds a zeroed element to ARRAY, which has COUNT, and points to it.  */
#define APPEND(array, count)                                                  \
  ((array) = extend ((array), (count), sizeof (__typeof__ (*(array)))),       \
   &(array)[(count)++])

/* Returns RESULT, which came from an allocation, unless it is null.  */
void *allocated (void *result) __attribute__ ((returns_nonnull));

/* ARRAY, with a zeroed element of SIZE bytes after its COUNT others.  Only
   this function may have allocated it.  */
void *extend (void *array, size_t count, size_t size)
    __attribute__ ((returns_nonnull));

/* A new string, as printf would print it.  */
char *format (const char *pattern, ...)
    __attribute__ ((format (printf, 1, 2), returns_nonnull));

bool starts_with (const char *text, const char *start);
bool ends_with (const char *text, const char *end);

/* A copy of TEXT that is valid UTF-8, and cannot steer a terminal or reorder
   what is around it.  Each byte that is in the way becomes \xNN.  */
char *printable (const char *text);

/* The same for LENGTH bytes, whose tabs stay.  */
char *printable_source (const char *text, size_t length);

/* The rest of FILE, with a null after its *SIZE bytes.  The caller tests FILE
   for an error.  */
char *read_all (FILE *file, size_t *size);

#endif
