/* The copy for a guessed count may overrun what the program does not.  */
/* { dg-do compile } */
/* { dg-options "-Wall -Werror" } */

typedef unsigned char u8;
void use (void *);
void
b (const u8 *restrict s, const u8 *restrict o, int ch)
{
  u8 *t = __builtin_malloc (12);
  for (int i = 0; i < 4; i++)
    for (int c = 0; c < ch; c++)
      t[i * ch + c] = s[i * ch + c] + o[c];
  use (t);
}

float buf[64], gain[8];
void
f (int ch)
{
  for (int i = 0; i < 64; i++)
    for (int c = 0; c < ch; c++)
      buf[i * ch + c] *= gain[c];
}
unsigned char row[16 * 3];
void
g (const unsigned char *o, int bpp)
{
  for (int i = 0; i < 16; i++)
    for (int c = 0; c < bpp; c++)
      row[i * bpp + c] += o[c];
}

int
b6 (const int *x, int n, int ch)
{
  int r = 0;
  int *t = __builtin_malloc (8);
  t[0] = x[0];
  for (int i = 0; i < n; i++)
    for (int c = 0; c < ch; c++)
      r += x[i * ch + c] * t[c];
  __builtin_free (t);
  return r;
}

void note (void);

double
filter (double *out, double *in, int n, int width)
{
  double state[4] = { 1, 2 };
  for (int i = 0; i < n; i++)
    for (short c = 0; c < width; c++)
      out[i * width + c] = state[c] += in[i * width + c];
  if (width == 6)
    note ();
  return state[0];
}

/* { dg-final { scan-remarks "to unroll it" } } */
