/* Loops of each form, with counts that observe.exp knows.  */

#include "testsuite/test.h"

struct image
{
  int width, height;
  unsigned char *pixels;
};

KEEP void
brighten (struct image *m)
{
  for (int y = 0; y < m->height; y++)
    for (int x = 0; x < m->width; x++)
      m->pixels[y * m->width + x] += 1;
}

KEEP void
add (float *out, const float *in, int n)
{
  for (int i = 0; i < n; i++)
    out[i] += in[i];
}

KEEP void
gather (float *out, const float *in, int n, int step)
{
  for (int i = 0; i < n; i++)
    out[i] += in[(long) i * step];
}

KEEP void
gain (float *p, const float *by, int frames, int channels)
{
  for (int i = 0; i < frames; i++)
    for (int c = 0; c < channels; c++)
      *p++ *= by[c];
}

KEEP int
triangle (int n)
{
  int sum = 0;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < i; j++)
      sum += j;
  return sum;
}

KEEP int
find (const char *text, char wanted)
{
  int i = 0;
  while (text[i])
    if (text[i++] == wanted)
      return i;
  return 0;
}

KEEP int
digits (unsigned n)
{
  int count = 0;
  do
    count++;
  while (n /= 10);
  return count;
}

int
main (void)
{
  static float a[400], b[400];
  static unsigned char pixels[640];
  struct image m = { 64, 10, pixels };
  brighten (&m);
  m.width = 0;
  brighten (&m);
  add (a, b, 96);
  add (a, b, 240);
  add (a + 1, a, 48);
  gather (a, b, 100, 3);
  gain (a, b, 50, 2);
  gain (a, b, 20, 6);
  CHECK (pixels[639] == 1 && triangle (20) == 1140);
  CHECK (find ("abcdef", 'c') == 3 && !find ("abcdef", 'x'));
  CHECK (digits (0) == 1 && digits (12345) == 5);
  return 0;
}
