/* The outer loop never reaches its end.  */

int a[3];

__attribute__ ((noipa)) void
stop_at_50 (int i)
{
  if (i == 50)
    __builtin_exit (0);
}

int
main (void)
{
  for (int i = 0; i < 100; i++)
    {
      for (int j = 0; j < 3; j++)
        a[j] += i;
      stop_at_50 (i);
    }
  return 1;
}
