/* Nothing is copied at -Os.  */
/* { dg-do compile } */
/* { dg-options "-Os" } */

struct image { unsigned char *data; unsigned w, h; };

void brighten (struct image *im) {
  for (unsigned y = 0; y < im->h; y++)
    for (unsigned x = 0; x < im->w; x++) /* { dg-missed "not versioned: the loop is cold or optimised for size" } */
      im->data[y * im->w + x] += 16;
}

/* { dg-final { scan-remarks-not "loopwise: (widened|versioned|flattened|split)" } } */
