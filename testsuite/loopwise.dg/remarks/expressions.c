/* Remarks show expressions as the source has them, without the scaling, the
   casts and the offsets that GCC puts in.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

struct pixel { short red, green; };
struct image { int w, h; struct pixel *pixels; };

void
element (int *bins, const struct image *im, int y, int w)
{
  for (int x = 0; x < im->w; x++) /* { dg-missed {'bins\[im->pixels\[(y \* w|w \* y) \+ x\].green\]' at line 13 } } */
    bins[im->pixels[y * w + x].green]++;
}

void
difference (int *out, int h, int w)
{
  for (int y = 0; y < h; y++) /* { dg-missed "'x - 1' at line 21 is used outside the index" } */
    for (int x = 0; x < w; x++)
      out[y * w + x] = x - 1;
}

struct counters { char name[8]; unsigned char low, high; };

static inline void
bump (unsigned char *count, unsigned char by)
{
  *count += by;
}

/* GCC knows the member only by its offset.  */
void
member (struct counters *c, const unsigned char *in, long n)
{
  for (long i = 0; i < n; i++) /* { dg-optimized {keep 'c->high' in registers, when 'c->high' is clear of 'in\[i\]'} } */
    bump (&c->high, in[i]);
}

void
untyped (void *buffer, const int *n)
{
  int *words = buffer;
  for (int i = 0; i < *n; i++) /* { dg-optimized {'\*n' is clear of '(buffer|words)\[i\]'} "" { target { lp64 && vect } } } */
    words[i] += 3;
}

unsigned total;

void
sum_in_memory (int n)
{
  for (int i = 0; i < n; i++) /* { dg-optimized "folded the sum 'total' to" } */
    total += i + 4;
}

void use (int);

/* The prover has only '<'.  */
void
constant_last (int *a, int n)
{
  int i = 0;
  for (; i < n && a[i]; i++) /* { dg-missed "do not decide 'i > 5' at line 66" } */
    a[i] = 0;
  if (i > 5)
    use (i);
}

void
common_factor (int *bins, const int *in, int y, int w, const int *n)
{
  for (int x = 0; x < *n; x++) /* { dg-missed {'bins\[in\[\((y \* w|w \* y) \+ x\) \* 5\]\]'} } */
    bins[in[(y * w + x) * 5]]++;
}
