/* IPA-SRA passes o.offset as a parameter of its own.  It has never been set,
   and no flag asks for it, so the guard must not test it.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3" } */

struct options { long used; unsigned offset; long spare[4]; };

static __attribute__ ((noinline)) void
add (int *restrict out, const int *in, const int *flag, struct options o, unsigned n)
{
  for (unsigned i = 0; i < n; i++) /* { dg-optimized "widened .*, when n <= 2147483648$" } */
    {
      out[i] = in[i + n];
      if (flag[i])
        out[i] += in[i + o.offset];
    }
}

void prepare (struct options *);

void
f (int *out, const int *in, const int *flag, unsigned n)
{
  struct options o;
  prepare (&o);
  add (out, in, flag, o, n);
}

/* { dg-final { scan-dump "add.isra" "optimized" } } */
