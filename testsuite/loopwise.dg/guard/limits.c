/* Just inside a stated limit a nest is transformed, and past it it is not.  */
/* { dg-do compile } */
/* { dg-options "-fplugin-arg-loopwise-cost-model=off" } */

#define LOOP(i) for (int i = 0; i < n; i++)
#define FIFTY(i) for (int i = 0; i < 50; i++)
#define X4(f, k) f (k) f (k + 1) f (k + 2) f (k + 3)
#define X16(f, k) X4 (f, k) X4 (f, k + 4) X4 (f, k + 8) X4 (f, k + 12)
#define X64(f, k) X16 (f, k) X16 (f, k + 16) X16 (f, k + 32) X16 (f, k + 48)

void nine_deep (int *p, unsigned char n) {
  LOOP (a) /* { dg-missed "not flattened: the nest is past a limit" } */
    LOOP (b) /* { dg-optimized "flattened 8 loops into 1" } */
      LOOP (c) LOOP (d) LOOP (e) FIFTY (f) FIFTY (g) FIFTY (h) FIFTY (j) *p++ += 1;
}

#define TAP(k) s += p[i + 2 * (k)];

void many_accesses (int *restrict out, const int *p, int n) {
  LOOP (i) { /* { dg-missed "not versioned: the nest is past a limit" } */
    int s = 0;
    X64 (TAP, 0) X64 (TAP, 64)
    out[i] = s;
  }
}

#define STIR(k) s = (s ^ s >> 3) * (2 * (k) + 3);

unsigned many_statements (unsigned s, int n) {
  LOOP (i) { /* { dg-missed "not versioned: the nest is past a limit" } */
    X64 (STIR, 0) X64 (STIR, 64) X64 (STIR, 128) X64 (STIR, 192) X64 (STIR, 256) X64 (STIR, 320)
  }
  return s;
}

#define MARK(k) if (s >> (k) % 32 & 1) s = s * 3 + 1 + (k), *out = s;

unsigned many_branches (unsigned *out, unsigned s, int n) {
  LOOP (i) { /* { dg-missed "not versioned: the nest is past a limit" } */
    X64 (MARK, 0) X16 (MARK, 64) X16 (MARK, 80) X16 (MARK, 96)
  }
  return s;
}

#define FIELD(k) s += p[k];

int many_fields (const int *p, int n) {
  int s = 0;
  for (const int *end = p + 200 * n; p != end; p += 200) { /* { dg-missed "not versioned: the nest is past a limit" } */
    X64 (FIELD, 0) X64 (FIELD, 64) FIELD (128)
  }
  return s;
}

#define MAYBE(k) if ((s *= s) < limit) *out = s;

void many_blocks (unsigned *out, unsigned s, unsigned limit, int n) {
  LOOP (i) { /* { dg-missed "not versioned: the nest is past a limit" } */
    X64 (MAYBE, 0) X16 (MAYBE, 0) X16 (MAYBE, 0) X4 (MAYBE, 0) X4 (MAYBE, 0)
  }
}
