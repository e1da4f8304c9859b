/* Loads the photograph, and compares it with libjpeg's reading of it.  */

#include "picture.h"

#include <stb_image.h>

static struct bytes file, reference;
static unsigned char *pixels;

static void
choose (const char *name, const char *reference_name, int channels)
{
  file = read_input (name);
  reference = read_samples (reference_name, channels);
}

static void
bmp (void)
{
  choose ("photo.bmp", "photo.ppm", 3);
}
static void
grey_jpeg (void)
{
  choose ("grey.jpg", "grey.pgm", 1);
}
static void
jpeg (void)
{
  choose ("photo.jpg", "photo.ppm", 3);
}
static void
png (void)
{
  choose ("photo.png", "photo.ppm", 3);
}
static void
tga (void)
{
  choose ("photo.tga", "photo.ppm", 3);
}
static void
gif (void)
{
  choose ("poster.gif", "poster.ppm", 3);
}

static void
load (void)
{
  int width, height, in_file;
  stbi_image_free (pixels);
  pixels = stbi_load_from_memory (file.data, file.size, &width, &height,
                                  &in_file, reference.size / PIXELS);
  REQUIRE (pixels && width == WIDTH && height == HEIGHT);
}

static uint64_t
exact (void)
{
  REQUIRE (mean_error (pixels, reference) == 0);
  return checksum (pixels, reference.size);
}

/* JPEG decoders may round differently.  */
static uint64_t
near (void)
{
  REQUIRE (mean_error (pixels, reference) < 0.5);
  return checksum (pixels, reference.size);
}

const struct workload workloads[] = {
  { "bmp", bmp, load, exact },
  { "grey-jpeg", grey_jpeg, load, near },
  { "jpeg", jpeg, load, near },
  { "png", png, load, exact },
  { "tga", tga, load, exact },
  { "gif", gif, load, exact },
  { 0 },
};
