/* Calls each function once on a block of 64, and prints a checksum of all that
   they gave.  */

#include "blocks.h"
#include <stdio.h>

enum
{
  N = 64,
  ROOM = 4 * N
};

#define BUFFERS(type, name) static _Alignas(16) type name[3][ROOM]
BUFFERS (float, f32);
BUFFERS (int32_t, q31);
BUFFERS (int16_t, q15);
BUFFERS (int8_t, q7);
BUFFERS (uint8_t, u8);

#define THREE(buffers) (buffers)[0], (buffers)[1], (buffers)[2]
#define TWO(buffers) (buffers)[0], (buffers)[1]

static uint32_t checksum;

/* All is inlined into main, so that the trace shows only the functions.  */
static inline __attribute__ ((always_inline)) void
add_words (const void *words, unsigned count)
{
  for (const uint32_t __attribute__ ((may_alias)) *p = words; count--; p++)
    checksum = checksum * 31 + *p;
}

#define WRITES(buffers, call)                                                 \
  ((call), add_words ((buffers)[0], sizeof (buffers)[0] / 4))
#define GIVES(call) (checksum = checksum * 31 + (uint32_t) (int32_t) (call))

int
main (void)
{
  uint32_t state = 1;
  for (int i = 0; i < 2 * ROOM; i++)
    {
      state = state * 1664525 + 1013904223;
      int row = 1 + i / ROOM, at = i % ROOM;
      q31[row][at] = (int32_t) state;
      q15[row][at] = (int16_t) ((int32_t) state >> 19);
      q7[row][at] = (int8_t) (u8[row][at] = state >> 24);
      f32[row][at] = q7[row][at];
    }
  struct biquad biquad = { 0.25f, 0.5f, 0.25f, -0.5f, 0.25f, 0, 0 };
  struct filter filter = { q15[2], 16 };

  WRITES (f32, add_f32 (THREE (f32), N));
  WRITES (q31, offset_q31 (TWO (q31), 1000, N));
  WRITES (q7, shift_q7 (TWO (q7), q7[1] + N));
  WRITES (f32, q15_to_f32 (f32[0], q15[1], N));
  WRITES (q15, downmix_q15 (TWO (q15), 2 * N));
  WRITES (q15, negate_q15 (q15[0], N));
  WRITES (f32, window_f32 (THREE (f32), 8, 8 + N));
  GIVES (peak_q31 (q31[1], N));
  GIVES (power_q15 (q15[1], N));
  WRITES (f32, biquad_f32 (TWO (f32), &biquad, N));

  WRITES (f32, scale_f32_by4 (TWO (f32), 0.5f, N));
  WRITES (q31, sub_q31_by4 (THREE (q31), N));
  GIVES (dot_f32_by4 (f32[1], f32[2], N));
  WRITES (q15, abs_q15_by4 (TWO (q15), N));
  GIVES (mean_q7 (q7[1], N));

  WRITES (q15, gain_q15 (TWO (q15), INT16_MAX, N));
  WRITES (q15, mix_q15_pairs (THREE (q15), N));
  GIVES (dot_q15_pairs (q15[1], q15[2], N));

  WRITES (q15, fir_q15 (TWO (q15), &filter, 16));
  WRITES (f32, matvec_f32 (THREE (f32), 8, 16));
  WRITES (u8, blend_u8 (THREE (u8), 4, 32, 48));

  /* The trace ends here.  */
  return printf ("%lu\n", (unsigned long) checksum) < 0;
}
