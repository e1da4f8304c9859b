/* A loop that GCC turns into memset or memcpy still becomes one.  */
/* { dg-do compile } */

void clear (int *a, int n) {
#pragma loopwise trip_count avg(500)
  for (int i = 0; i < n; i++)
    a[i] = 0;
}

void clear_rows (int *a, int h, int w, int pitch) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      a[y * pitch + x] = 0;
}

void copy_rows (int *restrict out, const int *restrict in, int h, int w) {
  for (int y = 0; y < h; y++)
    for (int x = 0; x < w; x++)
      out[y * w + x] = in[y * w + x];
}

/* { dg-final { scan-dump-times "__builtin_memset" 2 "optimized" } } */
/* { dg-final { scan-dump-times "__builtin_mem(?:cpy|move)" 1 "optimized" } } */
/* { dg-final { scan-remarks-not "loopwise: split" } } */
