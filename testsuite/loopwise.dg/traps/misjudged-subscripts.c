/* In a function with a promise, GCC does not reorder a nest whose subscripts
   its dependence analysis gets wrong.  */
/* { dg-do run } */
/* { dg-options "-O3 -fplugin-arg-loopwise-disable=flatten,alias,plain,split" } */
/* { dg-final { scan-remarks-times "loopwise: assumed" 9 } } */
#include "../guard/aux/twin.h"

struct grid { unsigned at[64][64]; };
struct packet { unsigned tag, data[]; };
static struct { struct grid grid; unsigned a[128][64], out[4096], in[64][64]; } m;

PLAIN static void work (void) { __asm__ volatile (""); }

#define NEST(name, parameters, ...) \
  KEEP void name parameters { \
    _Pragma ("loopwise trip_count min(2)") for (int i = 0; i < n; i++) work (); \
    __VA_ARGS__ \
  } \
  PLAIN void name##_plain parameters { __VA_ARGS__ }
#define UP(i, end) for (long i = 0; i < end; i++)

/* The subscripts are tested one by one.  */
NEST (coupled, (int n),
      UP (y, n) UP (x, n) m.a[x][x + y] = m.a[x + 1][x + y] * 3 + 1;)
NEST (coupled_across, (int n),
      UP (y, n) UP (x, n) m.a[x + 1][x + y] = m.a[x][x + y] * 3 + 1;)

/* Two structs may be one.  */
NEST (same_struct, (struct grid *p, const struct grid *q, int n),
      UP (y, n) UP (x, n) p->at[x + 1][y] = q->at[x][y + 1] * 3 + 1;)

/* The rows overlap.  */
NEST (sliding_rows, (unsigned *restrict p, int n),
      UP (x, n) UP (y, n) (*(unsigned (*)[64]) (p + y))[x] = m.in[y][x];)
NEST (pitched_rows, (unsigned *restrict p, long pitch, int n),
      UP (x, n) UP (y, n) (*(unsigned (*)[64]) (p + y * pitch))[x] = m.in[y][x];)
NEST (flexible, (struct packet *restrict p, int n),
      UP (x, n) UP (y, n) p[y * 4].data[x] = m.in[y][x];)

/* Accesses of four bytes overlap, though they never start at the same one.  */
typedef unsigned loose __attribute__ ((aligned (1), may_alias));
NEST (six_bytes, (char *restrict p, int n),
      UP (y, n) UP (x, n) *(loose *) (p + x * 6) = *(loose *) (p + x * 6 + 4) * 3 + m.in[x][y];)

/* Distribution would take all the loads ahead of the stores.  */
NEST (take, (unsigned *restrict p, long pitch, int n),
      UP (y, n) UP (x, n) {
        unsigned old = p[y * pitch + x];
        p[y * pitch + x] = 0;
        m.in[y][x] = old * 3;
      })

/* Seen from the outermost loop, k - 1 and z seem to differ.  */
NEST (three_deep, (int n),
      for (int z = 0, k = 1; z < n; z++, k++)
        UP (x, n) UP (y, n) {
          unsigned left = m.a[z][y];
          m.a[k - 1][y + 1] += left * 3 + m.in[y][x];
        })

int main (void) {
  SCRAMBLE (m);
  FROM_TO (n, 2, 24) {
    SAME (coupled, n);
    SAME (coupled_across, n);
    SAME (same_struct, &m.grid, &m.grid, n);
    SAME (sliding_rows, m.out, n);
    SAME (pitched_rows, m.out, 3, n);
    SAME (flexible, (struct packet *) m.out, n);
    SAME (six_bytes, (char *) m.out, n);
    SAME (take, m.out, 4, n);
    SAME (three_deep, n);
  }
}
