/* Words stand in for what has lost its name, here to IPA-SRA.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

struct window { long unused[4]; unsigned first; };

static __attribute__ ((noinline)) void
add (int *restrict out, const int *in, struct window w, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "widened .*an index, when no index wraps$" } */
    out[i] += in[w.first + i];
}

void prepare (struct window *);

void
f (int *out, const int *in, unsigned n)
{
  struct window w;
  prepare (&w);
  add (out, in, w, n);
}
