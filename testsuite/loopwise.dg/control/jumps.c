/* Nests that are entered or left by setjmp, computed goto, asm goto or a
   second entry do what they do without optimisation.  */
/* { dg-do run { target hosted } } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */
#include "test.h"
#include <setjmp.h>

struct buffer
{
  unsigned char *data;
  unsigned size;
};

static jmp_buf again;

KEEP void
jump_if (int condition)
{
  if (condition)
    longjmp (again, 1);
}

/* The nest runs twice, and its bounds live across the setjmp.  */
KEEP int
after_setjmp (struct buffer *b, unsigned rows)
{
  volatile int passes = 0;
  setjmp (again);
  for (unsigned y = 0; y < rows; y++)
    for (unsigned x = 0; x < b->size; x++)
      b->data[y * b->size + x] += 1;
  jump_if (++passes < 2);
  return passes;
}

KEEP int
setjmp_inside (unsigned char *data, unsigned rows, unsigned columns)
{
  volatile int jumps = 0;
  for (volatile unsigned y = 0; y < rows; y++)
    if (setjmp (again))
      jumps++;
    else
      for (unsigned x = 0; x < columns; x++)
        {
          data[y * columns + x] += 1;
          jump_if (x == y);
        }
  return jumps;
}

KEEP unsigned
computed_exit (unsigned char *data, unsigned rows, unsigned columns)
{
  static void *const next[] = { &&go_on, &&leave };
  unsigned x = 0, y;
  for (y = 0; y < rows; y++)
    for (x = 0; x < columns; x++)
      {
        goto *next[data[y * columns + x] == 9];
      go_on:
        data[y * columns + x] += 1;
      }
leave:
  return 100 * y + x + (x < columns ? 1000 : 0);
}

KEEP void
computed_entry (unsigned char *data, unsigned rows, unsigned columns, int way)
{
  static void *const start[] = { &&top, &&middle };
  unsigned x = 2, y = 1;
  goto *start[way];
top:
  for (y = 0; y < rows; y++)
    for (x = 0; x < columns; x++)
      {
      middle:
        data[y * columns + x] += 1;
      }
}

KEEP void
asm_exit (unsigned char *data, unsigned rows, unsigned columns)
{
  for (unsigned y = 0; y < rows; y++)
    for (unsigned x = 0; x < columns; x++)
      {
        __asm__ goto ("" : : : : leave);
        data[y * columns + x] += 1;
      }
leave:;
}

/* The switch enters the inner loop in its middle.  */
KEEP void
irreducible (unsigned char *data, unsigned rows, unsigned columns)
{
  for (unsigned y = 0; y < rows; y++)
    {
      unsigned x = 0;
      switch (columns % 2)
        for (; x < columns;)
          {
          case 0:
            data[y * columns + x++] += 1;
            __attribute__ ((fallthrough));
          default:
            data[y * columns + x++] += 1;
          }
    }
}

static unsigned char data[64];

/* Checks that the elements from FROM to TO are VALUE and the others 0.  */
static void
expect (int from, int to, int value)
{
  for (int i = 0; i < 64; i++)
    {
      CHECK (data[i] == (i >= from && i < to ? value : 0));
      data[i] = 0;
    }
}

int
main (void)
{
  CHECK (after_setjmp (&(struct buffer){ data, 7 }, 5) == 2);
  expect (0, 35, 2);

  CHECK (setjmp_inside (data, 3, 2) == 2);
  CHECK (data[0] == 1 && data[1] == 0);
  data[0] = 0;
  expect (2, 6, 1);

  CHECK (computed_exit (data, 4, 6) == 406);
  expect (0, 24, 1);
  data[15] = 9;
  CHECK (computed_exit (data, 4, 6) == 1203);
  data[15] = 0;
  expect (0, 15, 1);

  computed_entry (data, 4, 6, 0);
  expect (0, 24, 1);
  computed_entry (data, 4, 6, 1);
  expect (8, 24, 1);

  asm_exit (data, 4, 6);
  expect (0, 24, 1);

  irreducible (data, 4, 6);
  expect (0, 24, 1);
  irreducible (data, 4, 7);
  expect (0, 28, 1);
}
