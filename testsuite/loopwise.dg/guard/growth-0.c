/* 'growth=0' allows what is proved, and no copy.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-growth=0" } */

struct buffer { unsigned char *data; int size; };

void needs_a_copy (struct buffer *b) {
  for (int i = 0; i < b->size; i++) /* { dg-missed "not versioned: it needs more code than 'growth' allows" } */
    b->data[i] += 1;
}

void proved (int *a, int h, int w) {
  for (int y = 0; y < h; y++) /* { dg-optimized "flattened 2 loops into 1$" } */
    for (int x = 0; x < w; x++)
      a[y * w + x] += 1;
}

/* { dg-final { scan-remarks-not "loopwise: (versioned|split)" } } */
