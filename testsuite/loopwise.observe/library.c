int
count_up (int n)
{
  volatile int sum = 0;
  for (int i = 0; i < n; i++)
    sum++;
  return sum;
}
