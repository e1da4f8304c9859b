/* A path that leaves a loop from inside an OpenMP region.  */

volatile int never, s;
int
main (void)
{
  for (int t = 0; t < 3; t++)
    {
#pragma omp task
      {
        if (never)
          for (;;)
            never++;
      }
      s++;
    }
  return s != 3;
}
