/* The offset is made from a variable that may have no value.  */
/* { dg-do run } */
/* { dg-options "-O3" } */

struct buf { unsigned char *data; int n; };
__attribute__((noipa)) int get (void) { return 6; }
__attribute__((noipa)) void f (struct buf *b, const unsigned char *in, int have)
{
  int k;
  if (have) k = get ();
  for (int i = 0; i < b->n; i++) /* { dg-missed "not versioned: (.* has no range that a guard could test|no test can show)" } */
    {
      b->data[i] = in[i] + 1;
      if (in[i] == 255)
        b->data[i + (k >> 1)] = 0;
    }
}
unsigned char a[300], c[256];
int main () { struct buf b = {a, 256}; f (&b, c, 0); return a[5] != 1; }
