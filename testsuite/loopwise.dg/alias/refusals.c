/* Each reason for leaving a location in memory.  */
/* { dg-do compile } */

struct tally { int total, bins[64]; };

void histogram (int *total, int *bins, const int *in, int n) {
  for (int i = 0; i < n; i++) { /* { dg-missed "not versioned: 'bins.*' at line 8 has no range that a guard could test" } */
    bins[in[i]]++;
    *total += 1;
  }
}

void part_of_itself (int *total, const int *in, int n) {
  for (int i = 0; i < n; i++) { /* { dg-missed "not versioned: no test can show that .* keeps clear of the other accesses" } */
    *total += in[i];
    ((unsigned char *) total)[1] ^= 1;
  }
}

void sometimes (int *hits, const int *in, int n) {
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: '.hits' at line 23 is not certain to be written" } */
    if (in[i] > *hits)
      *hits += 1;
}

void among_its_own (int *a) {
  for (int i = 0; i < 100; i++) /* { dg-missed "not versioned: no test can show that .* keeps clear" } */
    a[i] += a[30];
}
