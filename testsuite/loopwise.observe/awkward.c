/* Has the names of functions that an observed program calls, and a loop
   that ends in a call of exit.  */

static int ferror = 3;

static __attribute__ ((noipa)) int
getcwd (int n)
{
  return ferror += n;
}

int
main (int argc, char **argv)
{
  (void) argv;
  for (int i = 0; i < argc; i++)
    getcwd (i + 1);
  __builtin_exit (ferror != 4);
}
