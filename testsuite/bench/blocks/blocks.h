/* Block-processing functions, each written once and built three ways: plain,
   with -DPROMISES, and with -DUNREACHABLE.  */

#ifndef BLOCKS_H
#define BLOCKS_H

#include <stdint.h>

/* TRIPS stands before a loop, and AS_LINE says the same of the values at the
   top of the function.  VALUES is for both kinds of annotation.  */
#if defined PROMISES
#include <loopwise.h>
#define TRIPS(low, high, step) LOOPWISE_TRIP_COUNT (low, high, step)
#define AS_LINE(condition) (void) 0
#define VALUES(condition) LOOPWISE_ASSUME (condition)
#elif defined UNREACHABLE
#define TRIPS(low, high, step)
#define AS_LINE(condition) ((condition) ? (void) 0 : __builtin_unreachable ())
#define VALUES(condition) AS_LINE (condition)
#else
#define TRIPS(low, high, step)
#define AS_LINE(condition) (void) 0
#define VALUES(condition) (void) 0
#endif

struct biquad
{
  float b0, b1, b2, a1, a2, s1, s2;
};

struct filter
{
  const int16_t *taps;
  uint16_t length;
};

#define OUT(type) type *restrict out
#define IN(type) const type *a, const type *b

void add_f32 (OUT (float), IN (float), uint32_t n);
void offset_q31 (OUT (int32_t), const int32_t *a, int32_t offset, int n);
void negate_q15 (int16_t *a, uint32_t n);
void shift_q7 (OUT (int8_t), const int8_t *a, const int8_t *end);
void q15_to_f32 (OUT (float), const int16_t *a, uint32_t n);
void downmix_q15 (OUT (int16_t), const int16_t *a, int samples);
void window_f32 (OUT (float), IN (float), int first, int last);
int32_t peak_q31 (const int32_t *a, uint32_t n);
int64_t power_q15 (const int16_t *a, uint32_t n);
void biquad_f32 (OUT (float), const float *a, struct biquad *s, uint32_t n);

void scale_f32_by4 (OUT (float), const float *a, float gain, uint32_t n);
void sub_q31_by4 (OUT (int32_t), IN (int32_t), uint32_t n);
float dot_f32_by4 (IN (float), uint32_t n);
void abs_q15_by4 (OUT (int16_t), const int16_t *a, int n);
int32_t mean_q7 (const int8_t *a, uint32_t n);

void gain_q15 (OUT (int16_t), const int16_t *a, int16_t gain, uint32_t n);
void mix_q15_pairs (OUT (int16_t), IN (int16_t), uint32_t n);
int64_t dot_q15_pairs (IN (int16_t), uint32_t n);

void fir_q15 (OUT (int16_t), const int16_t *a, const struct filter *f, int n);
void matvec_f32 (OUT (float), IN (float), uint32_t rows, uint32_t columns);
void blend_u8 (OUT (uint8_t), IN (uint8_t), int height, int width, int pitch);

#endif
