/* The member lies far outside the variable, and no input asks for it.  */
/* { dg-do run } */
/* { dg-options "-O3 -w -fplugin-arg-loopwise-cost-model=off" } */

struct head { int kind; };
struct big { struct head h; char pad[1 << 26]; int scale; };
struct head small;
unsigned char a[256], b[256];

static inline void
apply (struct head *h, unsigned char *out, const unsigned char *in, const int *n)
{
  for (int i = 0; i < *n; i++) /* { dg-missed "which can trap" "" { target gcc12- } } */
    out[i] = in[i] == 255 ? ((struct big *) h)->scale : in[i] + 1;
}

__attribute__ ((noipa)) void
f (unsigned char *out, const unsigned char *in, const int *n)
{
  apply (&small, out, in, n);
}

int
main (void)
{
  int n = 256;
  f (a, b, &n); /* No input is 255.  */
  return a[5] != 1;
}
