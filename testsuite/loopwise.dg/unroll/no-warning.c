/* Constant indices show GCC overflows on paths that the program never takes.  */
/* { dg-do compile } */
/* { dg-options "-Wall -Wextra -Werror" } */

char name[3];

int copy (const char *from, const int *wanted, long n) {
  int sum = 0;
  for (long i = 0; i < n; i++) {
    int seen[6];
    for (int k = 0; k < 6; k++) /* { dg-optimized "flattened by unrolling all 6 trips" } */
      if (wanted[k])
        seen[k] = name[k] = from[i];
    if (wanted[1])
      sum += seen[1];
  }
  return sum;
}
