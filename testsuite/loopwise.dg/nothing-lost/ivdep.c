/* What 'ivdep' says of a row would be lost by flattening.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

void
gather (float *a, const float *b, const int *ix, int h, int w)
{
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: '#pragma GCC ivdep' holds of one row only" } */
#pragma GCC ivdep
    for (int x = 0; x < w; x++)
      a[y * w + x] += b[ix[y * w + x]];
}

void
stride (float *a, const float *b, int h, int w)
{
  for (int y = 0; y < h; y++) /* { dg-missed "not flattened: '#pragma GCC ivdep' holds of one row only" } */
#pragma GCC ivdep
    for (int x = 0; x < w; x++)
      a[y * w + x] += b[(y * w + x) * 5];
}
