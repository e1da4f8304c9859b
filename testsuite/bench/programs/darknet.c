/* Runs three of darknet's tensor routines, each against its definition, and a
   residual block of its layers.  The maps are 13 by 13, as in the last stage
   of its detector.  */

#include "workload.h"

#include <blas.h>
#include <convolutional_layer.h>
#include <math.h>
#include <maxpool_layer.h>
#include <shortcut_layer.h>

enum
{
  BATCH = 2,
  FILTERS = 32,
  SIDE = 13,
  AREA = SIDE * SIDE,
  SIZE = BATCH * FILTERS * AREA
};

static float in[SIZE], out[SIZE], mean[FILTERS], variance[FILTERS];

/* Values from 0.5 to 1.5.  */
static void
fill (float *values, int n)
{
  static uint32_t state = 1;
  for (int i = 0; i < n; i++)
    {
      state = state * 1664525u + 1013904223u;
      values[i] = 0.5f + (state >> 8) / 16777216.0f;
    }
}

static void
prepare (void)
{
  fill (in, SIZE);
  memcpy (out, in, sizeof out);
  fill (mean, FILTERS);
  fill (variance, FILTERS);
  /* Above 1, so that normalising again and again converges.  */
  for (int f = 0; f < FILTERS; f++)
    variance[f] += 1;
}

static void
shortcut (void)
{
  shortcut_cpu (BATCH, SIDE, SIDE, FILTERS, in, SIDE, SIDE, FILTERS, 0.5f, 1,
                out);
}

static uint64_t
check_shortcut (void)
{
  for (int i = 0; i < SIZE; i++)
    REQUIRE (out[i] == 0.5f * in[i] + in[i]);
  return checksum (out, sizeof out);
}

static void
normalise (void)
{
  normalize_cpu (out, mean, variance, BATCH, FILTERS, AREA);
}

static uint64_t
check_normalise (void)
{
  for (int i = 0; i < SIZE; i++)
    {
      int f = i / AREA % FILTERS;
      REQUIRE (fabs (out[i] * sqrt (variance[f]) + mean[f] - in[i]) < 1e-4);
    }
  return checksum (out, sizeof out);
}

static void
average (void)
{
  mean_cpu (in, BATCH, FILTERS, AREA, mean);
}

static uint64_t
check_average (void)
{
  double sums[FILTERS] = { 0 };
  for (int i = 0; i < SIZE; i++)
    sums[i / AREA % FILTERS] += in[i];
  for (int f = 0; f < FILTERS; f++)
    REQUIRE (fabs (sums[f] / (BATCH * AREA) - mean[f]) < 1e-4);
  return checksum (mean, sizeof mean);
}

static layer layers[4];
static network net;

static layer
convolution (int size)
{
  layer l = make_convolutional_layer (BATCH, SIDE, SIDE, FILTERS, FILTERS, 1,
                                      size, 1, size / 2, LEAKY, 1, 0, 0, 0);
  fill (l.weights, l.nweights);
  return l;
}

static void
build_block (void)
{
  prepare ();
  layers[0] = convolution (1);
  layers[1] = convolution (3);
  layers[2] = make_shortcut_layer (BATCH, 0, SIDE, SIDE, FILTERS, SIDE, SIDE,
                                   FILTERS);
  layers[2].alpha = layers[2].beta = 1;
  layers[2].activation = LINEAR;
  layers[3] = make_maxpool_layer (BATCH, SIDE, SIDE, FILTERS, 2, 2, 1);
  net.layers = layers;
  net.train = 1;
  net.workspace = malloc (layers[1].workspace_size);
}

static void
forward (void)
{
  net.input = in;
  for (int i = 0; i < 4; i++)
    {
      layers[i].forward (layers[i], net);
      net.input = layers[i].output;
    }
}

/* The last layer picks from the sum of the first two, which are normalised. */
static uint64_t
check_block (void)
{
  const layer *last = &layers[3];
  for (int i = 0; i < BATCH * last->outputs; i++)
    {
      int at = last->indexes[i];
      REQUIRE (last->output[i] == layers[0].output[at] + layers[1].output[at]);
      REQUIRE (fabsf (last->output[i]) < 10);
    }
  return checksum (last->output, sizeof (float) * BATCH * last->outputs);
}

const struct workload workloads[] = {
  { "shortcut", prepare, shortcut, check_shortcut },
  { "normalize", prepare, normalise, check_normalise },
  { "mean", prepare, average, check_average },
  { "block", build_block, forward, check_block },
  { 0 },
};
