/* What an optimisation record says about loops.  */

#ifndef LW_TOOLS_REMARKS_H
#define LW_TOOLS_REMARKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct place
{
  const char *file; /* As the compiler was given it.  */
  uint32_t line, column;
} place;

typedef enum remark_author
{
  BY_LOOPWISE,
  BY_VECTORISER,
  BY_OTHER_PASS /* One that has replaced the loop.  */
} remark_author;

/* What the vectoriser's notes tell of one copy of a loop.  */
typedef struct vector_facts
{
  uint32_t lanes; /* The trips that a vector does; 0 if unknown.  */
  bool has_epilogue;
  bool count_is_constant, count_is_variable;
} vector_facts;

typedef struct remark
{
  const char *origin; /* The path of its record.  */
  place place;        /* Of the loop itself.  */
  place call; /* Of the user's call, if the loop is in a system header.  */
  const char *function; /* That the loop is written in, where that is known. */
  const char *symbol;   /* The function that it is compiled in.  */
  remark_author author;
  bool done;        /* Or else refused.  */
  const char *text; /* Without "loopwise: ".  */
  uint64_t count;   /* From a profile; or 0.  */
  vector_facts vectors;
} remark;

typedef struct remark_list
{
  remark *remark;
  size_t count;
} remark_list;

/* Adds the remarks of the optimisation record PATH to LIST, which keeps PATH.
   A damaged file ends the program with a message.  */
void read_remarks (remark_list *list, const char *path);

#endif
