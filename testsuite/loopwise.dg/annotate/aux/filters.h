/* A small library of fixed-point filters, annotated for DSP compilers.  */

#define BLOCK 16
#define MAX_TAPS 64
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

typedef short q15;

enum { SECTIONS_MAX = 4 };

typedef struct
{
  q15 b[3], a[2];
  int state[2];
} biquad;

typedef struct
{
  int sections;
  biquad section[SECTIONS_MAX];
} cascade;

void fir (const q15 *x, const q15 *h, q15 *y, int taps, int samples);
void gain (const q15 *x, q15 *y, q15 factor, unsigned samples);
void iir (cascade *c, const q15 *x, q15 *y, int samples);
int decimate (const q15 *x, const q15 *end, q15 *y);
int first_above (const q15 *x, int samples, q15 level);
void invert (unsigned char *image, int rows, int columns);
