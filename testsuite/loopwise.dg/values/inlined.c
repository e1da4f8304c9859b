/* A promise reaches the loops of its callers and its callees, in other files
   too.  */
/* { dg-do link } */
/* { dg-options "-flto" } */
/* { dg-additional-sources "aux/elsewhere.c" } */
#include "test.h"
#include <loopwise.h>

unsigned block_size (const unsigned *setting);
void add_one (int *v, unsigned n);

KEEP __attribute__ ((flatten)) void
promised_by_callee (int *v, const unsigned *setting)
{
  add_one (v, block_size (setting));
}

KEEP __attribute__ ((flatten)) void
promised_by_caller (int *v, unsigned n)
{
  LOOPWISE_ASSUME (n >= 8 && n % 8 == 0);
  add_one (v, n);
}

int
main (void)
{
  int v[33] = { 0 };
  promised_by_callee (v, &(unsigned){ 32 });
  promised_by_caller (v, 8);
  CHECK (v[7] == 2 && v[8] == 1 && v[31] == 1 && v[32] == 0);
}
