/* A sum beside an indirect store leaves memory with 'restrict' or a local copy.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

void
before (int *bins, int *total, const short *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-missed "has no range .*; 'restrict' or local copies would help" } */
    {
      bins[in[i]]++;
      *total += in[i];
    }
}

void
with_restrict (int *bins, int *restrict count, const short *in, int n)
{
  for (int i = 0; i < n; i++)
    {
      bins[in[i]]++;
      *count += in[i];
    }
}

void
with_copy (int *bins, int *tally, const short *in, int n)
{
  int copy = *tally;
  for (int i = 0; i < n; i++)
    {
      bins[in[i]]++;
      copy += in[i];
    }
  *tally = copy;
}

/* Only the first loop still stores its sum ahead of its exit test.  */
/* { dg-final { scan-dump {\*total_\S+ = [^<]*if } "optimized" } } */
/* { dg-final { scan-dump-not {\*(count|tally)_\S+ = [^<]*if } "optimized" } } */
/* { dg-final { scan-remarks-times "has no range" 1 } } */
