/* 'k + 1' stays behind its test, or GCC warns that k may have no value.  */
/* { dg-do compile } */
/* { dg-options "-O2 -Wall -Werror" } */
/* { dg-additional-options "-O3" { target gcc11 } } */

struct buf { unsigned char *data; int n; };
__attribute__ ((noipa)) int get (void) { return 1; }

void
f (struct buf *b, const unsigned char *in, int have)
{
  int k;
  if (have)
    k = get ();
  for (int i = 0; i < b->n; i++) /* { dg-optimized "versioned" "" { target vect } } */
    {
      unsigned char v = in[i];
      if (have)
        v ^= k + 1;
      b->data[i] = v;
    }
}

int main (void) { return 0; }
