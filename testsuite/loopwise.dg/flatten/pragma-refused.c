/* '#pragma loopwise flatten' does not overrule legality, and warns.  */
/* { dg-do compile } */

void add_row (unsigned *sum, const unsigned *row, int h, int w) {
#pragma loopwise flatten
  for (int y = 0; y < h; y++) /* { dg-warning "not flattened: the rows of .* do not follow each other" } */
    for (int x = 0; x < w; x++)
      *sum += row[x];
}

/* { dg-final { scan-remarks-not "loopwise: flattened" } } */
