/* The offset can be read at any time, but may never have been written.  */
/* { dg-do run } */
/* { dg-options "-O3" } */

struct opt { int off; };
struct buf { unsigned char *data; int n; };
__attribute__((noipa)) int lookup (struct opt *o, int have) { if (have) o->off = 3; return have; }
__attribute__((noipa)) void f (struct buf *b, const unsigned char *in, int have)
{
  struct opt o;
  lookup (&o, have);
  for (int i = 0; i < b->n; i++) /* { dg-missed "not versioned: .* has no range that a guard could test" } */
    {
      b->data[i] = in[i] + 1;
      if (in[i] == 255)
        b->data[i + o.off] = 0;
    }
}
unsigned char a[300], c[256];
int main () { struct buf b = {a, 256}; f (&b, c, 0); return a[5] != 1; }
