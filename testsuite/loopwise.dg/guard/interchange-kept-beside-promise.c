/* In a changed function too, GCC turns a walk down the columns into one along
   the rows, if the subscripts tell the trips apart.  */
/* { dg-do compile { target vect } } */
/* { dg-options "-O3" } */

int a[256][256], b[256][256];
struct image { int at[256][256]; };

#define CHANGE(n) _Pragma ("loopwise trip_count min(2)") for (int i = 0; i < n; i++) work ()
void work (void);

void arrays (int n, int k) {
  CHANGE (k);
  for (int x = 0; x < n; x++) /* { dg-optimized "loops interchanged" } */
    for (int y = 0; y < n; y++)
      a[y][x] += b[y][x];
}

void members (struct image *to, const struct image *from, int n, int k) {
  CHANGE (k);
  for (int x = 0; x < n; x++) /* { dg-optimized "loops interchanged" } */
    for (int y = 0; y < n; y++)
      to->at[y][x] += from->at[y][x];
}

void flat (int *restrict to, const int *restrict from, int n, int k) {
  CHANGE (k);
  for (long x = 0; x < 256; x++) /* { dg-optimized "loops interchanged" } */
    for (long y = 0; y < n; y++)
      to[y * 256 + x] = from[y * 256 + x] + 1;
}

/* { dg-final { scan-remarks-times "loopwise: assumed" 3 } } */
/* { dg-final { scan-assembler-not "stay in order" } } */
