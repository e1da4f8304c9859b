/* Shrinks the photograph, and enlarges the top of its grey form.  */

#include "picture.h"

#include <stb_image_resize.h>

static struct bytes in, out;

static void
colour (void)
{
  in = read_samples ("photo.ppm", 3);
  out = (struct bytes){ malloc (in.size / 4), in.size / 4 };
}

static void
shrink (void)
{
  REQUIRE (stbir_resize_uint8 (in.data, WIDTH, HEIGHT, 0, out.data, WIDTH / 2,
                               HEIGHT / 2, 0, 3));
}

static void
grey (void)
{
  in = read_samples ("grey.pgm", 1);
  in.size /= 2;
  out = (struct bytes){ malloc (in.size * 4), in.size * 4 };
}

static void
enlarge (void)
{
  REQUIRE (stbir_resize_uint8 (in.data, WIDTH, HEIGHT / 2, 0, out.data,
                               WIDTH * 2, HEIGHT, 0, 1));
}

static double
brightness (struct bytes image)
{
  double sum = 0;
  for (size_t i = 0; i < image.size; i++)
    sum += image.data[i];
  return sum / image.size;
}

static uint64_t
check (void)
{
  double change = brightness (out) - brightness (in);
  REQUIRE (change > -0.5 && change < 0.5);
  return checksum (out.data, out.size);
}

const struct workload workloads[] = {
  { "shrink", colour, shrink, check },
  { "enlarge", grey, enlarge, check },
  { 0 },
};
