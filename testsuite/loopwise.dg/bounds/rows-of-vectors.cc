/* A vector of byte vectors, with every index checked.  A short row throws in
   the same trip, with the rows as the original leaves them.  */
/* { dg-do run { target hosted } } */
#include "test.h"
#include <stdexcept>
#include <vector>

typedef std::vector<std::vector<unsigned char>> image;

KEEP void
brighten (image &out, const image &in)
{
  for (size_t y = 0; y < in.size (); y++)
    for (size_t x = 0; x < in[y].size (); x++) /* { dg-optimized "to drop \[0-9\]+ check|split at" "" { target lp64 } } */
      out.at (y).at (x) = in[y][x] + 1;
}

int
main ()
{
  for (size_t length = 0; length <= 40; length++)
    {
      image in (3, image::value_type (40, 5)), out (3, image::value_type (40));
      out[1].resize (length);
      bool thrown = false;
      try { brighten (out, in); }
      catch (std::out_of_range &) { thrown = true; }
      CHECK (thrown == (length < 40));
      for (size_t y = 0; y < 3; y++)
        for (unsigned char v : out[y])
          CHECK (v == (y == 2 && thrown ? 0 : 6));
    }
}
