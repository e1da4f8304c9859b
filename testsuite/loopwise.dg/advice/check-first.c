/* A check goes once it stands ahead of the work that it guards.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

__attribute__ ((noreturn)) void fail (int);

void
before (int *restrict out, const int *in, int n, int size)
{
  for (int i = 0, v = 0;;)
    {
      out[i] = v;
      if (++i >= n) /* { dg-missed "before its check; put the check first" } */
        break;
      v = in[i];
      if (i >= size)
        fail (v);
    }
}

void
after (int *restrict out, const int *in, int n, int size)
{
  out[0] = 0;
  for (int i = 1; i < n; i++) /* { dg-optimized "to drop 1 check" } */
    {
      if (i >= size)
        fail (in[i]);
      out[i] = in[i];
    }
}
