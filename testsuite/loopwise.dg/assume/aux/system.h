#pragma GCC system_header

__attribute__ ((noipa)) int
system_sum (const int *v, int n)
{
  int sum = 0;
#pragma loopwise trip_count max(50)
#pragma GCC unroll 4
  for (int i = 0; i < n; i++)
    sum += v[i];
  return sum;
}
