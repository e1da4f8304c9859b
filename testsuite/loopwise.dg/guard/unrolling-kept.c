/* A small nest that GCC unrolls completely still leaves no loop.  */
/* { dg-do compile } */
/* { dg-options "-O3" } */

struct block { unsigned char *data; };

void in_struct (struct block *b) {
  for (int y = 0; y < 4; y++)
    for (int x = 0; x < 4; x++)
      b->data[y * 4 + x] += 1;
}

void in_image (short *p, unsigned at, unsigned pitch) {
  for (unsigned y = 0; y < 4; y++)
    for (unsigned x = 0; x < 4; x++)
      p[at + y * pitch + x] *= 3;
}

/* { dg-final { scan-dump-not "goto" "optimized" } } */
