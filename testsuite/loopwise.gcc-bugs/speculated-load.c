/* tree_could_trap_p asks only whether the first byte of a MEM_REF lies in its
   variable, and ignores the offset of a member.  So a load that never runs,
   far outside the variable, is hoisted out of the loop.

   Target:    x86_64-linux-gnu
   Flags:     -O2
   Expected:  exit status 0
   Actual:    SIGSEGV
   Cured by:  -fno-tree-loop-im
   Versions:  11-12  */

struct head
{
  int kind;
} small;

struct large
{
  struct head head;
  char padding[1 << 26];
  int scale;
};

__attribute__ ((noipa)) int
f (const int *in, int n)
{
  struct head *h = &small;
  int sum = 0;
  for (int i = 0; i < n; i++)
    sum += in[i] == 255 ? ((struct large *) h)->scale : in[i];
  return sum;
}

int in[64];

int
main (void)
{
  /* No input is 255.  */
  return f (in, 64);
}
