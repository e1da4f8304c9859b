/* GCC would warn of the vectors and the epilogue of the joined loop.  */
/* { dg-do run } */
/* { dg-options "-O3 -Werror" } */

__attribute__ ((noipa)) void use (void *p) {}

__attribute__ ((noipa)) void
f (const unsigned char *p, int w, int h)
{
  unsigned char t[6] = { 0 };
  use (t);
  for (int y = 0; y < h; y++) /* { dg-missed "less than two vectors" "" { target vect } } */
    for (int x = 0; x < w; x++)
      t[y * w + x] = p[y * w + x] + 1;
  use (t);
}

int main (void) { f ((const unsigned char *) "abcdef", 3, 2); return 0; }
