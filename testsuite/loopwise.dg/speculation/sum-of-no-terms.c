/* A loop that ends before its first term gives 0, whatever *scale holds.  The
   formula would multiply that by 0, which valgrind takes to be undefined.  */
/* { dg-do compile } */

int stop (int);

unsigned
perhaps_none (const unsigned *scale)
{
  unsigned factor = *scale, s = 0;
  for (int i = 0; !stop (i); i++) /* { dg-missed "not folded: the formula for the sum 's' would read a value that may be unset" } */
    s += i * factor;
  return s;
}

unsigned
at_least_one (const unsigned *scale, int n)
{
  unsigned factor = *scale, s = 0;
  for (int i = 0; i < n; i++) /* { dg-optimized "folded the sum 's'" } */
    s += i * factor;
  return s;
}

unsigned
from_argument (unsigned factor)
{
  unsigned s = 0;
  for (int i = 0; !stop (i); i++) /* { dg-optimized "folded the sum 's'" } */
    s += i * factor;
  return s;
}
