/* Writes the top of the photograph to memory, and reads it back.  */

#include "picture.h"

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#include <stb_image_write.h>

enum
{
  ROWS = HEIGHT / 4,
  ROOM = 4 * PIXELS
};

static struct bytes photo, file;

static void
prepare (void)
{
  photo = read_samples ("photo.ppm", 3);
  photo.size = 3 * WIDTH * ROWS;
  file.data = malloc (ROOM);
}

static void
append (void *context, void *data, int size)
{
  struct bytes *to = context;
  REQUIRE (to->size + size <= ROOM);
  memcpy (to->data + to->size, data, size);
  to->size += size;
}

static void
bmp (void)
{
  file.size = 0;
  REQUIRE (stbi_write_bmp_to_func (append, &file, WIDTH, ROWS, 3, photo.data));
}

static void
jpeg (void)
{
  file.size = 0;
  REQUIRE (
      stbi_write_jpg_to_func (append, &file, WIDTH, ROWS, 3, photo.data, 90));
}

static void
png (void)
{
  file.size = 0;
  REQUIRE (
      stbi_write_png_to_func (append, &file, WIDTH, ROWS, 3, photo.data, 0));
}

static uint64_t
read_back (double tolerance)
{
  int width, height, channels;
  unsigned char *pixels = stbi_load_from_memory (file.data, file.size, &width,
                                                 &height, &channels, 3);
  REQUIRE (pixels && width == WIDTH && height == ROWS);
  REQUIRE (mean_error (pixels, photo) <= tolerance);
  stbi_image_free (pixels);
  return checksum (file.data, file.size);
}

static uint64_t
exact (void)
{
  return read_back (0);
}
static uint64_t
near (void)
{
  return read_back (4);
}

const struct workload workloads[] = {
  { "bmp", prepare, bmp, exact },
  { "jpeg", prepare, jpeg, near },
  { "png", prepare, png, exact },
  { 0 },
};
