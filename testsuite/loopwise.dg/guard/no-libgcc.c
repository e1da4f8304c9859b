/* A count that takes a division of two words is not computed.  */
/* { dg-do compile { target { x86_64 || ilp32 } } } */
/* { dg-additional-options "-m32" { target x86_64 } } */
/* { dg-additional-options "-fplugin-arg-loopwise-cost-model=off" } */

struct b { unsigned char *d; long long n; };

void thousands (struct b *b) {
  int j = 0;
  for (long long i = 0; i < b->n; i += 1000) /* { dg-missed "would need arithmetic from libgcc" } */
    b->d[j++] ^= 1;
}

void kilobytes (struct b *b) {
  int j = 0;
  for (long long i = 0; i < b->n; i += 1024) /* { dg-optimized "versioned" } */
    b->d[j++] ^= 1;
}

/* { dg-final { scan-assembler-not "divdi3|ldivmod" } } */
