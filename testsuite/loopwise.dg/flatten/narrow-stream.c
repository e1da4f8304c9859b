/* Joined, these rows would extend in each trip an index that GCC only advances.  */
/* { dg-do compile { target lp64 } } */
/* { dg-options "-O3 -fno-tree-vectorize" } */

void gather (float *out, const float *in, int planes, int h, int w, int step) {
  for (int p = 0; p < planes; p++)
    for (int y = 0; y < h; y++) /* { dg-missed "not flattened: it would save too little" } */
      for (int x = 0; x < w; x++)
        out[(p * h + y) * w + x] += in[((p * h + y) * w + x) * step];
}

/* { dg-final { scan-remarks-not "loopwise: flattened" } } */
