/* A range 'for' in a template, and loops with exceptions.  */

#include <vector>

namespace audio
{

template <typename T>
__attribute__ ((noinline)) T
total (const std::vector<T> &samples)
{
  T sum = 0;
  for (T sample : samples)
    sum += sample;
  return sum;
}

__attribute__ ((noinline)) void
fill (std::vector<int> &samples, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    samples.at (i) = 1;
}

__attribute__ ((noinline)) void
try_each (std::vector<int> &samples, unsigned n)
{
  for (unsigned i = 0; i < n; i++)
    try
      {
        samples.at (i) = 1;
      }
    catch (...)
      {
        samples[0] = 1;
      }
}

}

int
main ()
{
  std::vector<int> samples (40);
  audio::fill (samples, 40);
  audio::try_each (samples, 43);
  try
    {
      audio::fill (samples, 41);
    }
  catch (...)
    {
      return audio::total (samples) != 40;
    }
  return 1;
}
