/* A load that unrolling makes invariant stays behind an asm that does not
   return, even one that looks like a mark of the plugin's.  */
/* { dg-do run { target { x86_64 && posix } } } */
/* { dg-final { scan-remarks-not "by unrolling" } } */

/* At other levels GCC unrolls it, and goes wrong, by itself.  */
#pragma GCC optimize("O2")

__attribute__ ((noipa)) void
f (int *restrict out, const int *restrict c, int n, long nr)
{
  for (int i = 0; i < n; i++)
    {
      long r = nr;
      __asm__ volatile("syscall /* loopwise */"
                       : "+a"(r) : "D"(0L) : "rcx", "r11");
      int t = 0;
      for (int k = 0; k < 6; k++)
        t = t * 3 + c[k];
      out[i] = t;
    }
}
int
main ()
{
  int out[4];
  f (out, 0, 4, 231);
  return 1;
}
