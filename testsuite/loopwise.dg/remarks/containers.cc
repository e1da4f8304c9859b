// Remarks name a container, and not its private members.
// { dg-do compile { target hosted } }
// { dg-options "-O3 -std=c++17" }

#include <array>
#include <memory>
#include <string>
#include <vector>

struct ring { std::vector<float> slots; std::size_t at; };

void
size (ring &r, float *out, std::size_t n)
{
  for (std::size_t i = 0; i < n; i++) // { dg-missed {decide '\(r.at \+ 1\) % r.slots.size \(\)' at line 18} }
    {
      out[i] = r.slots[r.at];
      r.at = (r.at + 1) % r.slots.size ();
    }
}

struct sized { int w; };
struct image : sized
{
  std::vector<unsigned char> pixels;
  void brighten ();
};

void
image::brighten ()
{
  for (int x = 0; x < w; x++) // { dg-optimized {keep .*'pixels.data \(\)'.* is clear of 'pixels\[x\]'} }
    pixels[x] += 3;
}

void
count (std::array<int, 256> &bins, const image &im)
{
  for (int x = 0; x < im.w; x++) // { dg-missed {'bins\[im.pixels\[x\] \* im.w\]' at line 40 has no range} }
    bins[im.pixels[x] * im.w]++;
}

void
text (std::string &s)
{
  for (std::size_t i = 0; i < s.size (); i++) // { dg-optimized {keep .*'s.size \(\)'.* is clear of 's\[i\]'} }
    s[i] ^= 32;
}

void
owner (std::unique_ptr<char[]> &bytes, std::size_t n)
{
  for (std::size_t i = 0; i < n; i++) // { dg-optimized {keep 'bytes' .* is clear of 'bytes\[i\]'} }
    bytes[i] += 3;
}

void
range (const std::vector<char> &v, int &sum)
{
  for (char c : v) // { dg-optimized {'sum' is clear of 'v\[\.\.\.\]'} }
    sum += c;
}

void submit (void (*) (void *), void *);

void
captured (char *bytes, int n)
{
  auto work = [&] {
    for (int i = 0; i < n; i++) // { dg-optimized {keep 'bytes', 'n' .* is clear of 'bytes\[i\]'} }
      bytes[i] += 3;
  };
  submit ([] (void *job) { (*static_cast<decltype (work) *> (job)) (); }, &work);
}
