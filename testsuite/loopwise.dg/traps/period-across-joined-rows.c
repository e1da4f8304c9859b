/* A byte goes on from row to row only modulo 256, so its remainder by 3 has
   no period in the joined loop.  */
/* { dg-do run } */
/* { dg-final { scan-remarks "unroll a period of 3" { target { x86_64 && gcc12 } } } } */

typedef unsigned char u8;

__attribute__ ((noipa)) void
by_cast (u8 *d, const u8 *key, int h)
{
  for (int y = 0; y < h; y++)
    for (int x = 0; x < 256; x++)
      d[y * 256 + x] ^= key[(u8) x % 3];
}

__attribute__ ((noipa)) void
by_byte_counter (u8 *d, const u8 *key, int h)
{
  for (int y = 0; y < h; y++)
    {
      u8 x = 0;
      do
        *d++ ^= key[x % 3];
      while (++x);
    }
}

u8 a[2048], b[2048], key[] = { 1, 2, 4 };

int
main (void)
{
  int wrong = 0;
  by_cast (a, key, 8);
  by_byte_counter (b, key, 8);
  for (volatile int i = 0; i < 2048; i++)
    wrong |= (a[i] != key[i % 256 % 3]) | (b[i] != key[i % 256 % 3]) << 1;
  return wrong;
}
