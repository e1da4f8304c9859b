/* An unstable condition gives no count.  Each bound here starts at 13 and has
   become 16 by the time that it matters.  */
/* { dg-do run } */
#include "test.h"

#define PROMISE _Pragma ("loopwise trip_count min(8) multiple(8)")

struct frame
{
  unsigned char *pixels;
  unsigned char length;
};

static int limit;

KEEP int
written (struct frame *f)
{
  int i;
  PROMISE for (i = 0; i < f->length; i++) /* { dg-missed "may write 'f->length' at line 20" } */
    f->pixels[i & 0] = 16;
  return i;
}

KEEP int
written_sometimes (int *out)
{
  int i;
  PROMISE for (i = 0; i < limit; i++) /* { dg-missed "may write 'limit'" } */
    if (i == 5)
      *out = 16;
  return i;
}

KEEP int
volatile_read (volatile int *n)
{
  int i;
  PROMISE for (i = 0; i < *n; i++) /* { dg-missed "'.n' at line 39 may differ" } */
    ;
  return i;
}

KEEP int
atomic_read (int *n)
{
  int i;
  PROMISE for (i = 0; i < __atomic_load_n (n, __ATOMIC_RELAXED); i++) /* { dg-missed "may differ" } */
    ;
  return i;
}

static __attribute__ ((noinline)) int
growing (void)
{
  return limit < 16 ? limit++ : limit;
}

KEEP int
impure_call (void)
{
  int i;
  PROMISE for (i = 0; i < growing (); i++) /* { dg-missed "'growing' .* may differ" } */
    ;
  return i;
}

KEEP int
pure_call (char *s)
{
  unsigned i;
  PROMISE for (i = 0; i < __builtin_strlen (s); i++) /* { dg-missed "strlen' .* may differ" } */
    s[13] = 'x';
  return i;
}

KEEP int
asm_result (int n)
{
  int i;
  PROMISE for (i = 0; i < ({ int r; __asm__ ("" : "=r" (r) : "0" (n)); r; }); i++) /* { dg-missed "may differ" } */
    ;
  return i;
}

KEEP int
assigned (int n)
{
  int i;
  PROMISE for (i = 0; i < n; i++) /* { dg-missed "does not step a counter" } */
    if (i == 9)
      n = 16;
  return i;
}

KEEP int
maybe_uninitialised (int known, int other)
{
  int i = 0, n;
  if (known)
    n = growing ();
  if (other)
    {
      PROMISE for (; i < n; i++) /* { dg-missed "'n' may be uninitialised" } */
        ;
    }
  return i;
}

/* This one is endless for the largest LAST, and someone may be watching.  */
KEEP void
may_be_endless (volatile unsigned *port, unsigned last)
{
  PROMISE for (unsigned i = 0; i <= last; i++) /* { dg-missed "'i' may wrap around" } */
    *port = i;
}

/* Only the first test is known to pass; its side effect stays.  */
KEEP int
counts_tests (void)
{
  int tests = 0;
  PROMISE while (tests++, growing () < 16) /* { dg-optimized "assumed min.1.$" } */
    ;
  return tests;
}

int
main (void)
{
  struct frame f = { &f.length, 13 };
  CHECK (written (&f) == 16);
  limit = 13;
  CHECK (written_sometimes (&limit) == 16);
  CHECK (volatile_read (&limit) == 16 && atomic_read (&limit) == 16);
  limit = 13;
  CHECK (impure_call () == 16);
  char s[] = "0123456789abc\0ef";
  CHECK (pure_call (s) == 16 && asm_result (16) == 16 && assigned (13) == 16);
  CHECK (maybe_uninitialised (1, 1) == 16 && maybe_uninitialised (0, 0) == 0);
  limit = 8;
  CHECK (counts_tests () == 9 && limit == 16);
}
