/* An outer loop that GCC counts by a value out of its inner loop keeps that
   count.  */
/* { dg-do compile } */
/* { dg-options "-fno-tree-scev-cprop -fplugin-arg-loopwise-cost-model=off" } */

struct buffer { unsigned char *data; };
void row_done (void);

void rows (struct buffer *b, int n) {
  for (int i = 0; i < n; row_done ())
    for (int j = 0; j < 64; j++, i++) /* { dg-missed "not versioned: GCC could no longer count the loop around it" } */
      b->data[i] += 3;
}
