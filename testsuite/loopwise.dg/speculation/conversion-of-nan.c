/* No input asks for the conversion, which would raise an exception.  */
/* { dg-do run { target { x86_64 && hosted } } } */

#define _GNU_SOURCE
#include <fenv.h>
struct buf { unsigned char *data; int n; };
__attribute__ ((used)) float gain; /* Or stock GCC sees that it is invariant.  */
unsigned char a[256], c[256];

__attribute__ ((noipa)) void
f (struct buf *b, const unsigned char *in)
{
  for (int i = 0; i < b->n; i++) /* { dg-missed "which can trap" "" { target gcc12- } } */
    b->data[i] = in[i] == 255 ? (int) gain : in[i] + 1;
}

int
main (void)
{
  struct buf b = { a, 256 };
  gain = __builtin_nanf ("");
  feenableexcept (FE_INVALID);
  f (&b, c); /* No input is 255.  */
  return a[5] != 1;
}
