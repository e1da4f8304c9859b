/* build_aligned_type returns a packed type unchanged.  So when ivopts rewrites
   a reference to a misaligned member of such a type, the new one claims the
   full alignment of the type.

   Target:    x86_64-linux-gnu
   Flags:     -O2
   Expected:  exit status 0
   Actual:    SIGSEGV, in an aligned vector move
   Cured by:  -fno-ivopts
   Versions:  11-16  */

struct __attribute__ ((packed, aligned (16))) pixel
{
  unsigned char c[16];
};

struct __attribute__ ((packed)) record
{
  char tag;
  struct pixel pixel;
} to[16], from[16];

__attribute__ ((noipa)) void
copy (long n)
{
  for (long i = 0; i < n; i++)
    to[i].pixel = from[i].pixel;
}

int
main (void)
{
  copy (16);
}
