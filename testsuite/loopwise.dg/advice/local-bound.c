/* A bound that is worked out on each trip is counted once it is local.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

struct row { unsigned char *data; int size; };

void
before (struct row *r, int parts)
{
  for (int i = 0; i < r->size / parts; i++) /* { dg-missed "no exit compares a counter .*; keep the bound in a local variable" } */ /* { dg-bogus "loop vectorized" } */
    r->data[i] += 1;
}

void
after (struct row *r, int parts)
{
  int size = r->size / parts;
  for (int i = 0; i < size; i++) /* { dg-optimized "loop vectorized" "" { target vect } } */
    r->data[i] += 1;
}
