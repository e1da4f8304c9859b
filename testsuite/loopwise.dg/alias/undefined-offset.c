/* A guard must not branch on an offset that may never have been set.  */
/* { dg-do compile } */
/* { dg-options "-O3 -w" } */

long find (void);

void add_marked (int *sum, const int *in, const char *restrict marked, int n, int known) {
  long offset;
  if (known)
    offset = find ();
  for (int i = 0; i < n; i++) /* { dg-missed "not versioned: 'in.*' at line 12 has no range that a guard could test" } */
    *sum += marked[i] ? in[offset + i] : 1;
}
