template <class T>
static T
count (T n)
{
  volatile T bound = n;
  T i = 0;
#pragma loopwise trip_count max(400) multiple(4)
  while (i < bound)
    i++;
  return i;
}
