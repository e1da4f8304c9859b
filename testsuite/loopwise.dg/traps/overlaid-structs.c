/* 'may_alias' structs that overlap in part.  With the base in a register, GCC
   would distribute the loop as if different members never met.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-cost-model=off" } */
#include "../guard/aux/twin.h"

typedef struct __attribute__ ((may_alias)) { uint8_t r, g, b, a; } pixel;
typedef struct __attribute__ ((may_alias)) { uint8_t byte[4]; } quad;
typedef struct __attribute__ ((may_alias, packed)) { uint32_t value; } word;
struct view { void *data; unsigned short skip; };
static struct { uint8_t bytes[600]; unsigned result; } m;

TWIN (unsigned, members, (struct view *v, pixel *other, long n), { /* { dg-missed "is part of a 'may_alias' struct" } */
  unsigned sum = 0;
  for (long x = 0; x < n; x++) {
    sum += ((pixel *) v->data)[x].b;
    ((pixel *) v->data)[x + v->skip].g = ((pixel *) v->data)[2 * x].g + 3;
    other[x].g++;
  }
  return sum;
})

TWIN (unsigned, elements, (struct view *v, quad *other, long n), { /* { dg-missed "is part of a 'may_alias' struct" } */
  unsigned sum = 0;
  for (long x = 0; x < n; x++) {
    sum += ((quad *) v->data)[x].byte[2];
    ((quad *) v->data)[x + v->skip].byte[1] = ((quad *) v->data)[2 * x].byte[1] + 3;
    other[x].byte[1]++;
  }
  return sum;
})

TWIN (void, whole, (struct view *v, word *other, long n), { /* { dg-optimized "versioned" } */
  for (long x = 0; x < n; x++)
    other[x].value = ((word *) v->data)[x].value + 1;
})

PLAIN int main (void) {
  SCRAMBLE (m);
  struct view v = { m.bytes + 127, 1 };
  FROM_TO (at, 100, 140) {
    SAME (m.result = members, &v, (pixel *) (m.bytes + at), 32);
    SAME (m.result = elements, &v, (quad *) (m.bytes + at), 32);
    SAME (whole, &v, (word *) (m.bytes + at), 32);
  }
}
