/* Dependence analysis takes two structs of one type to be the same or apart,
   even if the type is 'may_alias'.  So different members never meet, and the
   loop is vectorised with no test for overlap.

   Target:    x86_64-linux-gnu
   Flags:     -O3
   Expected:  exit status 0
   Actual:    abort
   Cured by:  -fno-tree-vectorize
   Versions:  11-16  */

struct __attribute__ ((may_alias)) pair
{
  unsigned char first, second;
};

__attribute__ ((noipa)) void
f (struct pair *to, const struct pair *from, long n)
{
  for (long i = 0; i < n; i++)
    to[i].second = from[i].first + 1;
}

unsigned char bytes[200];

int
main (void)
{
  /* to[i].second is from[i + 1].first, so each trip adds 1 to the last.  */
  f ((struct pair *) (bytes + 1), (struct pair *) bytes, 64);
  if (bytes[128] != 64)
    __builtin_abort ();
}
