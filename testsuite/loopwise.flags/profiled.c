/* Two like loops, of which the profile shows one to be short.  */

static int data[1000];

__attribute__ ((noipa)) static void
add_many (int *sum, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    *sum += in[i];
}

__attribute__ ((noipa)) static void
add_few (int *sum, const int *in, int n)
{
  for (int i = 0; i < n; i++)
    *sum += in[i];
}

int
main (void)
{
  int sum = 0;
  data[1] = 1;
  for (int i = 0; i < 10000; i++)
    {
      add_few (&sum, data, 2);
      add_many (&sum, data, i % 100 ? 0 : 1000);
    }
  return sum != 10100;
}
