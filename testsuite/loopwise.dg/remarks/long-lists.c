/* A long list is cut short, and notes give the rest.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

struct statistics { int total, squares, largest, smallest, checksum, parity; };

void
many_names (struct statistics *s, const char *in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized {keep 's->total', .* and 2 more in registers, when } } */
    {
      int v = in[i];
      s->total += v;
      s->squares += v * v;
      s->largest |= v;
      s->smallest &= v;
      s->checksum += v * 3;
      s->parity ^= v;
    }
}

void
many_tests (int *total, const int *a, const int *b, const int *c, const int *d,
            const int *e, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized {when '\*total' is clear of 'a\[i\]' and .* and 2 more$} } */
    *total += a[i] + b[i] + c[i] + d[i] + e[i];
}

void
no_room (int *the_total_of_all_the_samples_seen_so_far,
         const int *the_samples_that_have_just_come_in, int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "in registers, when a test passes$" } */
    *the_total_of_all_the_samples_seen_so_far += the_samples_that_have_just_come_in[i];
}

/* { dg-final { scan-remarks {:10:\d+: note: loopwise: also versioned to keep 's->parity'} } } */
/* { dg-final { scan-remarks {:26:\d+: note: loopwise: and when '\*total' is clear of 'e\[i\]'} } } */
/* { dg-final { scan-remarks {:34:\d+: note: loopwise: when '\*the_total\w+' is clear of 'the_samples} } } */
